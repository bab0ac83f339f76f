"""Templates, with all that they may refer to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from hgd import web
from hgd.archive.materials import KIT
from hgd.markup.rendering import render
from hgd.site.addresses import link, seen_from
from hgd.site.index import SiteIndex
from hgd.site.items import SiteItem
from hgd.site.output import Page, Settings
from hgd.site.playtests import playtest_of
from hgd.site.search.documents import Searched
from hgd_schemas.records import Writing
from hgd_schemas.text import name_key


@dataclass(frozen=True)
class Pager:
    number: int
    last: int
    first_address: str

    def address(self, number: int) -> str:
        return self.first_address + (f"page/{number}/" if number > 1 else "")


class Renderer:
    def __init__(self, index: SiteIndex, settings: Settings) -> None:
        self.index, self.settings = index, settings
        self._jinja = web.configure_jinja(Environment(), Path(__file__).parent / "templates")
        self._jinja.globals.update(
            index=index,
            site=settings,
            link=link,
            game_url=_game_url,
            name_key=name_key,
            prose=render,
            playtest_of=playtest_of,
            KIT=KIT,
            once=cache(lambda macro, item: macro(item)),  # for a piece that many pages show
        )

    def text(self, template: str, **context: Any) -> str:
        return self._jinja.get_template(template).render(context)

    def page(
        self,
        template: str,
        address: str,
        title: str,
        description: str,
        *,
        searchable: SiteItem[Writing] | Searched | None = None,
        **context: Any,
    ) -> Page:
        html = self.text(template, title=title, description=description, **context)
        found = searchable.search_html if searchable else ""
        return Page(address, title, description, seen_from(address, html), found)

    def paged(
        self,
        template: str,
        address: str,
        title: str,
        description: str,
        items: Sequence[object],
        size: int,
        **context: Any,
    ) -> Iterator[Page]:
        """A list split over `address`, `address`page/2/ and so on. An empty one has a page."""
        starts = range(0, len(items) or 1, size)
        for number, start in zip(count(1), starts, strict=False):
            pager = Pager(number, len(starts), address)
            numbered = f"{title}, page {number}" if number > 1 else title
            context.update(items=items[start : start + size], pager=pager)
            yield self.page(template, pager.address(number), numbered, description, **context)


def _game_url(slug: str) -> Markup:
    return link(f"games/{slug}/")
