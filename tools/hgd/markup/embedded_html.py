"""The HTML within a Markdown post, as Markdown. Code and `<placeholders>` are left as they are."""

import re
import textwrap
from collections import defaultdict

from hgd.markup import html_tags
from hgd.markup.html_tags import BLOCKS, COMMENT, CONTAINERS, EMPTY_TAGS, TAG
from hgd.markup.html_to_markdown import to_markdown
from hgd.markup.limits import require_convertible
from hgd.markup.source import WARNING_LABEL, masked, replace_in_prose

_COMMENT = re.compile(rf"(?m)^{COMMENT}[ \t]*\n|{COMMENT}")
_GAP = re.compile(r"\s*\n|[ \t]+")
_MARKDOWN_INSIDE = re.compile(r"\n[ \t]*\n|```|\A[^>]*markdown=")


def without_html(markdown: str) -> str:
    markdown = replace_in_prose(_COMMENT, _if_warning, markdown)
    return _converted(markdown) if TAG.search(markdown) else markdown


def _if_warning(comment: re.Match[str]) -> str:
    words = comment[0].strip()[len("<!--") : -len("-->")].strip()
    return f"\n{words}\n\n" if re.match(rf"(?i){WARNING_LABEL}:", words) else ""


def _converted(text: str) -> str:
    require_convertible(text)
    mask, closings, written, position = masked(text), _closings(text), "", 0
    while tag := TAG.search(mask, position):
        written += text[position : tag.start()]
        name, position = tag["name"].lower(), tag.end()
        if written.endswith("\\") or not html_tags.is_markup(tag, text):
            written += text[tag.start() : position]
        elif name == "br":
            is_in_table = written.rpartition("\n")[2].lstrip().startswith("|")
            written += " " if is_in_table else "\n" * (not re.match(r" *\n", text[position:]))
        else:
            closing = closings.get(tag.start())
            position = closing.end() if closing else position
            element = _element(name, tag, closing, text)
            if name in BLOCKS:
                written = f"{written.rstrip()}\n\n{element}".rstrip() + "\n\n"
                position = gap.end() if (gap := _GAP.match(text, position)) else position
            else:
                written += element
    return written + text[position:]


def _closings(text: str) -> dict[int, re.Match[str]]:
    """Each closing tag, by where the tag that it closes starts."""
    closings, still_open = {}, defaultdict[str, list[int]](list)
    for tag in TAG.finditer(text):
        name = tag["name"].lower()
        if not tag["end"] and name not in EMPTY_TAGS:
            still_open[name].append(tag.start())
        elif tag["end"] and still_open[name]:
            closings[still_open[name].pop()] = tag
    return closings


def _element(name: str, opening: re.Match[str], closing: re.Match[str] | None, text: str) -> str:
    whole = text[opening.start() : (closing or opening).end()]
    if whole.lower() in ("<b>", "<i>"):  # never closed, so more likely a placeholder
        return whole
    inside = text[opening.end() : closing.start()] if closing else ""
    if name in CONTAINERS and _MARKDOWN_INSIDE.search(whole) and not html_tags.is_warning(whole):
        return _converted(textwrap.dedent(inside)).strip()
    element = to_markdown(whole, holds_markdown=name not in BLOCKS)
    if name in BLOCKS:
        return element
    return " " * inside.startswith(" ") + element + " " * inside.endswith(" ")
