"""`hgd serve`: a server for the built site, whose pages reload when it is built again."""

import errno
import gc
import logging
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from flask import Flask, Response, redirect, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound
from werkzeug.serving import make_server

from hgd.archive.settings import SETTINGS_FILE, folders_of, read_settings
from hgd.cache import stamps_of
from hgd.site.build.building import require_settings
from hgd.site.build.checking import Checks, with_notice
from hgd.site.build.claims import claimed
from hgd.site.build.running import Run, mkdocs_running
from hgd.site.build.update import update
from hgd_schemas.errors import BadInput

_HOST = "127.0.0.1"


def serve_site(root: Path, port: int) -> None:
    """Until Ctrl-C."""
    require_settings(root)
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as problem:
        if problem.errno != errno.EADDRINUSE:
            raise
        raise BadInput(f"Port {port} is in use, perhaps by this site. Try --port.") from None
    with suppress(KeyboardInterrupt), listener, TemporaryDirectory(prefix="hgd-preview-") as folder:
        _Preview(root.resolve(), Path(folder), port).serve(listener)


class _Preview:
    def __init__(self, root: Path, folder: Path, port: int) -> None:
        self._root, self._folder = root, folder
        self._mount = urlsplit(read_settings(root).url or "/").path
        self._url = f"http://{_HOST}:{port}{self._mount}"
        self._problems: list[str] = []
        self._version = time.time_ns()

    def serve(self, listener: socket.socket) -> None:
        root, folders = self._root, folders_of(self._root)
        watched = [root / "content", root / SETTINGS_FILE, folders.pages, *folders.watched]
        seen = stamps_of(*watched)
        with mkdocs_running(root, self._url) as mkdocs:
            self._show(self._build(mkdocs, with_search=True))
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        server = make_server(_HOST, 0, self._app(), threaded=True, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        _tell(f"Serving on {self._url} until you press Ctrl-C.")
        while True:
            began = time.thread_time()
            now = stamps_of(*watched)
            if now == seen:
                time.sleep(0.1 + 10 * (time.thread_time() - began))
            else:
                seen = now
                self._rebuild()

    def _build(self, mkdocs: Callable[[], Run], *, with_search: bool) -> list[str]:
        checks = Checks(is_preview=True)
        with claimed(self._folder):
            update(self._root, self._folder, mkdocs, checks, with_search=with_search)
        return checks.problems

    def _rebuild(self) -> None:
        """An edit's pages are shown first. After a failure, the last site stays and says why."""
        try:
            with mkdocs_running(self._root, self._url) as mkdocs:
                self._show(self._build(mkdocs, with_search=False))
                _tell("Rebuilt.")
                self._build(mkdocs, with_search=True)
        except Exception as problem:
            self._show([f"Nothing was rebuilt. {problem}"])
        gc.collect()  # which the command line otherwise puts off

    def _show(self, problems: list[str]) -> None:
        for problem in (each for each in problems if each not in self._problems):
            _tell(problem)
        self._problems = problems
        self._version += 1

    def _app(self) -> Flask:
        app = Flask(__name__, static_folder=None)
        app.add_url_rule("/.version", "version", lambda: str(self._version))
        app.add_url_rule(self._mount, "home", self._file)
        app.add_url_rule(f"{self._mount}<path:address>", "file", self._file)
        if self._mount != "/":
            app.add_url_rule("/", "top", lambda: redirect(self._mount))
        return app

    def _file(self, address: str = "") -> ResponseReturnValue:
        version, is_folder = self._version, f"/{address}".endswith("/")
        if not is_folder and (self._folder / address).is_dir():
            return redirect(f"{address.rpartition('/')[2]}/")
        try:
            response = self._sent(f"{address}index.html" if is_folder else address)
        except NotFound:  # as a broken game's own tab is
            response = self._sent("404.html")
            response.status_code = 404
        if response.mimetype == "text/html":
            response.direct_passthrough = False
            response.set_data(with_notice(response.get_data(as_text=True), self._problems, version))
        response.cache_control.no_store = True
        return response

    def _sent(self, path: str) -> Response:
        kind = "text/javascript" if path.endswith((".js", ".mjs")) else None  # Windows may differ
        return send_from_directory(self._folder, path, mimetype=kind, conditional=False)


def _tell(news: str) -> None:
    print(news, file=sys.stderr)
