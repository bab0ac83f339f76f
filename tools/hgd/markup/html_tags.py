"""Telling HTML from a `<placeholder>`, and tidying it into what Markdown can express."""

import html
import re
import warnings
from functools import lru_cache

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning

from hgd.markup.limits import MAX_CELLS, TooCostly, require_convertible
from hgd.markup.source import WARNING_LABEL
from hgd_schemas.text import tidy

TAG = re.compile(
    r"<(?P<end>/?)(?P<name>[a-zA-Z][\w-]*(?::\w+)?)"
    r"""(?P<rest>(?:[\s/](?>(?:"[^"]*"|[^<>])*))?)>"""
)
COMMENT = r"<!--(?>(?s:(?!<!--|-->).)*)-->"
EMPTY_TAGS = {"br", "col", "hr", "img", "wbr"}
CONTAINERS = {"address", "article", "aside", "center", "details", "div", "figure", "footer"} | {
    "dd", "dl", "figcaption", "header", "main", "nav", "p", "section", "summary",
}  # fmt: skip
BLOCKS = CONTAINERS | {"blockquote", "dt", "hr", "li", "ol", "pre", "table", "ul"} | {
    f"h{level}" for level in range(1, 7)
}  # fmt: skip

_ANY_ANGLE = re.compile(rf"{COMMENT}|(?i:<!doctype|<\?xml|<!\[(?:end)?if)[^<>]*>|{TAG.pattern}|<")
_ATTRIBUTE = re.compile(r"""[a-zA-Z]{2}(=\S| ?= ?["'])""")
_OFTEN_UNCLOSED = {"b", "dd", "dt", "em", "i", "li", "p", "strong", "td", "th", "tr"}
_EMPHASIS = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "cite": "em", "var": "em"}
_EMPHASIS |= {"s": "del", "strike": "del", "del": "del"}
_MEDIA = {"img", "audio", "video", "iframe", "embed", "object"}
_TABLE_PARTS = {"thead", "tbody", "tfoot", "tr", "td", "th", "caption"}
_KEPT = {
    *BLOCKS,
    *_EMPHASIS,
    *_MEDIA,
    *_TABLE_PARTS,
    "a",
    "code",
    "kbd",
    "q",
    "source",
    "sub",
    "sup",
}
_WARNING_CLASS = re.compile(r"(?i)\b(?:(content|trigger)[-_]?(warning|note)s?|cw)\b")
_WARNING_START = re.compile(rf"(?i)\W*(?:{WARNING_LABEL}|cw|tw)\b[\s:!–—-]*")
_LONGEST_WARNING = 500


def is_markup(tag: re.Match[str], text: str) -> bool:
    """`<time>` is a placeholder, unless it has attributes or the text goes on to close it."""
    name, rest = tag["name"].lower(), tag["rest"].strip()
    if tag["end"] or _ATTRIBUTE.search(rest) or rest == "/":
        return True
    is_closed = _last_closings(text).get(name, -1) >= tag.end()
    return is_closed or (name in EMPTY_TAGS | _OFTEN_UNCLOSED and not rest)


@lru_cache(maxsize=4)
def _last_closings(text: str) -> dict[str, int]:
    return {found[1].lower(): found.start() for found in re.finditer(r"</([\w:-]+)\s*>", text)}


def plain_text(markup: str) -> str:
    """One line of text, from a title or a name that may hold tags and entities."""

    def shown(tag: re.Match[str]) -> str:
        return " " * (tag["name"] in ("br", "p")) if is_markup(tag, markup) else tag[0]

    return tidy(unescaped(TAG.sub(shown, markup)))


def unescaped(text: str) -> str:
    # Left to itself, `html.unescape` finds ¬ in `cut&notch`.
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)


def is_warning(element: str) -> bool:
    """Whether an element is a content warning's box, and nothing more."""
    outermost = BeautifulSoup(element, "html.parser").find(True)
    return isinstance(outermost, Tag) and _is_warning(outermost)


