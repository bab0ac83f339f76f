"""Renders an archive's texts, each only once for as long as it stays the same."""

from collections.abc import Collection

import linkify_it
import markdown_it
from markupsafe import Markup

from hgd.archive.contents import Archive
from hgd.cache import Cache
from hgd.markup import limits, markdown, rendering
from hgd.markup.rendering import Prose, Surroundings
from hgd_schemas import text as printing


class ProseCache:
    def __init__(self, archive: Archive) -> None:
        self._games = archive.games.keys()
        self.cache = Cache(
            archive.root, rendering, markdown, limits, printing, markdown_it, linkify_it
        )

    def render(self, text: str, address: str, pictures: Collection[str]) -> Prose:
        if "]" in text:  # a link or a picture depends on what else is in the archive
            return rendering.render(text, Surroundings(address, pictures, self._games))
        match self.cache.get(text):
            case [str(html), str(excerpt)]:
                made = Prose(Markup(html), excerpt, frozenset())
            case _:
                made = rendering.render(text)
        self.cache.keep(text, [made.html, made.excerpt])
        return made
