"""The published posts of a WordPress export, in WXR 1.0 to 1.2."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urljoin

from hgd.importers import people
from hgd.importers.hints import lift_warning, read_heading, says_sketch
from hgd.importers.items import Item, Skipped, import_id, web_address
from hgd.importers.shortcodes import Attachment, Library
from hgd.importers.wordpress_content import whole_content
from hgd.importers.wxr import Element, encoded, field, read_export
from hgd.markup.html_tags import plain_text
from hgd.markup.html_to_markdown import to_markdown
from hgd.markup.markdown import is_elsewhere
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import MAX_NAME
from hgd_schemas.records import Comment
from hgd_schemas.text import tidy
from hgd_schemas.times import date_of, parse_moment

_NOT_POSTS = {"page": "A page", "attachment": "An attachment", "nav_menu_item": "A menu item"}
_UNPUBLISHED = {
    "draft": "A draft.",
    "auto-draft": "A draft.",
    "pending": "Waiting for review.",
    "private": "Private.",
    "future": "Scheduled, and not yet published.",
    "trash": "In the trash.",
}


class Export:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        channel, self.encoding_guess = read_export(path, encoding)
        self._items = channel.findall("item")
        self._home = field(channel, "link")
        self._authors = {
            field(author, "author_login"): _display_name(author)
            for author in channel.iterfind("{*}author")
        }
        self._parents = {
            field(category, "category_nicename"): field(category, "category_parent")
            for category in channel.iterfind("{*}category")
        }
        self._category_names = {
            field(category, "category_nicename"): plain_text(field(category, "cat_name"))
            for category in channel.iterfind("{*}category")
        }
        self._library = _library_of(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Item | Skipped]:
        for item in self._items:
            label = _title(item) or f"Item {field(item, 'post_id') or item.sourceline}"
            try:
                _require_public_post(item)
                yield self._read(item, label)
            except BadInput as reason:
                yield Skipped(label, str(reason))

    def _read(self, item: Element, label: str) -> Item:
        post_id, address = field(item, "post_id"), field(item, "link")
        locate = partial(_whole_address, address or self._home)
        remarks: list[str] = []
        markup = whole_content(item, self._library, remarks)
        content_note, body = lift_warning(to_markdown(markup, locate))
        if not body.strip():
            raise BadInput("It has no text.")
        heading, login = read_heading(_title(item)), field(item, "creator")
        creators = people.names_in(heading.byline or self._authors.get(login) or plain_text(login))
        tags = _terms(item, "category", "tag", "post_tag")
        day = _day(item, "post_date", "post_date_gmt", "pubDate") or _day_in(address)
        if day and not _day(item, "post_date"):
            remarks.append("It has no local date, so its date is the one in UTC or in its address.")
        comments = _comments(item, locate)
        if len(comments) < len(item.findall("{*}comment")):
            remarks.append("Pingbacks, and comments that are empty or not approved, were left out.")
        # A guid outlives a move to another domain, but hand-made exports repeat them.
        known_as = re.sub("^https?:", "", field(item, "guid") or address or self._home)
        return Item(
            label,
            import_id("wordpress", known_as, post_id or f"{label} {field(item, 'post_date')}"),
            heading.title,
            creators,
            day,
            body,
            tags=tuple(tag for tag in tags if tag.lower() != "uncategorized"),
            categories=self._categories(item),
            source=web_address(address),
            summary=plain_text(encoded(item, "excerpt")),
            content_note=content_note,
            is_sketch=says_sketch(heading.title, tags, body),
            number=heading.number,
            comments=comments,
            remarks=tuple(remarks),
        )

    def _categories(self, item: Element) -> tuple[str, ...]:
        """The names and slugs of an item's categories, and of those that they are within."""
        slugs = [term.get("nicename", "") for term in _elements(item, "category")]
        for slug in slugs:
            if (parent := self._parents.get(slug)) and parent not in slugs:
                slugs.append(parent)
        names = [self._category_names.get(slug, "") for slug in slugs]
        return tuple(filter(None, [*_terms(item, "category"), *names, *map(unquote, slugs)]))


