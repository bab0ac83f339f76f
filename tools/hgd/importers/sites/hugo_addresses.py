"""The address that Hugo gives a page."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from hgd.importers.sites.hugo_cascades import is_target
from hgd.importers.sites.hugo_content import Content
from hgd.importers.sites.hugo_dates import Dates
from hgd.importers.sites.hugo_settings import default_language, languages
from hgd.importers.sites.settings import Settings, is_on, string, table, tables

_DATE_PARTS = {
    "year": "{0:%Y}",
    "month": "{0:%m}",
    "monthname": "{0:%B}",
    "day": "{0:%d}",
    "weekday": "{0:%w}",
    "weekdayname": "{0:%A}",
    # Go's own way to write the parts of a date.
    "2006": "{0:%Y}",
    "06": "{0:%y}",
    "01": "{0:%m}",
    "1": "{0.month}",
    "Jan": "{0:%b}",
    "02": "{0:%d}",
    "2": "{0.day}",
}
_TOKEN = re.compile(r":(\w+(?:\[.*?\])?)")


def path_of(content: Content, values: Settings, settings: Settings, sections: Sequence[str]) -> str:
    """The page's address within its site, or nothing if it cannot be worked out."""
    dates = Dates(content, values, settings)
    slug = string(values.get("slug")) or dates.slug
    tokens = _tokens(content, dates, slug, sections)
    stated = string(values.get("url"))
    try:
        path = _TOKEN.sub(lambda found: tokens[found[1]], stated or _pattern(content, settings))
    except KeyError:
        return ""
    if stated:
        path += "/" * (not PurePosixPath(path).suffix)
    else:
        usual = PurePosixPath(str(content.path).replace(" ", "-"))
        path = _cleaned(path or str(usual.parent / (slug or usual.name)), settings)
        ugly = settings.get("uglyurls")
        is_ugly = is_on(table(ugly).get(tokens["section"].lower(), ugly))
        path = path.rstrip("/") + (".html" if is_ugly else "/")
    prefix = "" if stated.startswith("/") else _language_prefix(content.language, settings)
    return quote(re.sub("/+", "/", f"/{prefix}/{path}"), safe="/%+@")


def _pattern(content: Content, settings: Settings) -> str:
    stated = settings.get("permalinks")
    if isinstance(stated, list):
        rules = (rule for rule in tables(stated) if is_target(content, rule))
        return string(next(rules, {}).get("pattern"))
    section = content.path.parts[1].lower() if len(content.path.parts) > 2 else "/"
    patterns = {**table(stated), **table(table(stated).get("page"))}
    return string(patterns.get(section))


def _tokens(content: Content, dates: Dates, slug: str, sections: Sequence[str]) -> dict[str, str]:
    name, title = content.path.name, string(dates.values.get("title"))
    tokens = {
        "section": "".join(sections[:1]),
        "sections": "/".join(sections),
        "sections[1:]": "/".join(sections[1:]),
        "sections[last]": "".join(sections[-1:]),
        "sections[:last]": "/".join(sections[:-1]),
        "title": title,
        "slug": slug or title,
        "filename": name,
        "contentbasename": name,
        "slugorfilename": slug or name,
        "slugorcontentbasename": slug or name,
    }
    if when := dates.when("date"):
        tokens |= {key: form.format(when) for key, form in _DATE_PARTS.items()}
        tokens["yearday"] = str(when.timetuple().tm_yday)
    return {key: _cleaned(value, dates.settings) for key, value in tokens.items()}


def _cleaned(path: str, settings: Settings) -> str:
    if is_on(settings.get("removepathaccents")):
        letters = unicodedata.normalize("NFD", path)
        path = "".join(each for each in letters if unicodedata.category(each) != "Mn")
    kept = "".join(
        each
        for each in path
        if each in "./_#+~-@ " or unicodedata.category(each).startswith(("L", "M", "Nd"))
    )
    path = re.sub(" +", "-", re.sub(" +(?=-)|(?<=-) +", "", kept.strip()))
    return path if is_on(settings.get("disablepathtolower")) else path.lower()


def _language_prefix(language: str, settings: Settings) -> str:
    own = table(table(settings.get("languages")).get(language))
    if own.get("baseurl") and len(languages(settings)) > 1:  # each has a host to itself
        return ""
    is_in_folder = is_on(settings.get("defaultcontentlanguageinsubdir"))
    return language if is_in_folder or language != default_language(settings) else ""
