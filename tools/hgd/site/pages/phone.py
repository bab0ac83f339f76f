"""The pages that keep a person's own work on their phone, and what makes them installable."""

import json
from collections.abc import Iterator

from hgd.archive.settings import Settings
from hgd.site.output import Asset, Page
from hgd.site.rendering import Renderer


def phone_pages(site: Renderer) -> Iterator[Page | Asset]:
    yield site.page("log.html", "log/", "My day", "Your hours and games, with no account.")
    yield site.page("offline.html", "offline/", "No connection", "What works with no connection.")
    yield Asset("manifest.json", json.dumps(_manifest(site.settings)).encode())


def _manifest(settings: Settings) -> dict[str, object]:
    shortcuts = {"Write a game": "write/", "Log an hour": "log/", "Find a game": "games/"}
    return {
        "name": settings.name,
        "description": settings.description,
        "start_url": "log/",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf7ef",
        "theme_color": "#22303c",
        "icons": [
            {"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ],
        "shortcuts": [{"name": name, "url": url} for name, url in shortcuts.items()],
    }
