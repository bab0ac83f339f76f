"""Where things are on the site.

A link starts with ROOT, which becomes `../../` or the like once it is known which page the link
is on. So one piece of HTML serves every page, and the site works under any sub-path.
"""

from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from hgd.archive.contents import Record
from hgd.markup.rendering import ROOT
from hgd.slugs import slug_for
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import name_key


@lru_cache(maxsize=4096)
def link(address: str) -> Markup:
    return Markup(ROOT + quote(address))


def address_of(record: Record[Writing]) -> str:
    return f"{'games' if isinstance(record.meta, Game) else 'posts'}/{record.slug}/"


def seen_from(address: str, html: str) -> str:
    return html.replace(ROOT, "../" * address.count("/") or "./")


class Directory:
    """A page for each of a set of names, such as people or tags."""

    def __init__(self, folder: str, names: Iterable[str]) -> None:
        self.folder = folder
        first: dict[str, str] = {}
        for name in names:
            first.setdefault(name_key(name), name)
        self.names = [first[key] for key in sorted(first)]
        # In the order given, which is oldest first, so that a newcomer never takes an address over.
        self._slugs: dict[str, str] = {}
        taken: set[str] = set()
        for key in first:
            self._slugs[key] = slug_for(key, taken, fallback=folder)
            taken.add(self._slugs[key])

    def slug(self, name: str) -> str:
        return self._slugs[name_key(name)]

    def address(self, name: str) -> str:
        return f"{self.folder}/{self.slug(name)}/"

    def link(self, name: str) -> Markup:
        return link(self.address(name))
