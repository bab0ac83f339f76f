"""What the generator makes."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from hgd_schemas.text import printable


@dataclass(frozen=True)
class Page:
    address: str  # "games/suwena/"
    title: str
    description: str
    html: str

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
class PlannedPage:
    """A page that need not be rendered again while `key` stays the same."""

    address: str
    title: str
    description: str
    key: str
    render: Callable[[], str]

    @property
    def path(self) -> str:
        return f"{self.address}index.md"

    def make(self) -> Page:
        return Page(self.address, self.title, self.description, self.render())


@dataclass(frozen=True)
class PlannedFiles:
    """A file or a folder that need not be made again while `key` stays the same."""

    path: str
    key: str
    make: Callable[[], list[Asset]]


Part = Page | Asset | PlannedPage | PlannedFiles