def _require_public_post(item: Element) -> None:
    kind, status = field(item, "post_type") or "post", field(item, "status").lower()
    if kind != "post":
        raise BadInput(f"{_NOT_POSTS.get(kind, f'An item of type `{kind}`')}, not a post.")
    if status != "publish":
        raise BadInput(_UNPUBLISHED.get(status, f"Not published: its status is `{status}`."))
    if field(item, "post_password"):
        raise BadInput("Protected by a password.")


def _library_of(items: list[Element]) -> Library:
    attachments, blocks = {}, {}
    for item in items:
        if address := field(item, "attachment_url"):
            description = plain_text(encoded(item, "excerpt")) or _title(item)
            attachment = Attachment(address, description, field(item, "post_parent"))
            attachments[field(item, "post_id")] = attachment
        elif (field(item, "post_type"), field(item, "status")) == ("wp_block", "publish"):
            blocks[field(item, "post_id")] = encoded(item, "content")
    return Library(attachments, blocks)


def _title(item: Element) -> str:
    title = plain_text(field(item, "title"))
    if re.search(r"(?i)%20|%[c-f][\da-f]%[89ab][\da-f]", title):  # not `100%` or `50%50`
        title = tidy(unquote(title))
    slug = unquote(field(item, "post_name"))
    # WordPress numbers the slug of a post that never had a title.
    words = "" if re.fullmatch(r"[\d-]*", slug) else tidy(slug.replace("-", " "))
    return title or words[:1].upper() + words[1:]


def _display_name(author: Element) -> str:
    shown = plain_text(field(author, "author_display_name"))
    full = plain_text(f"{field(author, 'author_first_name')} {field(author, 'author_last_name')}")
    return full or shown if not shown or people.has_email(shown) else shown


def _elements(item: Element, *domains: str) -> list[Element]:
    return [term for term in item.iterfind("category") if term.get("domain", "category") in domains]


def _terms(item: Element, *domains: str) -> tuple[str, ...]:
    return tuple(filter(None, (plain_text(term.text or "") for term in _elements(item, *domains))))


def _day(element: Element, *names: str) -> date | None:
    """The first real date among these fields. WordPress writes an unknown one as zeros."""
    for name in names:
        with suppress(BadInput):
            if "-0001" not in (typed := field(element, name)):  # zeros, as `pubDate` spells them
                return date_of(parse_moment(typed))
    return None


def _day_in(address: str) -> date | None:
    with suppress(BadInput):
        if found := re.search(r"/(\d{4})/(\d\d)/(\d\d)/", address):
            return date_of(parse_moment("-".join(found.groups())))
    return None


def _whole_address(base: str, address: str) -> str:
    try:
        whole = urljoin(base, address)
    except ValueError:
        return ""
    return whole if is_elsewhere(whole) else ""


def _comments(item: Element, locate: partial[str]) -> tuple[Comment, ...]:
    comments = []
    for comment in item.iterfind("{*}comment"):
        is_by_a_person = field(comment, "comment_type") in ("", "comment")
        if field(comment, "comment_approved") != "1" or not is_by_a_person:
            continue
        if text := _comment_text(field(comment, "comment_content"), locate):
            author = people.public_name(plain_text(field(comment, "comment_author")))[:MAX_NAME]
            day = _day(comment, "comment_date", "comment_date_gmt")
            written = field(comment, "comment_date") if day else "unknown"
            comments.append((written, Comment(author=author, date=day, text=text)))
    return tuple(comment for _, comment in sorted(comments, key=lambda pair: pair[0]))


def _comment_text(markup: str, locate: partial[str]) -> str:
    def public(address: str) -> str:
        return locate(address) if people.without_addresses(address) == address else ""

    # Entities are a common way to hide an address from robots.
    markup = re.sub(r"&#0*64;|&#x0*40;|&commat;", "@", markup)
    return people.without_addresses(to_markdown(markup, public))
