"""The published posts in a Jekyll or Hugo folder."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from hgd.files import read_text
from hgd.importers import front_matter, people
from hgd.importers.addresses import Addresses, without_pictures
from hgd.importers.embedded_html import without_html
from hgd.importers.front_matter import Fields
from hgd.importers.html_tags import plain_text
from hgd.importers.html_to_markdown import to_markdown
from hgd.importers.items import Item, Skipped, import_id, web_address, without_control_codes
from hgd.importers.prose import shown_text
from hgd.importers.site_folder import DATED_NAME, MARKDOWN, SiteFolder
from hgd.importers.stated import lift_warning, read_heading, says_sketch
from hgd.importers.templates import Template
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, tidy
from hgd_schemas.times import date_of, parse_moment

_AUTHOR = ("designers", "designer", "authors", "author")
_WARNING = ("content_note", "content_warning", "content_warnings", "trigger_warning", "cw")


class Posts:
    def __init__(self, folder: Path, site: str = "", encoding: str | None = None) -> None:
        self._folder, self._encoding = SiteFolder(folder), encoding
        self._site = site.rstrip("/")

    def __len__(self) -> int:
        return len(self._folder.files)

    def __iter__(self) -> Iterator[Item | Skipped]:
        first: dict[str, Item] = {}
        for file in self._folder.files:
            label = file.relative_to(self._folder.root).as_posix()
            try:
                item = self._read(file, label)
            except BadInput as reason:
                yield Skipped(label, str(reason))
            except OSError as problem:
                yield Skipped(label, f"It cannot be read: {problem.strerror}.")
            else:
                # Two folders may each hold a post of one name, author and date.
                twin = first.setdefault(item.import_id, item)
                if (twin.title, twin.body) != (item.title, item.body):
                    own = import_id("markdown", twin.import_id, item.title, file.parent.name)
                    item = replace(item, import_id=own)
                yield item

    def _read(self, file: Path, label: str) -> Item:
        self._folder.require_post(file)
        text = without_control_codes(read_text(file, encoding=self._encoding))
        fields, text = front_matter.split(text)
        name = _name_of(file)
        dated = DATED_NAME.fullmatch(name)
        day = _day(fields.text("date", "publishdate", "pubdate"), dated["day"] if dated else "")
        _require_published(fields, day)

        template = Template(fields, self._folder.settings, self._site)
        convert = to_markdown if file.suffix.lower() in (".html", ".htm") else without_html
        content_note, text = lift_warning(convert(template.filled(text)))
        addresses = Addresses(self._folder.root, file, self._site)
        body = addresses.mended(text)
        _require_content(text, addresses)

        words = tidy(re.sub("[-_]", " ", dated["words"] if dated else name))
        heading = read_heading(plain_text(fields.text("title")) or words[:1].upper() + words[1:])
        categories = (*_terms(fields, "categories"), *fields.texts("category"))
        tags = (*categories, *_terms(fields, "tags"), *fields.texts("tag"))
        is_sketch = fields.flag("sketch") or name_key(fields.text("status")) == "sketch"
        dropped = (f"The template tag `{tag}` was left out." for tag in template.dropped)
        return Item(
            label,
            import_id("markdown", name_key(name), str(day), fields.text(*_AUTHOR)),
            heading.title,
            people.names_in(heading.byline)
            or _creators(fields)
            or _creators(self._folder.settings),
            day,
            body,
            tags=tags,
            categories=categories,
            source=self._source(fields),
            license=fields.text("license", "licence"),
            summary=plain_text(fields.text("summary", "description", "excerpt")),
            content_note=plain_text(fields.text(*_WARNING)) or content_note,
            is_sketch=is_sketch or says_sketch(heading.title, tags, body),
            number=heading.number,
            players=fields.text("players"),
            pictures=addresses.pictures,
            remarks=(*addresses.problems, *dropped),
        )

    def _source(self, fields: Fields) -> str:
        stated = fields.text("canonical_url", "source", "permalink", "url")
        if self._site and stated.startswith("/") and ":" not in stated:  # not `/:year/:title/`
            stated = self._site + stated
        return web_address(stated)


def _name_of(file: Path) -> str:
    """A post's name wherever its folder is. In Hugo, `name/index.md` is the same as `name.md`."""
    name = file.stem if file.suffix.lower() in {*MARKDOWN, ".html", ".htm", ".txt"} else file.name
    return file.parent.name if name == "index" else name


def _day(stated: str, in_name: str = "") -> date | None:
    """The day on the writer's own clock, whatever time and zone follow it."""
    start = re.match(r"\d{4}-\d\d?-\d\d?(?!\d)", stated)
    if in_name:
        with suppress(BadInput):
            return _day(stated) or _day(in_name)
        return _day(in_name)
    return date_of(parse_moment(start[0] if start else stated)) if stated else None


def _require_published(fields: Fields, day: date | None) -> None:
    status, today = name_key(fields.text("status")), date.today()
    if fields.flag("draft") or fields.flag("published") is False or status in ("draft", "pending"):
        raise BadInput("A draft.")
    if fields.flag("private") or status == "private" or fields.text("password"):
        raise BadInput("Private.")
    if (_day(fields.text("publishdate")) or day or today) > today:
        raise BadInput("Scheduled, and not yet published.")
    if (_day(fields.text("expirydate")) or today) < today:
        raise BadInput("Expired, and no longer published.")


def _require_content(text: str, addresses: Addresses) -> None:
    if addresses.shown or shown_text(without_pictures(text)).strip():
        return
    problems = addresses.problems
    raise BadInput(f"It has only pictures. {problems[0]}" if problems else "It has no text.")


def _creators(fields: Fields) -> tuple[str, ...]:
    """A list has one person to an item, but a single line may name several."""
    names = [plain_text(name) for name in fields.texts(*_AUTHOR)]
    if isinstance(fields.first(*_AUTHOR), list):
        return tuple(map(people.public_name, names))
    return people.names_in(names[0]) if names else ()


def _terms(fields: Fields, key: str) -> list[str]:
    """Jekyll splits a line of them at its spaces. Where there are commas, people mean those."""
    if isinstance(fields.first(key), list):
        return fields.texts(key)
    line = fields.text(key)
    return [term.strip() for term in line.split("," if "," in line else None) if term.strip()]