def parse(markup: str) -> BeautifulSoup:
    """A tree of only the tags that matter, in which each line break is a newline."""

    def kept(tag: re.Match[str]) -> str:
        if not tag["name"]:  # a comment, or the `<` of `x<y`
            return "&lt;" if tag[0] == "<" else ""
        if tag["name"].lower() in ("html", "head", "body", "font"):
            return ""
        return tag[0] if is_markup(tag, markup) else html.escape(tag[0], quote=False)

    require_convertible(markup)
    markup = re.sub(r"(?i)<br\b[^<>]*>[ \t]*\n?", "\n", _ANY_ANGLE.sub(kept, markup))
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(
            f"<div>{markup}", "lxml", preserve_whitespace_tags={"[document]", "body"}
        )
    for unseen in soup.find_all(["script", "style", "svg", "template"]):
        unseen.extract()
    for tag in soup.find_all(_is_warning):
        _spell_out_warning(tag)
    for tag in soup.find_all(True):
        _simplify(tag)
    soup.smooth()
    return soup


def _is_warning(tag: Tag) -> bool:
    names = f"{tag.get('id', '')} {tag.get('class', '')}"
    is_labelled = "warning" in names.lower() and _WARNING_START.match(tag.get_text())
    is_marked = is_labelled or _WARNING_CLASS.search(names)
    return bool(is_marked) and tag.name != "details" and len(tag.get_text()) < _LONGEST_WARNING


def _spell_out_warning(tag: Tag) -> None:
    """However a box was styled, leave the one line that `lift_warning` looks for."""
    for block in tag.find_all(BLOCKS):
        block.insert_before("\n\n")
        block.insert_after("\n\n")
    text = tag.get_text()
    label = _WARNING_START.match(text)
    lines = [tidy(line).strip("! ") for line in text[label.end() if label else 0 :].split("\n\n")]
    # The box's own instructions make no sense once the warning is shown another way.
    notes = [line for line in lines if line and not re.match(r"(?i)(\w+ )?scroll", line)]
    tag.name, tag.string = "p", f"Content warning: {'; '.join(notes)}"


def _simplify(tag: Tag) -> None:
    tag.name = _EMPHASIS.get(tag.name, {"tt": "code", "samp": "code"}.get(tag.name, tag.name))
    before = tag.previous_sibling
    is_awkward = tag.name in _EMPHASIS and (tag.find_parent(tag.name) or tag.find(BLOCKS))
    if is_awkward or tag.name not in _KEPT:
        tag.unwrap()
    elif tag.name in {*_EMPHASIS, "code"} and isinstance(before, Tag) and before.name == tag.name:
        before.append(tag)  # `**a****b**` would not be read as two
        tag.unwrap()
    elif tag.name == "code" and "\n" in tag.get_text().strip() and not tag.find_parent("pre"):
        tag.name = "pre"
    elif tag.name == "caption" and (table := tag.find_parent("table")):
        tag.name = "p"
        table.insert_before(tag)
    elif tag.name in ("ul", "ol") and tag.parent and tag.parent.name in ("ul", "ol"):
        if item := tag.find_previous_sibling("li"):
            item.append(tag)
    elif tag.name == "table":
        _fill_spanned_cells(tag)
    elif tag.name in CONTAINERS:
        tag.name = "div"


def _fill_spanned_cells(table: Tag) -> None:
    """Markdown has no merged cells, so empty ones keep the others in their columns."""
    covered: set[tuple[int, int]] = set()
    rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    for y, row in enumerate(rows):
        x = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while (y, x) in covered:
                cell.insert_before(Tag(name=cell.name))
                x += 1
            down, across = (_span(cell, way) for way in ("rowspan", "colspan"))
            covered |= {(y + dy, x + dx) for dy in range(down) for dx in range(across)}
            if len(covered) > MAX_CELLS:
                raise TooCostly(f"A table has over {MAX_CELLS:,} cells.")
            x += 1


def _span(cell: Tag, way: str) -> int:
    typed = str(cell.get(way, ""))
    return int(typed) if re.fullmatch(r"[1-9]\d?", typed) else 1
