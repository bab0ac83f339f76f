"""What a post says of itself in words: its heading, that it is a sketch, or a content warning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from hgd.markup.source import WARNING_LABEL, masked, shown_text
from hgd_schemas.text import name_key, tidy

_HEADING = re.compile(
    r"(?:hourly game day(?: \d{4})?[ :–—-]*\((?P<byline>(?:[^()]|\([^()]*\))+)\)[ :,–—-]*)?"
    r"(?P<numbered>game ?(?(byline)(?:#|no\.)?|#) ?(?P<number>\d{1,4})\b(?: ?[:,.–—-]+ | |:|$))?"
    r"(?P<title>.*)",
    re.IGNORECASE,
)
_SKETCH_TAG = re.compile(r"(game[ -])?sketch(es)?")
_SKETCH_TITLE = re.compile(r"(?i)[(\[](game )?sketch[)\]]|^game sketch:")
_SKETCH_SENTENCE = re.compile(r"(?im)^[*_(]*this (game )?is (just |only )?a (game )?sketch[.,;!)]")
_WARNING = re.compile(
    rf"(?im)^[^\w\n]*_*(?:{WARNING_LABEL}|(?P<initials>cw|tw))[*_ ]*"
    r"(?:(?::| [–—-])[*_ ]*(?=\S)|[:!*_ ]*\n+)(?P<note>.+(?:\n[-*+] .+)*)"
)
_FILLER = re.compile(
    r"(?i)\n#{1,6} (?:\w+(?:['’]s)? )?(?:comments?|notes?)(?: \(if any\))?[: ]*"
    r"(?:\n\s*+(?:(?:the )?author did not add any comments|no comments?|none|n/a)\.?)?\s*\Z"
)


@dataclass(frozen=True)
class Heading:
    title: str
    byline: str
    number: int | None


def read_heading(text: str) -> Heading:
    """The parts of `Hourly Game Day (Ada) Game #2 Kettle Race`. Any other text is just a title."""
    found = _HEADING.fullmatch(tidy(text))
    assert found, "every part is optional"
    title = found["title"] or (found["numbered"] or text).strip(" :,.–—-")
    return Heading(title, found["byline"] or "", int(found["number"] or 0) or None)


def says_sketch(title: str, tags: Iterable[str], body: str) -> bool:
    is_tagged = any(_SKETCH_TAG.fullmatch(name_key(tag)) for tag in tags)
    return is_tagged or bool(_SKETCH_TITLE.search(title) or _SKETCH_SENTENCE.search(body))


def lift_warning(body: str) -> tuple[str, str]:
    """A body's content warning, and the body. One at the very top is moved, and others copied."""
    for found in _WARNING.finditer(body):
        is_at_top = not body[: found.start()].strip()
        if found["initials"] and not is_at_top:  # further down, CW may be anything
            continue
        lines = shown_text(found["note"].strip()).splitlines()
        note = tidy(", ".join(filter(None, lines))).strip("!*_ ")
        is_prose = masked(body)[found.start() : found.end()] == found[0]
        if note:
            return note, body[found.end() :] if is_at_top and is_prose else body
    return "", body


def without_filler(body: str) -> str:
    """A body without a last section for comments, if all that it says is that there are none."""
    found = _FILLER.search(body)
    return body[: found.start()] if found and body[: found.start()].strip() else body
