"""Templates, with all that they may refer to."""

from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment
from jinja2.runtime import Macro
from markupsafe import Markup

from hgd import web
from hgd.archive.settings import Settings
from hgd.guesses.materials import KIT
from hgd.markup.rendering import render
from hgd.markup.threads import threads_of
from hgd.site.addresses import link, seen_from
from hgd.site.compiled import CompiledTemplates
from hgd.site.index import SiteIndex
from hgd.site.keys import code_key, key_of, spelled_out
from hgd.site.output import Page, PlannedPage
from hgd.site.playtests import playtest_of
from hgd.site.revisions import changed_passages
from hgd.web.play.offers import offer_of
from hgd_schemas.text import name_key


@dataclass(frozen=True)
class Pager:
    number: int
    last: int
    first_address: str

    def address(self, number: int) -> str:
        return self.first_address + (f"page/{number}/" if number > 1 else "")


class _Templates(Environment):
    def __init__(self) -> None:
        super().__init__(bytecode_cache=CompiledTemplates(code_key()), optimized=False)
        web.configure_jinja(self, "site", "app")

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each page copies these. From Jinja's own ChainMap, that is a fifth of its time."""
        return {**self.globals, **(d or {})}


class Renderer:
    def __init__(self, index: SiteIndex, settings: Settings) -> None:
        self.index, self.settings = index, settings
        self._key = key_of(code_key(), spelled_out(settings))
        self._pieces: dict[tuple[str, object], str] = {}
        self._jinja = self._environment(index=index)
        # A planned page's template cannot see the index, so its key leaves nothing out.
        self._planned_jinja = self._environment()

    def text(self, template: str, **context: Any) -> str:
        return self._jinja.get_template(template).render(context)

    def page(
        self,
        template: str,
        address: str,
        title: str,
        description: str,
        **context: Any,
    ) -> Page:
        """A page that is rendered on every build. Its template may use `index`."""
        html = self.text(template, title=title, description=description, **context)
        return Page(address, title, description, seen_from(address, html))

    def plan(
        self, template: str, address: str, title: str, description: str, **context: Any
    ) -> PlannedPage:
        """A page that is rendered only if something that it is given here has changed."""
        context.update(title=title, description=description)

        def html() -> str:
            return seen_from(address, self._planned_jinja.get_template(template).render(context))

        key = key_of(self._key, template, address, spelled_out(context))
        return PlannedPage(address, title, description, key, html)

    def _environment(self, **more: object) -> Environment:
        jinja = _Templates()
        jinja.globals.update(
            more,
            site=self.settings,
            link=link,
            game_url=_game_url,
            name_key=name_key,
            prose=render,
            offer_of=offer_of,
            playtest_of=playtest_of,
            changed_passages=changed_passages,
            threads_of=threads_of,
            KIT=KIT,
            once=self._once,
        )
        return jinja

    def _once(self, macro: Macro, item: object) -> str:
        """A piece that many pages show."""
        if (macro.name, item) not in self._pieces:
            self._pieces[macro.name, item] = macro(item)
        return self._pieces[macro.name, item]


def in_pages(
    address: str, title: str, items: Sequence[object], size: int
) -> Iterator[tuple[str, str, Sequence[object], Pager]]:
    """A list split over `address`, `address`page/2/ and so on. An empty one has a page."""
    starts = range(0, len(items) or 1, size)
    for number, start in enumerate(starts, 1):
        pager = Pager(number, len(starts), address)
        numbered = f"{title}, page {number}" if number > 1 else title
        yield pager.address(number), numbered, items[start : start + size], pager


def _game_url(slug: str) -> Markup:
    return link(f"games/{slug}/")
