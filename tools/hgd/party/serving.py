"""Putting the party on the network."""

import logging
import socket
from ipaddress import IPv4Address

import ifaddr
import waitress
from flask import Flask

from hgd.party.context import link_to, party
from hgd.party.guards import MAX_REQUEST
from hgd_schemas.errors import BadInput


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as problem:
        raise BadInput(f"Port {port} cannot be used: {problem.strerror}. Try --port.") from None


def lan_address() -> str:
    """This computer's most likely address on the room's network."""
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [IPv4Address(ip) for ip in ips if isinstance(ip, str)]
    if not (usable := [a for a in addresses if not a.is_loopback and not a.is_link_local]):
        raise BadInput("This computer is on no network. Join the Wi-Fi, or give --address.")
    # Home routers hand out 192.168; 172 is more often a container's network.
    return str(min(usable, key=lambda a: (not a.is_private, a.packed[0] != 192, a.packed[0])))


def links_of(app: Flask) -> dict[str, str]:
    with app.test_request_context():
        return {
            "Join": link_to("party.playing.my_day"),
            "Wall": link_to("party.wall.wall"),
            "Organiser": link_to("party.organising.sign_in", key=party().organiser_key),
        }


def serve(app: Flask, listener: socket.socket) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is no fault
    waitress.serve(
        app,
        sockets=[listener],
        # SQLite takes one writer at a time, and a queue is fairer than its retries.
        threads=1,
        connection_limit=900,
        channel_timeout=30,
        # Well above the app's own limit, whose refusal is the clearer one.
        max_request_body_size=16 * MAX_REQUEST,
    )
