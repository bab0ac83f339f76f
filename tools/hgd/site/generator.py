"""Every page and file of the site."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from hgd import web
from hgd.archive.contents import Archive
from hgd.site.data import data_files, pictures
from hgd.site.index import SiteIndex
from hgd.site.output import Asset, Page, Part, PlannedFiles, PlannedPage, Settings
from hgd.site.pages.blog import person_pages, post_pages, stream_pages, tag_pages
from hgd.site.pages.catalog import catalog_pages
from hgd.site.pages.events import event_pages
from hgd.site.pages.games import game_pages, revision_pages
from hgd.site.pages.phone import phone_pages
from hgd.site.pages.writing import writing_pages
from hgd.site.prose_cache import ProseCache
from hgd.site.rendering import Renderer
from hgd.site.search.indexing import FOLDER, Shard, contents_of, in_shards, indexing
from hgd.web.served import as_served

THEME = Path(__file__).parent / "theme"

_SECTIONS = (
    stream_pages,
    catalog_pages,
    game_pages,
    post_pages,
    person_pages,
    revision_pages,
    tag_pages,
    event_pages,
    phone_pages,
    writing_pages,
    data_files,
    pictures,
)


class SitePlan:
    """The site's parts. Those that are many or slow are only planned, with a key."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._texts = ProseCache(archive)
        self._site = Renderer(SiteIndex(archive, self._texts), settings)

    def search_shards(self, own_pages: Mapping[str, str]) -> list[Shard]:
        """`own_pages` is the `search_html` of the archive's own pages, by address."""
        return in_shards({**own_pages, **dict(self._site.index.searched())})

    def parts(self) -> Iterator[Part]:
        """All but the search index."""
        for section in _SECTIONS:
            yield from section(self._site)
        for name, path in web.assets_of("site", "app").items():
            yield Asset(f"assets/{name}", as_served(path))

    def remember(self) -> None:
        """Keeps the slow work on texts for the next build."""
        self._texts.cache.save()
        self._site.cards.save()


def generate(
    archive: Archive, settings: Settings, own_pages: Mapping[str, str] | None = None
) -> Iterator[Page | Asset]:
    """The whole site, made afresh."""
    plan = SitePlan(archive, settings)
    shards = plan.search_shards(own_pages or {})
    with indexing(shards) as index:
        for part in plan.parts():
            if isinstance(part, PlannedFiles):
                yield from part.make()
            else:
                yield part.make() if isinstance(part, PlannedPage) else part
        for asset in (contents_of(shards), *(asset for _, asset in index.files())):
            yield Asset(f"{FOLDER}/{asset.path}", asset.content)
    plan.remember()
