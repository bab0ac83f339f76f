"""The numbers that Word shows before a list's items. Left to itself, mammoth counts each from 1."""

import io
import re
from collections import defaultdict
from typing import cast
from zipfile import ZipFile

from lxml import etree

_W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_DOCUMENT, _NUMBERING = "word/document.xml", "word/numbering.xml"
_MARK = "\ufdd0"  # a code that no text has, put on each side of a number
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def with_numbers_marked(docx: bytes) -> bytes:
    """The document, with each item's number written at the start of its text."""
    with ZipFile(io.BytesIO(docx)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    if not {_DOCUMENT, _NUMBERING} <= parts.keys():
        return docx
    parser = etree.XMLParser(resolve_entities=False)
    document = etree.fromstring(parts[_DOCUMENT], parser)
    _mark(document, etree.fromstring(parts[_NUMBERING], parser))
    parts[_DOCUMENT] = etree.tostring(document)
    with ZipFile(marked := io.BytesIO(), "w") as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return marked.getvalue()


def with_numbers_placed(html: str) -> str:
    """A marked number becomes its item's value. A letter, or a heading's number, is text."""
    html = re.sub(rf"<li>{_MARK}(\d+){_MARK}", r'<li value="\1">', html)
    html = html.replace(f"<li>{_MARK}", f'<li value="-">{_MARK}')  # Markdown has no lettered lists
    return re.sub(rf"{_MARK}(\w*){_MARK}", r"\1. ", html)


def _mark(document: etree._Element, numbering: etree._Element) -> None:
    # Several lists may share one count, and each may set it to a number where it begins.
    lists = {_text(each, "@w:numId"): each for each in _all(numbering, "w:num")}
    kinds = {_text(each, "@w:abstractNumId"): each for each in _all(numbering, "w:abstractNum")}
    styled = {
        _text(level, "w:pStyle/@w:val"): (key, _text(level, "@w:ilvl"))
        for key, each in reversed(lists.items())
        for level in _all(kinds[_text(each, "w:abstractNumId/@w:val")], "w:lvl[w:pStyle]")
    }
    counts, begun = defaultdict[str, dict[int, int]](dict), set[tuple[str, int]]()
    for settings in _all(document, "//w:p/w:pPr[not(w:rPr/w:del)]"):
        usual = styled.get(_text(settings, "w:pStyle/@w:val"), ("", ""))
        key = _text(settings, "w:numPr/w:numId/@w:val") or usual[0]
        depth = int(_text(settings, "w:numPr/w:ilvl/@w:val") or usual[1] or 0)
        if key not in lists:
            continue
        kind = _text(lists[key], "w:abstractNumId/@w:val")
        level = f"w:lvl[@w:ilvl={depth}]"
        restart = _text(lists[key], f"w:lvlOverride[@w:ilvl={depth}]/w:startOverride/@w:val")
        if depth in counts[kind] and ((key, depth) in begun or not restart):
            number = counts[kind][depth] + 1
        else:
            number = int(restart or _text(kinds[kind], f"{level}/w:start/@w:val") or 1)
        begun.add((key, depth))
        counts[kind] = {at: n for at, n in counts[kind].items() if at < depth} | {depth: number}
        if label := _label(number, _text(kinds[kind], f"{level}/w:numFmt/@w:val")):
            settings.addnext(run := etree.Element(f"{{{_W}}}r"))
            etree.SubElement(run, f"{{{_W}}}t").text = _MARK + label + _MARK


def _label(number: int, style: str) -> str:
    if style.endswith("Letter"):
        label = chr(ord("a") + (number - 1) % 26)
    elif style.endswith("Roman") and number < 40:
        label = "x" * (number // 10) + _ROMAN[number % 10]
    else:
        label = "" if style in ("", "bullet", "none") else str(number)
    return label.upper() if style.startswith("upper") else label


def _all(element: etree._Element, path: str) -> list[etree._Element]:
    return cast("list[etree._Element]", element.xpath(path, namespaces={"w": _W}))


def _text(element: etree._Element, path: str) -> str:
    return str(element.xpath(f"string({path})", namespaces={"w": _W}))
