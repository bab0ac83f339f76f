"""The published posts in a Jekyll or Hugo folder, or the games in a folder of rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from hgd.files import MAX_IMPORT, MAX_RECORD, guessed_encoding, read_bytes
from hgd.importers import people, plain_rules, word
from hgd.importers.addresses import Addresses, without_pictures
from hgd.importers.fences import unfenced
from hgd.importers.front_matter import Fields
from hgd.importers.hints import lift_warning, read_heading, says_sketch
from hgd.importers.items import Item, Skipped, import_id, web_address
from hgd.importers.site_folder import SiteFolder
from hgd.importers.sites.files import DATED_NAME, HTML, MARKDOWN, bare_text, text_of
from hgd.importers.sites.pages import AUTHOR_KEYS, DRAFT, ISO_DAY, Page
from hgd.importers.templates import Template
from hgd.markup.embedded_html import without_html
from hgd.markup.html_tags import plain_text
from hgd.markup.html_to_markdown import to_markdown
from hgd.markup.limits import require_renderable
from hgd.markup.source import shown_text
from hgd_schemas.errors import BadInput
from hgd_schemas.text import case_key, name_key
from hgd_schemas.times import date_of, parse_moment

_WARNING = ("content_note", "content_warning", "content_warnings", "trigger_warning", "cw")
_FEATURED = ("image", "featured_image", "featuredimage", "cover", "cover_image", "thumbnail")
_LISTS = ("archive", "categories", "category", "home", "index", "list", "tag", "tags")
_LISTING = re.compile(r"(?m)^(?:#+ .*|[-*] \[.*\))$")
_PLACEHOLDER_SITE = re.compile(r"https?://(?:localhost|127\.0\.0\.1|example\.(?:org|com))\b")


class Posts:
    def __init__(
        self, folder: Path, site: str = "", encoding: str | None = None, by: str = ""
    ) -> None:
        self._by = by
        self._folder = SiteFolder(folder, encoding)
        self._site, self._encoding = site.rstrip("/"), encoding

    def __len__(self) -> int:
        return len(self._folder.files)

    def __iter__(self) -> Iterator[Item | Skipped]:
        first: dict[str, Item] = {}
        for file in self._folder.files:
            label = file.relative_to(self._folder.root).as_posix()
            try:
                read = self._read_plain if file in self._folder.plain else self._read
                item = read(file, label)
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

    def _read_plain(self, file: Path, label: str) -> Item:
        plain_rules.require_rules(file, self._folder.root, is_alone=len(self) == 1)
        addresses = Addresses(self._folder.root, file, self._site)
        if file.suffix.lower() == word.SUFFIX:
            rules = word.read_word(read_bytes(file, MAX_IMPORT))
        else:
            text = bare_text(text_of(file, self._encoding))
            require_renderable(text)
            text = without_html(text) if file.suffix.lower() in MARKDOWN else text
            rules = word.Rules(addresses.mended(text), {}, [*self._guesses(file)])
        title, text = plain_rules.titled(file, rules.text)
        content_note, body = lift_warning(text)
        if not rules.pictures:
            _require_content(body, addresses)
        dated = DATED_NAME.fullmatch(file.stem)
        return Item(
            label,
            # Two people's folders may each have a game of one name.
            import_id("markdown", case_key(title), name_key(self._by)),
            title,
            creators=(),
            day=_day(dated["day"]) if dated else None,
            body=body,
            content_note=content_note,
            is_sketch=says_sketch(title, (), body),
            pictures={**addresses.pictures, **rules.pictures},
            remarks=tuple(rules.left_out),
            lost=tuple(addresses.lost),
        )

    def _guesses(self, file: Path) -> tuple[str, ...]:
        guess = None if self._encoding else guessed_encoding(read_bytes(file, MAX_RECORD))
        return (guess,) if guess else ()

    def _read(self, file: Path, label: str) -> Item:
        page = self._folder.require_post(file)
        fields, site = page.fields, self._site_of(page)
        _require_unmarked(fields)
        name = _name_of(file)
        dated = DATED_NAME.fullmatch(name)
        day_in_name = dated["day"] if dated else ""

        template = Template(fields, page.settings, site)
        convert = to_markdown if file.suffix.lower() in HTML else without_html
        content_note, text = lift_warning(convert(template.filled(page.body)))
        addresses = Addresses(self._folder.root, file, site)
        require_renderable(text)
        body = unfenced(addresses.mended(text))
        body += addresses.featured(_featured_picture(page.own), body)
        _require_content(text, addresses)
        _require_no_index(fields, text)

        heading = read_heading(
            plain_text(fields.text("title", "name")) or plain_rules.words_of(name)
        )
        categories = (*_terms(fields, "categories"), *fields.texts("category"))
        tags = (*categories, *_terms(fields, "tags"), *fields.texts("tag"))
        is_sketch = fields.flag("sketch") or name_key(fields.text("status")) == "sketch"
        dropped = (f"The template tag `{tag}` was left out." for tag in template.dropped)
        source, doubts = _source(page, site)
        # From the file alone, so that a change in the site's settings brings nothing in twice.
        own_day = _day(page.own.text("date", "publishdate", "pubdate"), day_in_name)
        return Item(
            label,
            import_id("markdown", case_key(name), str(own_day), page.own.text(*AUTHOR_KEYS)),
            heading.title,
            people.names_in(heading.byline) or self._authors(file, page),
            _day(page.date, day_in_name) or own_day,
            body,
            tags=tags,
            categories=categories,
            source=source,
            license=fields.text("license", "licence"),
            summary=plain_text(fields.text("summary", "description", "excerpt")),
            content_note=plain_text(fields.text(*_WARNING)) or content_note,
            is_sketch=is_sketch or says_sketch(heading.title, tags, body),
            number=heading.number,
            players=fields.text("players"),
            pictures=addresses.pictures,
            remarks=(*dropped, *doubts, *self._guesses(file)),
            lost=tuple(addresses.lost),
        )

    def _site_of(self, page: Page) -> str:
        """The address that was given, or else the one in the site's settings."""
        stated = page.site.rstrip("/")
        if not self._site:
            return "" if _PLACEHOLDER_SITE.match(stated) else web_address(stated)
        if urlsplit(self._site).path:
            return self._site
        return self._site + re.sub(r"^(?:\w*:?//)?[^/]*", "", stated)

    def _authors(self, file: Path, page: Page) -> tuple[str, ...]:
        nearest = (_creators(each) for each in (page.own, *page.inherited, page.settings))
        listed = self._folder.authors_listed(file, page)
        names = next(filter(None, nearest), ())
        return tuple(people.public_name(listed.text(name.lower()) or name) for name in names)


