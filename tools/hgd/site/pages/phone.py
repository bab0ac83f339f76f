"""The pages that keep a person's own work on their phone."""

from collections.abc import Iterator

from hgd.site.output import Asset, Page
from hgd.site.rendering import Renderer
from hgd.web import PACKAGE


def phone_pages(site: Renderer) -> Iterator[Page | Asset]:
    yield site.page("log.html", "log/", "Log", "Log your hours on your phone, with no account.")
    # A service worker controls only its own folder, so it cannot be with the other scripts.
    yield Asset("log/offline.js", (PACKAGE / "site/worker/offline.js").read_bytes())
