"""The preview: an edit's pages are shown first, and the search index follows."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from hgd.site.build.plugin import ArchivePlugin, log, root_of
from hgd.site.build.update import Update, can_share_frames, update_through_mkdocs
from hgd_schemas.errors import BadInput


class Preview:
    def __init__(
        self, config: MkDocsConfig, read_config: Callable[[], MkDocsConfig], port: int
    ) -> None:
        self._config, self._read_config = config, read_config
        self._plugin = ArchivePlugin.of(config)  # MkDocs keeps the one instance for every build
        self._scratch = TemporaryDirectory(prefix="hgd-preview-")
        self._folder = Path(self._scratch.name)
        self._indexer = ThreadPoolExecutor(1)
        self._indexing: Future[None] = Future()
        mount = urlsplit(config.site_url or "/").path
        self._server = LiveReloadServer(self._rebuild, "127.0.0.1", port, str(self._folder), mount)
        self._server.build_delay = 0.02
        self._server.error_handler = self._error_page

    def serve(self) -> None:
        config, server, plugins = self._config, self._server, self._config.plugins
        with self._scratch, self._indexer:
            try:
                self._build(config, is_first=True)
                watched = [config.config_file_path, config.theme.custom_dir, *config.watch]
                if not Path(config.docs_dir).is_relative_to(root_of(config) / "content"):
                    watched.append(config.docs_dir)
                for path in filter(None, watched):
                    server.watch(path)
                plugins.on_serve(server, config=config, builder=self._rebuild)
                server.serve()  # type: ignore[no-untyped-call]
            except KeyboardInterrupt:
                log.info("Stopped.")
            finally:
                server.shutdown()
                self._indexing.cancel()

    def _build(self, config: MkDocsConfig, *, is_first: bool = False) -> None:
        config.site_url = self._server.url
        if not can_share_frames(config):
            self._indexer.submit(lambda: None).result()  # it must not write beside MkDocs
            update_through_mkdocs(config, self._folder, is_preview=True)
        elif is_first:
            Update(config, self._folder, is_preview=True).everything()
        else:
            update = Update(config, self._folder, is_preview=True)
            update.pages()
            self._indexing.cancel()  # if it has not begun
            self._indexing = self._indexer.submit(_index, update)

    def _rebuild(self) -> None:
        """A failure here would leave every request waiting, so the last site stays and says why."""
        try:
            self._build(self._read_config())
        except Exception as problem:
            log.error(message := f"Nothing was rebuilt. {getattr(problem, 'message', problem)}")
            if self._plugin:
                self._plugin.problems = [message]
        self._indexer.submit(gc.collect)  # frees this build while nobody is waiting

    def _error_page(self, code: int) -> bytes | None:
        page = self._folder / f"{code}.html"
        return page.read_bytes() if page.is_file() else None


def _index(update: Update) -> None:
    try:
        update.search_index()
    except (BadInput, OSError) as problem:
        log.error(str(problem))
