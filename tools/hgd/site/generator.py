"""Every page and file of the site."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from hgd import web
from hgd.archive.contents import Archive
from hgd.site.data import data_files
from hgd.site.index import SiteIndex
from hgd.site.output import Asset, Page, PlannedFiles, Settings
from hgd.site.pages.blog import person_pages, post_pages, stream_pages, tag_pages
from hgd.site.pages.catalog import catalog_pages
from hgd.site.pages.events import event_pages
from hgd.site.pages.games import game_pages
from hgd.site.pages.phone import phone_pages
from hgd.site.pages.writing import writing_pages
from hgd.site.prose_cache import ProseCache
from hgd.site.rendering import Renderer
from hgd.site.search.documents import searched_event
from hgd.site.search.indexing import search_index

THEME = Path(__file__).parent / "theme"

_SECTIONS = (
    stream_pages,
    catalog_pages,
    game_pages,
    post_pages,
    person_pages,
    tag_pages,
    event_pages,
    phone_pages,
    writing_pages,
    data_files,
)


def generate(
    archive: Archive, settings: Settings, own_pages: Mapping[str, str] | None = None
) -> Iterator[Page | Asset]:
    """`own_pages` is the `search_html` of the archive's own pages, by address."""
    texts, searched = ProseCache(archive), dict(own_pages or {})
    site = Renderer(SiteIndex(archive, texts), settings)
    for day in site.index.days:
        event = archive.catalog.events.get(day.id)
        searched[f"events/{day.id}/"] = searched_event(day, event).search_html
    for section in _SECTIONS:
        for made in section(site):
            if isinstance(made, Page) and made.search_html:
                searched[made.address] = made.search_html
            yield made
    texts.cache.save()
    for part in search_index(searched):
        yield from part.make() if isinstance(part, PlannedFiles) else [part]
    for name, path in web.assets_of("site", "assets").items():
        yield Asset(f"assets/{name}", path.read_bytes())
