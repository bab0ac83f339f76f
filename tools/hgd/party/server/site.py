"""The club's site, at the root of the party's address."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.security import safe_join

from hgd.party.server.live_archive import LiveArchive, Snapshot
from hgd.party.server.static import send_static

# The party's own policy would stop the theme's inline scripts.
_POLICY = {"Content-Security-Policy": "object-src 'none'; base-uri 'self'"}

pages = Blueprint("site", __name__)


class Site:
    def __init__(self, archive: LiveArchive, root: Path, origin: str) -> None:
        self.folder, self.problem = root / "site", ""
        self._archive, self._root, self._origin = archive, root, origin
        self._built: Snapshot | None = None
        self._building = threading.Lock()

    @property
    def is_building(self) -> bool:
        return self._built is not self._archive.current()

    def update(self) -> None:
        """Build it if the archive has changed. Another process does, so that phones do not wait."""
        with self._building:
            if (wanted := self._archive.current()) is self._built:
                return
            places = ("--archive", self._root, "--out", self.folder)
            build = subprocess.run(
                [sys.executable, "-P", "-m", "hgd", "build", *places],
                env=os.environ | {"HGD_SITE_URL": f"{self._origin}/", "PYTHONUTF8": "1"},
                capture_output=True,
            )
            said = (build.stdout + build.stderr).decode(
                errors="replace"
            ) or "The build was stopped."
            self._built, self.problem = wanted, said[-2000:] if build.returncode else ""


@pages.app_template_global()
def served_site() -> Site | None:
    return current_app.extensions.get("site")


def rebuild_site() -> None:
    """Call it once the archive has been written to. It returns when the served site is new."""
    if site := served_site():
        site.update()


@pages.get("/")
@pages.get("/<path:address>")
def page(address: str = "") -> ResponseReturnValue:
    site = served_site() or abort(404)
    if not (site.folder / "index.html").is_file():
        words = "The site is being built. It will be here in a moment."
        return Response(words, 503, {"Refresh": "5", "Retry-After": "5"}, "text/plain")
    found = safe_join(str(site.folder), address + "index.html" * request.path.endswith("/"))
    if not found or "/." in request.path:  # such as a .git, or a build that is under way
        abort(404)
    # Unlike Path's, these two are simply false for a name that no file could have.
    if os.path.isdir(found):  # noqa: PTH112
        return redirect(request.url.replace(request.base_url, f"{request.base_url}/", 1))
    if os.path.isfile(found):  # noqa: PTH113
        return send_static(Path(found)), _POLICY
    return (site.folder / "404.html").read_bytes(), 404, _POLICY
