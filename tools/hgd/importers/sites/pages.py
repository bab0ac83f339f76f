"""A published page, and what every kind of site has in common."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, tzinfo
from functools import cached_property
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

from hgd.importers.front_matter import Fields
from hgd.importers.sites.files import is_writing, walk
from hgd_schemas.errors import BadInput
from hgd_schemas.times import date_of, parse_moment

DRAFT = "A draft."
SCHEDULED = "Scheduled, and not yet published."
UNLISTED = "Unlisted, so only those who are given its address can find it."
AUTHOR_KEYS = ("designers", "designer", "authors", "author")

ISO_DAY = re.compile(r"\d{4}-\d\d?-\d\d?(?!\d)")
# The names that Ruby knows, with their hours from UTC.
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}


class CannotTell(BadInput):
    """The page may be public, but nothing here shows that it is."""

    def __init__(self, why: str) -> None:
        super().__init__(f"Cannot tell whether it is public: {why}.")


@dataclass(frozen=True)
class Page:
    own: Fields
    body: str
    inherited: tuple[Fields, ...] = ()  # from defaults or cascades, the strongest first
    settings: Fields = field(default_factory=lambda: Fields({}))
    date: str = ""  # as it was typed
    site: str = ""  # the site's address, as far as its settings give it
    path: str = ""  # its address within the site, if that can be worked out
    is_path_assumed: bool = False
    is_standalone: bool = False  # a Jekyll page, such as About, that is in no collection

    @property
    def fields(self) -> Fields:
        layers = reversed((self.own, *self.inherited))
        values: dict[str, Any] = {}
        for layer in layers:
            params = layer.values.get("params")
            values |= {**(params if isinstance(params, dict) else {}), **layer.values}
        return Fields(values)


class Site(ABC):
    def __init__(self, root: Path, encoding: str | None) -> None:
        self.root, self.encoding = root, encoding

    @cached_property
    def files(self) -> list[Path]:
        return list(filter(is_writing, walk(self.root)))

    @cached_property
    def pages(self) -> Mapping[Path, Page | BadInput]:
        """For each file, its page or the reason why it has none."""
        try:
            pages = self._pages()
        except CannotTell as reason:
            return dict.fromkeys(self.files, reason)
        except OSError as problem:
            why = f"a file or folder of the site cannot be read ({problem.strerror})"
            return dict.fromkeys(self.files, CannotTell(why))
        addresses = {
            file: page.site + page.path.removesuffix("index.html")
            for file, page in pages.items()
            if isinstance(page, Page) and page.path and not page.is_path_assumed
        }
        uses = Counter(addresses.values())
        shared = CannotTell("another page has the same address, and only one is shown")
        return pages | {file: shared for file, address in addresses.items() if uses[address] > 1}

    def _pages(self) -> dict[Path, Page | BadInput]:
        pages: dict[Path, Page | BadInput] = {}
        for file in self.files:
            try:
                pages[file] = self._page(file)
            except BadInput as reason:
                pages[file] = reason
        return pages

    @abstractmethod
    def _page(self, file: Path) -> Page:
        """Raises `BadInput`, with the reason, unless the file is published."""


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise CannotTell(f"the site's time zone, `{name}`, is not known") from None


def moment(typed: str, zone: tzinfo) -> datetime:
    """A date as an instant. It is in `zone` unless it names its own."""
    day = ISO_DAY.match(typed)
    midnight = datetime.combine(date_of(parse_moment(day[0] if day else typed)), time())
    try:
        found = parser.parse(typed, tzinfos=_offset) if day else midnight
        found.utcoffset()  # raises for an offset of a day or more
    except (ValueError, OverflowError):
        raise BadInput(f"Its date, `{typed}`, cannot be read.") from None
    return found if found.tzinfo else found.replace(tzinfo=zone)


def is_future(when: datetime) -> bool:
    return when > datetime.now(UTC)


def _offset(name: str | None, seconds: int | None) -> int | None:
    return _ZONES[name] * 3600 if seconds is None and name in _ZONES else seconds
