"""The club's site, at the root of the party's address."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

from flask import Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.security import safe_join

from hgd.cache import stamps_of
from hgd.party.server.live_archive import LiveArchive, Snapshot
from hgd.party.server.static import send_static

# The party's own policy would stop the theme's inline scripts.
_POLICY = {"Content-Security-Policy": "object-src 'none'; base-uri 'self'"}
_PARTY_ADDRESS = re.compile(r"/[\w-]{22}/")


class Site:
    def __init__(self, archive: LiveArchive, root: Path, origin: str) -> None:
        self.folder, self.problem = root / "site", ""
        self._archive, self._root, self._origin = archive, root, origin
        self._built: Snapshot | None = None
        self._on_show: set[object] | None = None  # the stamps of content/; None while it is closed
        self._building = threading.Lock()

    @property
    def is_building(self) -> bool:
        return self._built is not self._archive.current()

    @property
    def is_open(self) -> bool:
        return self._on_show is not None and (self.folder / "index.html").is_file()

    def update(self) -> bool:
        """Build it if it is out of date. Another process does, so that phones do not wait.

        After a failure the old site stays, unless it may show something that was taken back.
        """
        with self._building:
            if (wanted := self._archive.current()) is self._built and not self.problem:
                return True
            contents: set[object] = {*stamps_of(self._root / "content")}
            places = ("--archive", self._root, "--out", self.folder)
            build = subprocess.run(
                [sys.executable, "-P", "-m", "hgd", "build", *places],
                env=os.environ | {"HGD_SITE_URL": f"{self._origin}/", "PYTHONUTF8": "1"},
                capture_output=True,
            )
            said = (build.stdout + build.stderr).decode(errors="replace")[-2000:]
            self._built, self.problem = wanted, (said or "It stopped.") if build.returncode else ""
            if not self.problem:
                self._on_show = contents
            elif self._on_show and self._on_show - contents:
                self._on_show = None
            return not self.problem


def served_site() -> Site | None:
    return current_app.extensions.get("site")


def rebuild_site() -> bool:
    """Returns when the served site is new, or with False if it could not be built."""
    return not (site := served_site()) or site.update()


def page() -> ResponseReturnValue:
    """The reply to any request that lacks the join code."""
    site = served_site()
    if not site or request.method not in ("GET", "HEAD"):
        abort(404)
    if not site.is_open:
        words = "The site is being built. It will be here in a moment."
        return Response(words, 503, {"Refresh": "5", "Retry-After": "5"}, "text/plain")
    address = request.path.removeprefix("/")
    found = safe_join(str(site.folder), address + "index.html" * request.path.endswith("/"))
    if not found or "/." in request.path:  # such as a .git, or a build that is under way
        abort(404)
    # Unlike Path's, these two are simply false for a name that no file could have.
    if os.path.isdir(found):  # noqa: PTH112
        return redirect(request.url.replace(request.base_url, f"{request.base_url}/", 1))
    if os.path.isfile(found):  # noqa: PTH113
        return send_static(Path(found)), _POLICY
    if _PARTY_ADDRESS.match(request.path):  # a link that was replaced gets the party's advice
        abort(404)
    return (site.folder / "404.html").read_bytes(), 404, _POLICY
