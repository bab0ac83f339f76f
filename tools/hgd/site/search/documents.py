"""What the search index is told about a page: its words, with almost no markup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from html import escape, unescape
from itertools import filterfalse
from pathlib import PurePosixPath

import yaml  # type: ignore[import-untyped, unused-ignore]

from hgd.archive.documents import Document
from hgd.engines.setups import engine_named
from hgd.markup.rendering import render
from hgd.words import text_words
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game, Writing
from hgd_schemas.text import printable
from hgd_tracker.days import Day

# `excerpt.js` quotes only what lies between the two of these.
_DIVIDER = "¶"
# Pagefind can split and fold a plain English word. For any other, it is given our own forms too.
_PLAIN_WORD = re.compile(r"\W*+[A-Za-z'’]*+\W*+")
_INLINE_TAG = re.compile(r"</?(?:a|b|i|s|em|strong|code)\b[^>]*>")
_TAG = re.compile("<[^>]*>")


@dataclass(frozen=True)
class Searched:
    title: str
    text: str
    by: str = ""
    note: str = ""  # a content note, which is shown before any excerpt

    @property
    def search_html(self) -> str:
        title, text, by, note = map(_one_line, (self.title, self.text, self.by, self.note))
        words = f"{title} {text} {by} {note}".split()
        marked = [word for word in words if not (word.isalpha() and word.isascii())]
        odd_words = " ".join(filterfalse(_PLAIN_WORD.fullmatch, marked))
        forms = " ".join(dict.fromkeys(text_words(odd_words)))
        labels = "".join(
            f'<span data-pagefind-meta="{name}">{escape(value, quote=False)}</span> '
            for name, value in (("by", by), ("note", note))
            if value
        )
        return (
            f"<h1>{escape(title, quote=False)}</h1><p>{labels}"
            f"{_DIVIDER} {escape(text, quote=False)} {_DIVIDER} {forms}</p>"
        )


def searched_writing(meta: Writing, html: str, comments: Iterable[str]) -> Searched:
    parts = [meta.summary, without_tags(html)]
    for comment, said in zip(meta.comments, comments, strict=True):
        parts.append(f"{comment.author}: {without_tags(said)}")
    if isinstance(meta, Game):
        parts += [revision.note for revision in meta.revisions]
        parts += [each.text for each in engine_named(meta.engine).rulings] if meta.engine else []
        listed = {"Needs": meta.materials, "Inspired by": meta.inspired_by}
        parts += [f"{lead} {', '.join(items)}" for lead, items in listed.items() if items]
    text = joined([*parts, *meta.tags])
    return Searched(meta.title, text, ", ".join(meta.creators), meta.content_note or "")


def searched_event(day: Day, event: Event | None) -> Searched:
    about = (event.theme, event.place, event.description) if event else ()
    names = ", ".join(each.name for each in day.people)
    return Searched(day.title, joined([f"{day.date.day} {day.date:%B %Y}", *about, names]))


def searched_pages(pages: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The `search_html` of the archive's own pages, from their Markdown. Both are by address."""
    for address, text in pages.items():
        meta = {}
        with suppress(BadInput, ValueError, yaml.YAMLError):  # it need have no front matter
            document = Document.with_front_matter(address, text)
            if isinstance(fields := yaml.safe_load(document.yaml), dict):  # as MkDocs reads it
                meta, text = fields, document.body
        if meta.get("search") != {"exclude": True}:
            untitled = str(meta.get("title") or PurePosixPath(address).stem)
            yield address, _searched_page(text, untitled).search_html


def _searched_page(markdown: str, untitled: str) -> Searched:
    """It may have HTML and MkDocs' attribute lists."""
    markdown = re.sub(r"(?s)<!--.*?-->|</?[a-z][^<>]*>|\{:? ?[.#][^{}\n]*\}", "", markdown)
    heading = re.match(r"\s*# +(.+)", markdown)
    text = without_tags(render(markdown[heading.end() :] if heading else markdown).html)
    return Searched(heading[1] if heading else untitled, text)


def joined(parts: Iterable[str | None]) -> str:
    return " · ".join(part for part in parts if part)


def without_tags(html: str) -> str:
    """For HTML of our own making, in which any other < is escaped."""
    return unescape(_TAG.sub(" ", _INLINE_TAG.sub("", html)))


def _one_line(text: str) -> str:
    return " ".join(printable(text).replace(_DIVIDER, " ").replace("\u200b", "").split())
