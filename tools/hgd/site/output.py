"""What the generator makes, and what it needs to be told."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from hgd.repository import GitHub
from hgd_schemas.text import printable


@dataclass(frozen=True)
class Settings:
    name: str
    description: str
    url: str  # ends with a slash; empty if the site's address is not known
    github: GitHub | None
    contact: str = ""  # an email address or a web address, for hand-ins and takedowns


@dataclass(frozen=True)
class Page:
    address: str  # "games/suwena/"
    title: str
    description: str
    html: str
    search_html: str = ""  # what the search index is told of it, if it is to be found

    @property
    def path(self) -> str:
        return f"{self.address}index.md"

    @property
    def meta(self) -> dict[str, object]:
        """Front matter for the theme, which prints these values without escaping them."""
        return {
            "title": escape(printable(self.title)),
            "description": escape(printable(self.description)),
        }


@dataclass(frozen=True)
class Asset:
    path: str
    content: bytes


@dataclass(frozen=True)
class PlannedFiles:
    """Files that are slow to make, and need not be made again while `key` stays the same."""

    name: str
    key: str
    make: Callable[[], Iterable[Asset]]


def key_of(*parts: str) -> str:
    return hashlib.sha1("\0".join(parts).encode(errors="replace")).hexdigest()
