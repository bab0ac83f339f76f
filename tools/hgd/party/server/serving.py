"""Putting the party on the network."""

import gc
import logging
import socket
import sys

import waitress
from flask import Flask

from hgd.party.context import link_to, party
from hgd.party.server.guards import MAX_UPLOAD
from hgd_schemas.errors import BadInput

_OPEN_FILES = 2048


class PortTaken(BadInput):
    """The port cannot be listened on."""


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as problem:
        raise PortTaken(f"Port {port} cannot be used: {problem.strerror}.") from None


def links_of(app: Flask) -> dict[str, str]:
    with app.test_request_context():
        return {
            "Join": link_to("party.my_day.page"),
            "Wall": link_to("party.wall.wall"),
            "Organiser": link_to("party.organising.sign_in", key=party().organiser_key),
        }


def serve(app: Flask, listener: socket.socket) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    # A save gives up the interpreter at each statement, and must not wait long to get it back.
    sys.setswitchinterval(0.0005)
    # Garbage is collected little and often, and never among what was loaded at the start.
    gc.freeze()
    gc.set_threshold(10_000)
    waitress.serve(
        app,
        sockets=[listener],
        # Enough that photos being scaled, or a site being built, leave some for everyone else.
        threads=12,
        connection_limit=connection_limit(),
        asyncore_use_poll=True,
        # An idle connection soon makes way for another phone's.
        channel_timeout=15,
        cleanup_interval=5,
        # Well above the app's own limit, whose refusal is the clearer one.
        max_request_body_size=2 * MAX_UPLOAD,
    )


def connection_limit() -> int:
    """As many as this system allows, leaving room for uploads' temporary files and the rest."""
    if sys.platform == "win32":
        return 480  # `select` takes 512 sockets
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:  # macOS starts programs with 256
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (ValueError, OSError):
            wanted = soft
    return max((wanted - 64) // 2, 8)
