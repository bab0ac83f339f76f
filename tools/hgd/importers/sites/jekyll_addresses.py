"""The date that Jekyll gives a page, and the address that it builds from it."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from hgd.importers.front_matter import Fields
from hgd.importers.sites.files import MARKDOWN
from hgd.importers.sites.pages import moment, zone_named
from hgd.importers.sites.settings import Settings, string, strings, table
from hgd_schemas.errors import BadInput

POST_NAME = re.compile(r"(?P<day>\d{4}-\d\d?-\d\d?)-(?P<words>.*)\.[^.]+")

_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "ordinal": "/:categories/:year/:y_day/:title:output_ext",
    "weekdate": "/:categories/:year/W:week/:short_day/:title:output_ext",
    "none": "/:categories/:title:output_ext",
}
_DATE_PARTS = {
    "year": "{0:%Y}",
    "short_year": "{0:%y}",
    "w_year": "{0:%G}",
    "month": "{0:%m}",
    "i_month": "{0.month}",
    "short_month": "{0:%b}",
    "long_month": "{0:%B}",
    "week": "{0:%V}",
    "day": "{0:%d}",
    "i_day": "{0.day}",
    "y_day": "{0:%j}",
    "w_day": "{0:%u}",
    "short_day": "{0:%a}",
    "long_day": "{0:%A}",
    "hour": "{0:%H}",
    "minute": "{0:%M}",
    "second": "{0:%S}",
}
_KEPT_IN_TITLES = "._~!$&'()+,;=@"
_YAML_TIMESTAMP = re.compile(r"\d{4}-\d\d?-\d\d?[ T]+\d\d?:\d\d:\d\d(\.\d*)?")


@dataclass(frozen=True)
class Document:
    kind: str  # `posts`, `pages` or the name of a collection
    path: str
    own: Fields
    defaults: Fields

    def value(self, key: str) -> Any:
        return self.own.values.get(key, self.defaults.values.get(key))


def date_of(document: Document, settings: Settings) -> datetime | None:
    """On the site's clock. With no `timezone`, that is UTC, as it is on most build servers."""
    named = POST_NAME.fullmatch(PurePosixPath(document.path).name)
    typed = string(document.value("date")) or (named["day"] if named else "")
    if not typed:
        return None
    zone = zone_named(string(settings.get("timezone")))
    try:
        return moment(typed, UTC if _YAML_TIMESTAMP.fullmatch(typed) else zone).astimezone(zone)
    except OverflowError:
        raise BadInput(f"Its date, `{typed}`, cannot be read.") from None


def path_of(document: Document, settings: Settings) -> str:
    """The page's address within its site, or nothing if it cannot be worked out."""
    values = _placeholders(document)
    if when := date_of(document, settings):
        values |= {key: form.format(when) for key, form in _DATE_PARTS.items()}
    template = string(document.value("permalink")) or _template(document, settings)
    try:
        path = re.sub(r":([a-z_]*[a-z])", lambda found: values[found[1]], template)
    except KeyError:
        return ""
    path = re.sub("/+", "/", f"/{path}".replace("..", "/").replace("./", ""))
    return quote(path, safe=f"/%:*{_KEPT_IN_TITLES}")


def _template(document: Document, settings: Settings) -> str:
    style = string(settings.get("permalink")) or "date"
    style = _STYLES.get(style, style)
    ending = "/" if style.endswith("/") else ":output_ext" * style.endswith(":output_ext")
    if document.kind == "pages":
        return "/:path/" + f":basename{ending}" * (PurePosixPath(document.path).stem != "index")
    collection = table(table(settings.get("collections")).get(document.kind.lower()))
    usual = style if document.kind == "posts" else f"/:collection/:path{ending}"
    return string(collection.get("permalink")) or usual


def _placeholders(document: Document) -> dict[str, str]:
    file = PurePosixPath(document.path)
    extension = ".html" if file.suffix.lower() in MARKDOWN else file.suffix
    if document.kind == "pages":
        return {"path": f"{file.parent}/", "basename": file.stem, "output_ext": extension}
    named = POST_NAME.fullmatch(file.name)
    slug = string(document.value("slug")) or (named["words"] if named else file.stem).rstrip(".")
    categories = _categories(document)
    return {
        "collection": document.kind,
        "path": document.path.removesuffix(file.suffix).replace(f"_{document.kind}", "", 1),
        "name": _slug(file.stem).lower(),
        "title": _slug(slug, _KEPT_IN_TITLES),
        "slug": _slug(slug).lower(),
        "categories": "/".join(categories),
        "slugified_categories": "/".join(dict.fromkeys(map(_slug, categories))),
        "output_ext": extension,
    }


def _categories(document: Document) -> list[str]:
    """The folders above `_posts`, then those that are stated."""
    names = document.path.partition(f"_{document.kind}/")[0].split("/")
    for fields in (document.defaults, document.own):
        stated = fields.values.get("categories")
        names += stated.split() if isinstance(stated, str) else strings(stated)
    names += strings(document.value("category"))
    return list(dict.fromkeys(name.lower() for name in names if name))


def _slug(text: str, kept: str = "") -> str:
    spaced = "".join(
        each if each in kept or unicodedata.category(each).startswith(("L", "M", "Nd")) else " "
        for each in text
    )
    return "-".join(spaced.split())
