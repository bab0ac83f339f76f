"""A quick refusal of Markdown that would take far longer to show than its length suggests."""

import re

from hgd_schemas.errors import BadInput

MAX_MARKS = 50_000
MAX_BRACKETS = 5_000
MAX_CELLS = 10_000
MAX_REUSED = 2_000_000
MAX_HTML = 10_000_000
MAX_TAGS = 20_000

# The parser skips over words, and stops to work at each of these.
_MARKS = "\n!#$%&*+-:<=>@[\\]^_`{|}~"
_TABLE_RULE = re.compile(r"[ \t>|:-]+")
_DASHES = re.compile("-+")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


class TooCostly(BadInput):
    """Text that is past one of the limits on Markdown."""


def require_renderable(text: str) -> None:
    if reason := why_too_costly(text):
        raise TooCostly(reason)


def require_convertible(html: str, more: int = 0) -> None:
    """The same for HTML that is to become Markdown, and is about to get `more` characters."""
    if len(html) + more > MAX_HTML or html.count("<") > MAX_TAGS:
        raise TooCostly(f"Its HTML has over {MAX_HTML:,} characters, or over {MAX_TAGS:,} tags.")


def why_too_costly(text: str) -> str | None:
    """The limit that a text is past, in words for its writer. It never parses the text."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > MAX_MARKS and sum(map(text.count, _MARKS)) > MAX_MARKS:
        return f"This text has over {MAX_MARKS:,} lines and marks, such as * and #. Shorten it."
    if text.count("[") > MAX_BRACKETS:
        return f"This text has over {MAX_BRACKETS:,} opening square brackets. Use fewer."
    if "|" in text and sum(map(_cells, _BLANK_LINE.split(text))) > MAX_CELLS:
        return f"This text's tables have over {MAX_CELLS:,} cells, empty ones too. Use fewer."
    if "]:" in text and _reused(text) > MAX_REUSED:
        return "This text could repeat a very long link too often. Write links as [words](address)."
    return None


def _cells(paragraph: str) -> int:
    """A short row is filled out with empty cells, so each line counts as the table's full width."""
    cells = width = 0
    for line in paragraph.split("\n"):
        if "|" in line and _TABLE_RULE.fullmatch(line):
            width = max(width, len(_DASHES.findall(line)))
        cells += width
    return cells


def _reused(text: str) -> int:
    """The most that `[name]` links could add: each is replaced by its `[name]: address "title"`."""
    definitions = (
        definition
        for paragraph in _BLANK_LINE.split(text)
        for definition in _definitions(paragraph.partition("]:")[2])
    )
    return text.count("[") * max(map(len, definitions), default=0)


def _definitions(rest: str) -> list[str]:
    # Only a title can carry a definition on past the start of the next one.
    return [rest] if re.search(r"""\s["'(]""", rest) else rest.split("\n")
