"""A Hugo page's dates, from whichever fields the `frontmatter` settings name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from hgd.importers.sites.hugo_content import Content
from hgd.importers.sites.pages import CannotTell, moment, zone_named
from hgd.importers.sites.settings import Settings, string, strings, table

_DEFAULTS = {
    "date": ("date", "publishdate", "lastmod"),
    "publishdate": ("publishdate", "date"),
    "expirydate": ("expirydate",),
}
_ALIASES = {
    "publishdate": ("pubdate", "published"),
    "lastmod": ("modified",),
    "expirydate": ("unpublishdate",),
}
_DATED_NAME = re.compile(r"(?P<day>\d{4}-\d\d-\d\d)(?:[-T]\d\d-\d\d-\d\d)?[ _-]*(?P<words>.*)")
_FLAGS = ("true", "false", "yes", "no")


@dataclass(frozen=True)
class Dates:
    content: Content
    values: Settings
    settings: Settings

    def typed(self, which: str) -> str:
        named = _DATED_NAME.fullmatch(self.content.path.name)
        for key in self._keys(which):
            if key == ":filename" and named:
                return named["day"]
            if key == ":filemodtime" or (key == ":git" and self.settings.get("enablegitinfo")):
                if which == "expirydate":
                    raise CannotTell(f"its expiry date comes from `{key}`")
                continue
            text = string(self.values.get(key) or self.values.get(key.replace("-", "_")))
            # Hugo writes the year 1 for a date that is not set.
            if text and text.lower() not in _FLAGS and not text.startswith("0001-01-01"):
                return text
        return ""

    def when(self, which: str) -> datetime | None:
        typed = self.typed(which)
        return moment(typed, zone_named(string(self.settings.get("timezone")))) if typed else None

    @property
    def slug(self) -> str:
        """What is left of a file's name, once its date has been taken from it."""
        named = _DATED_NAME.fullmatch(self.content.path.name)
        is_used = named and any(self._takes_name(which) for which in _DEFAULTS)
        return named["words"] if named and is_used else ""

    def _takes_name(self, which: str) -> bool:
        keys = (key for key in self._keys(which) if key == ":filename" or self.values.get(key))
        return next(keys, None) == ":filename"

    def _keys(self, which: str) -> Iterator[str]:
        for stated in strings(table(self.settings.get("frontmatter")).get(which)) or [":default"]:
            for key in _DEFAULTS[which] if stated.lower() == ":default" else [stated.lower()]:
                yield from (key, *_ALIASES.get(key, ()))