def _source(page: Page, site: str) -> tuple[str, tuple[str, ...]]:
    """The address of the original, and what the person importing should know about it."""
    stated = (page.own.text(key) for key in ("canonical_url", "source", "permalink", "url"))
    if address := next(filter(None, map(web_address, stated)), ""):
        return address, ()
    if not site:
        return "", ()
    if not page.path:
        return site, ("Its own address cannot be worked out, so its source is the site's.",)
    assumed = (
        "With no _config.yml, its address is taken to be Jekyll's usual one. Check its source."
    )
    return web_address(site + page.path), (assumed,) * page.is_path_assumed


def _featured_picture(fields: Fields) -> str:
    """Each theme has its own name for it, and some keep it among a description and a credit."""
    value = fields.first(*_FEATURED)
    value = value[0] if isinstance(value, list) and value else value
    if isinstance(value, dict):
        value = Fields(value).first("path", "image", "src", "url", "feature")
    return value.strip() if isinstance(value, str) else ""


def _name_of(file: Path) -> str:
    """A post's name wherever its folder is. In Hugo, `name/index.md` is the same as `name.md`."""
    name = file.stem if file.suffix.lower() in {*MARKDOWN, *HTML, ".txt"} else file.name
    return file.parent.name if name == "index" else name


def _day(stated: str, in_name: str = "") -> date | None:
    """The day on the writer's own clock, whatever time and zone follow it."""
    start = ISO_DAY.match(stated)
    if in_name:
        with suppress(BadInput):
            return _day(stated) or _day(in_name)
        return _day(in_name)
    return date_of(parse_moment(start[0] if start else stated)) if stated else None


def _require_unmarked(fields: Fields) -> None:
    """The writer's word counts, even where only a theme or another program would act on it."""
    status = name_key(fields.text("status"))
    if fields.flag("draft") or status in ("draft", "pending"):
        raise BadInput(DRAFT)
    if fields.flag("private") or status == "private" or fields.text("password"):
        raise BadInput("Private.")


def _require_content(text: str, addresses: Addresses) -> None:
    if addresses.shown or shown_text(without_pictures(text)).strip():
        return
    lost = addresses.lost
    raise BadInput(f"It has only pictures. {lost[0].reason}" if lost else "It has no text.")


def _require_no_index(fields: Fields, text: str) -> None:
    """A theme fills such a page with a list of the others."""
    is_parent = fields.flag("has_children") or fields.text("layout") in _LISTS
    if is_parent and not _LISTING.sub("", text).strip():
        raise BadInput("A list of posts, not a post.")


def _creators(fields: Fields) -> tuple[str, ...]:
    """A list has one person to an item, but a single line may name several."""
    names = [plain_text(name) for name in fields.texts(*AUTHOR_KEYS)]
    if isinstance(fields.first(*AUTHOR_KEYS), list):
        return tuple(map(people.public_name, names))
    return people.names_in(names[0]) if names else ()


def _terms(fields: Fields, key: str) -> list[str]:
    """Jekyll splits a line of them at its spaces. Where there are commas, people mean those."""
    if isinstance(fields.first(key), list):
        return fields.texts(key)
    line = fields.text(key)
    return [term.strip() for term in line.split("," if "," in line else None) if term.strip()]
