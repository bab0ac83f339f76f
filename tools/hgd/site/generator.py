"""Every page and file of the site."""

from collections.abc import Iterator
from pathlib import Path

from hgd import web
from hgd.archive.contents import Archive
from hgd.site.data import data_files
from hgd.site.index import SiteIndex
from hgd.site.output import Asset, Page, Settings
from hgd.site.pages.blog import person_pages, post_pages, stream_pages, tag_pages
from hgd.site.pages.events import event_pages
from hgd.site.pages.games import game_pages
from hgd.site.pages.phone import phone_pages
from hgd.site.pages.writing import writing_pages
from hgd.site.prose_cache import ProseCache
from hgd.site.rendering import Renderer

THEME = Path(__file__).parent / "theme"

_SECTIONS = (
    stream_pages,
    game_pages,
    post_pages,
    person_pages,
    tag_pages,
    event_pages,
    phone_pages,
    writing_pages,
    data_files,
)


def generate(archive: Archive, settings: Settings) -> Iterator[Page | Asset]:
    texts = ProseCache(archive)
    site = Renderer(SiteIndex(archive, texts), settings)
    for section in _SECTIONS:
        yield from section(site)
    texts.cache.save()
    for name, path in web.assets_of("site", "assets").items():
        yield Asset(f"assets/{name}", path.read_bytes())
