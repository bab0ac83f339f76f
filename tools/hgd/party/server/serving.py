"""Putting the party on the network."""

import gc
import logging
import re
import socket
import sys
import threading
import time
from collections.abc import Callable

import waitress
from flask import Flask

from hgd.files import MB
from hgd.party.server import chat, site
from hgd.party.wall.page import score_ahead
from hgd_schemas.errors import BadInput

_OPEN_FILES = 2048
_PAUSE, _LONGEST_PAUSE = 0.5, 60  # seconds between turns of a job in the background


class KeepingKeys(logging.Formatter):
    """Every key and pass is in an address that begins with the join code."""

    def __init__(self, app: Flask) -> None:
        super().__init__("%(levelname)s %(message)s")
        self._app = app

    def format(self, record: logging.LogRecord) -> str:
        code = self._app.extensions["party"].code
        return re.sub(re.escape(code) + r"\S*", "CODE/...", super().format(record))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as problem:
        remedy = "Try another --port or --host."
        raise BadInput(f"Port {port} cannot be used: {problem.strerror}. {remedy}") from None


def serve(app: Flask, listener: socket.socket) -> None:
    log = logging.StreamHandler()
    log.setFormatter(KeepingKeys(app))
    logging.basicConfig(handlers=[log], force=True)
    # A queue is no fault, a chat's address is a key, and the organiser's page tells of the chat.
    for name in ("waitress.queue", "apprise", "urllib3"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    for job in (chat.send_next, site.rebuild_site, score_ahead):
        threading.Thread(target=_keep_doing, args=[job, app], daemon=True).start()
    # A save gives up the interpreter at each statement, and must not wait long to get it back.
    sys.setswitchinterval(0.0005)
    # To look for garbage among a large archive would hold up every request for a tenth of a second.
    gc.freeze()
    waitress.serve(
        app,
        sockets=[listener],
        # Enough that photos being scaled, or a site being built, leave some for everyone else.
        threads=12,
        connection_limit=connection_limit(),
        asyncore_use_poll=True,
        # An idle connection soon makes way for another phone's. A proxy closes its own.
        channel_timeout=300 if app.config.get("IS_ONLINE") else 15,
        cleanup_interval=5,
        # Well above the app's own limit, whose refusal is the clearer one.
        max_request_body_size=200 * MB,
        # The app decides what to make of them.
        clear_untrusted_proxy_headers=False,
    )


def _keep_doing(job: Callable[[], bool | None], app: Flask) -> None:
    """A job that fails, or returns False, waits twice as long each time."""
    pause = _PAUSE
    while True:
        try:
            with app.test_request_context():
                has_failed = job() is False
        except Exception:
            app.logger.exception("%s failed, and will be tried again", job.__name__)
            has_failed = True
        time.sleep(pause := min(2 * pause, _LONGEST_PAUSE) if has_failed else _PAUSE)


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
