"""Every page and file of the site."""

from collections.abc import Iterator, Mapping

from hgd import web
from hgd.archive.contents import Archive
from hgd.archive.settings import Settings
from hgd.parallel import meanwhile
from hgd.site.data import data_files, pictures
from hgd.site.index import SiteIndex
from hgd.site.output import Asset, Page, Part, PlannedFiles, PlannedPage
from hgd.site.pages.blog import person_pages, post_pages, stream_pages, tag_pages
from hgd.site.pages.catalog import catalog_pages
from hgd.site.pages.events import event_pages
from hgd.site.pages.games import game_pages, revision_pages
from hgd.site.pages.phone import phone_pages
from hgd.site.pages.writing import writing_pages
from hgd.site.play.pages import play_pages
from hgd.site.prose_cache import ProseCache
from hgd.site.rendering import Renderer
from hgd.site.search.documents import searched_pages
from hgd.site.search.indexing import search_index
from hgd.web.served import as_served

_SECTIONS = (
    stream_pages,
    catalog_pages,
    game_pages,
    play_pages,
    post_pages,
    person_pages,
    revision_pages,
    tag_pages,
    event_pages,
    phone_pages,
    writing_pages,
    data_files,
)


class SitePlan:
    """The site's parts. Those that are many or slow are only planned, with a key."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._texts = ProseCache(archive)
        self._site = Renderer(SiteIndex(archive, self._texts), settings)

    def search_index(self, own_pages: Mapping[str, str]) -> Iterator[PlannedFiles]:
        """`own_pages` is the Markdown of the archive's own pages, by address."""
        return search_index(dict([*searched_pages(own_pages), *self._site.index.searched()]))

    def pictures(self) -> Iterator[PlannedFiles]:
        return pictures(self._site)

    def parts(self) -> Iterator[Part]:
        """All but the search index and the pictures, which are slow enough to be made apart."""
        for section in _SECTIONS:
            yield from section(self._site)
        for name, path in web.assets_of("site", "app").items():
            yield Asset(f"assets/{name}", as_served(path))

    def remember(self) -> None:
        """Keeps the slow work on texts for the next build."""
        self._texts.cache.save()


def generate(
    archive: Archive, settings: Settings, own_pages: Mapping[str, str] | None = None
) -> Iterator[Page | Asset]:
    """The whole site, made afresh."""
    plan = SitePlan(archive, settings)
    slow = [*plan.search_index(own_pages or {}), *plan.pictures()]
    with meanwhile([each.make for each in slow]) as made:
        for part in plan.parts():
            if isinstance(part, PlannedFiles):
                yield from part.make()
            else:
                yield part.make() if isinstance(part, PlannedPage) else part
        for assets in made:
            yield from assets
    plan.remember()
