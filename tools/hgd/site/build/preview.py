"""`hgd serve`: a server for the built site, whose pages reload when it is built again."""

import gc
import logging
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, redirect, send_from_directory
from flask.typing import ResponseReturnValue
from mkdocs.config.defaults import MkDocsConfig
from werkzeug.exceptions import NotFound
from werkzeug.serving import make_server

from hgd.cache import stamps_of
from hgd.site.build.plugin import ArchivePlugin, log, root_of, with_notice
from hgd.site.build.update import update

_HOST = "127.0.0.1"


class Preview:
    def __init__(
        self, config: MkDocsConfig, read_config: Callable[[], MkDocsConfig], folder: Path, port: int
    ) -> None:
        self._config, self._read_config, self._folder = config, read_config, folder
        self._plugin = ArchivePlugin.of(config)  # MkDocs keeps the one instance for every build
        if self._plugin:
            self._plugin.shows_problems = False
        self._port, self._mount = port, urlsplit(config.site_url or "/").path
        self._problems: list[str] = []
        self._version = time.time_ns()

    def serve(self) -> None:
        """Until Ctrl-C."""
        config = self._config
        watched = [f"{root_of(config)}/content", config.config_file_path, config.docs_dir]
        watched += filter(None, [config.theme.custom_dir, *config.watch])
        with socket.create_server((_HOST, self._port)) as listener:
            seen = stamps_of(*watched)
            self._build(config, with_search=True)
            logging.getLogger("werkzeug").setLevel(logging.ERROR)
            server = make_server(_HOST, 0, self._app(), threaded=True, fd=listener.fileno())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            log.info(f"Serving on {config.site_url} until you press Ctrl-C.")
            while True:
                began = time.thread_time()
                now = stamps_of(*watched)
                if now == seen:
                    time.sleep(0.1 + 10 * (time.thread_time() - began))
                else:
                    seen = now
                    self._rebuild()

    def _build(self, config: MkDocsConfig, *, with_search: bool) -> None:
        config.site_url = f"http://{_HOST}:{self._port}{self._mount}"
        update(config, self._folder, with_search=with_search)
        self._problems = self._plugin.problems if self._plugin else []

    def _rebuild(self) -> None:
        """An edit's pages are shown first. After a failure, the last site stays and says why."""
        try:
            self._build(self._read_config(), with_search=False)
            self._version += 1
            log.info("Rebuilt.")
            self._build(self._read_config(), with_search=True)
        except Exception as problem:
            log.error(message := f"Nothing was rebuilt. {getattr(problem, 'message', problem)}")
            self._problems = [message]
            self._version += 1
        gc.collect()  # which the command line otherwise puts off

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
