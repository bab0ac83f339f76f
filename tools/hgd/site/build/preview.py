"""What MkDocs' preview server lacks: following content/ closely, and showing what is wrong."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.livereload import LiveReloadServer

from hgd import web

_CONTENT = b'id="content">'

Stamp = tuple[str, int, int, int]  # a file's path, its size, and when it was written and changed


def follow(server: LiveReloadServer, folder: Path, since_ns: int) -> None:
    """MkDocs' own watcher is slower, and stops for good if the folder is moved away and back.

    What was saved after `since_ns`, while the first build ran, is a change too.
    """

    def watch(seen: set[Stamp]) -> None:
        while not server._shutdown:
            began = time.thread_time()
            if (now := set(_stamps(str(folder)))) != seen:
                seen = now
                with server._rebuild_cond:
                    server._want_rebuild = True
                    server._rebuild_cond.notify_all()
            time.sleep(0.1 + 10 * (time.thread_time() - began))

    built = {stamp for stamp in _stamps(str(folder)) if stamp[-1] < since_ns}
    threading.Thread(target=watch, args=[built], daemon=True).start()


def show_problems(server: LiveReloadServer, problems: Callable[[], list[str]]) -> None:
    """Puts them at the top of each page as it is served, so that no page need be rebuilt."""
    jinja = web.configure_jinja(Environment(), "site")
    template, inject = jinja.get_template("problems.html"), server._inject_js_into_html
    error_page = server.error_handler

    def with_problems(content: bytes, epoch: int) -> Any:
        notice = template.render(problems=problems()).encode()
        return inject(content.replace(_CONTENT, _CONTENT + notice, 1), epoch)  # type: ignore[no-untyped-call]

    def error_page_with_problems(code: int) -> bytes | None:
        """A broken game's own tab lands here, so it too must say why, and reload once mended."""
        page = error_page(code)
        return page and with_problems(page, server._visible_epoch)

    server._inject_js_into_html = with_problems  # type: ignore[method-assign]
    server.error_handler = error_page_with_problems


def _stamps(folder: str) -> Iterator[Stamp]:
    with suppress(OSError):
        for entry in list(os.scandir(folder)):
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(entry.path)
            elif not entry.name.startswith("."):  # such as an editor's swap file
                with suppress(OSError):
                    found = entry.stat()
                    yield entry.path, found.st_size, found.st_mtime_ns, found.st_ctime_ns
