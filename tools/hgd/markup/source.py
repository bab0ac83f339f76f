"""Markdown as the site will read it: which parts are code, what shows, and how to write text."""

import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote

from markdown_it.token import Token

from hgd.markup.limits import require_renderable
from hgd.markup.markdown import PARSER

WARNING_LABEL = r"(?:content|trigger) (?:warnings?|notes?|advisory)"

_MASK = "\0"
_CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?!\s*\n)){1,2000}?(?<!`)\1(?!`)")
_IN_BRACKETS = r"\([^\s<>()]*\)"
_ADDRESS = re.compile(
    rf"""(https?://(?:[^\s<>()]|{_IN_BRACKETS})*(?:[^\s<>().,;:!?'"”’\]]|{_IN_BRACKETS}))"""
)
_INLINE_MARKUP = re.compile(
    r"(?m)[*`]|\\(?![^\W_])|(?<![^\W_])_|_(?![^\W_])|~(?=~)|(?<=~)~|^~|~$"
    r"|\](?=[(:])|&(?=#?\w+;)|<(?=[^\s<>]*[:@])"
)
_BLOCK_MARKUP = re.compile(
    r"(?m)^ ?(?:\d{1,9}(?=[.)](?!\S))|(?=>|[-+](?!\S)|#{1,6}(?!\S)|[-=|: ]*[-=][-=|: \xa0]*$))"
)


def masked(markdown: str) -> str:
    """The same text with its code blanked out, character for character."""
    lines = markdown.split("\n")
    for token in _parse(markdown):
        if token.type in ("fence", "code_block") and token.map:
            block = slice(*token.map)
            lines[block] = [_MASK * len(line) for line in lines[block]]
    return _CODE_SPAN.sub(lambda found: _MASK * len(found[0]), "\n".join(lines))


def replace_in_prose(
    pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str], markdown: str
) -> str:
    """Like `pattern.sub`, but code is left alone."""
    if not pattern.search(markdown):
        return markdown
    mask = masked(markdown)
    return pattern.sub(
        lambda found: found[0] if mask[found.start()] == _MASK else replace(found), markdown
    )


def shown_text(markdown: str) -> str:
    """The words that a reader sees, a line to each block."""
    return "\n".join(_words(token.children or [token]) for token in _parse(markdown))


def defined_addresses(markdown: str) -> dict[str, str]:
    """What each `[label]: address` line defines, by its label in capitals."""
    found: dict[str, dict[str, dict[str, str]]] = {}
    _parse(markdown, found)
    return {label: target["href"] for label, target in found.get("references", {}).items()}


def literal(text: str, *, starts_line: bool = True, in_link: bool = False) -> str:
    """Text with a backslash wherever Markdown would act on it, and in few other places."""
    parts = [text] if in_link else _ADDRESS.split(text)
    parts[::2] = [_INLINE_MARKUP.sub(r"\\\g<0>", part) for part in parts[::2]]
    # In a bare address, a backslash would become part of the link.
    parts[1::2] = [f"<{address}>" for address in parts[1::2]]
    written = "".join(parts)
    if in_link:
        written = re.sub(r"\\.|([\[\]])", lambda found: "\\" * bool(found[1]) + found[0], written)
    return _BLOCK_MARKUP.sub(
        lambda found: found[0] + "\\" * (starts_line or found.start() > 0), written
    )


def link(label: str, address: str) -> str:
    """A link whose label is already Markdown."""
    safe = re.sub(r"[\s<>()\\|]", lambda found: quote(found[0]), address.strip())
    return f"[{label}]({safe})"


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"


def _parse(markdown: str, found: dict[str, Any] | None = None) -> list[Token]:
    require_renderable(markdown)
    return PARSER.parse(markdown, found)


def _words(tokens: Iterable[Token]) -> str:
    return "".join("\n" if token.type.endswith("break") else token.content for token in tokens)
