"""A WordPress export as XML. The usual flaws are mended, but a missing end is refused."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import cast

from lxml import etree

from hgd.files import MAX_IMPORT, MB, decode, guessed_encoding, read_bytes
from hgd_schemas.errors import BadInput

Element = etree._Element

MAX_ELEMENTS = 2_000_000
# Plugins' fields are most of a large export, so the others are let go as they are read.
CUSTOM_FIELDS = ("footnotes", "_thumbnail_id")

_HOW_TO_EXPORT = "In WordPress, choose Tools, then Export, and give the .xml file."
# Exports say UTF-8 or Latin-1 whatever they really are, so only other claims are believed.
_DECLARED_ENCODING = re.compile(
    rb"""(?i)<\?xml[^>]*encoding=["']"""
    rb"(?!utf|iso-8859-1\b|latin-?1|(?:us-)?ascii|windows-1252)([\w-]+)"
)
_CONTROL_CODES = re.compile(rb"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]|\xef\xbf[\xbe\xbf]")
_AMPERSAND = re.compile(rb"&(?:#(\d{1,7});|#x([0-9a-fA-F]{1,6});|(?!(?:amp|lt|gt|quot|apos);))")
_PREFIX = re.compile(rb"[<\s](?!xml)([A-Za-z]\w*):[A-Za-z]")
_LINE_BREAKS = bytes.maketrans(b"\v\f", b"\n\n")  # as word processors write them


def read_export(path: Path, encoding: str | None = None) -> tuple[Element, str | None]:
    """The element that holds the blog, and any guess at its encoding.

    Nothing outside `<rss>` is read, and so no DTD. It is all done in bytes, because a single emoji
    makes a Python string take four bytes for every letter.
    """
    data, guess = _as_utf8(read_bytes(path, MAX_IMPORT), encoding)
    data = _CONTROL_CODES.sub(b"", data).translate(_LINE_BREAKS).replace(b"\r\r\n", b"\n")
    opening, end = re.search(rb"<rss\b[^>]*", data), data.rfind(b"</rss>")
    if not opening:
        raise BadInput(f"{path.name} is not a WordPress export. {_HOW_TO_EXPORT}")
    if end < 0:
        raise BadInput(f"{path.name} is cut short, so nothing was imported. Export it again.")
    try:
        channel = _parsed(_repaired(data, opening, end)).find("channel")
    except etree.XMLSyntaxError as error:
        message = f"{path.name} is damaged, so nothing was imported: {error.msg}. Export it again."
        raise BadInput(message) from None
    if channel is None or all(
        channel.find(mark) is None for mark in ("{*}wxr_version", "item/{*}post_type")
    ):
        raise BadInput(f"{path.name} is a feed, not a WordPress export. {_HOW_TO_EXPORT}")
    return channel, guess


def field(element: Element, name: str) -> str:
    """A child's text, whatever namespace this version of WordPress put it in."""
    children = chain(element.iterchildren(name), element.iterchildren(f"{{*}}{name}"))
    return _text(next(children, None)).strip()


def encoded(item: Element, kind: str) -> str:
    """An item's `content` or `excerpt`, which differ only in their namespace."""
    children = item.iterfind("{*}encoded")
    return _text(next((child for child in children if kind in str(child.tag)), None))


def _text(element: Element | None) -> str:
    if element is None:
        return ""
    # The oldest exports have HTML that is neither escaped nor in CDATA.
    inner = (etree.tostring(child, encoding="unicode") for child in element)
    return (element.text or "") + "".join(inner)


def _as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str | None]:
    if data.startswith((b"PK", b"\x1f\x8b")):
        raise BadInput("This file is compressed. Unpack it, and give the .xml file.")
    if b"<rss" in data and b"</rss>" not in data:  # it is cut short, perhaps within a letter
        return data, None
    if 0 not in data[:4]:  # in UTF-16, zeros are not stray
        data = data.replace(b"\0", b"")
    if not encoding and (declared := _DECLARED_ENCODING.search(data[:200])):
        encoding = declared[1].decode()
    recoded = decode(data, encoding).encode(errors="replace")
    return recoded, None if encoding else guessed_encoding(data)


def _repaired(data: bytes, opening: re.Match[bytes], end: int) -> bytearray:
    """The document with every prefix declared, and every doubtful `&` as plain text."""
    xml, used = bytearray(), set[bytes]()
    for markup, quoted in _markup_and_cdata(data, opening.end(), end):
        used.update(found[1] for found in _PREFIX.finditer(markup))
        xml += _AMPERSAND.sub(_ampersand, markup) + quoted
    missing = sorted(used - set(re.findall(rb"xmlns:(\w+)", opening[0])))
    declarations = b"".join(b' xmlns:%b="urn:%b"' % (prefix, prefix) for prefix in missing)
    xml[:0] = b"\n" * data.count(b"\n", 0, opening.start()) + opening[0] + declarations
    xml += b"</rss>"
    return xml


def _markup_and_cdata(data: bytes, at: int, end: int) -> Iterator[tuple[bytes, bytes]]:
    while (start := data.find(b"<![CDATA[", at, end)) >= 0:
        close = data.find(b"]]>", start, end)
        after = end if close < 0 else close + len(b"]]>")
        yield data[at:start], data[start:after]
        at = after
    yield data[at:end], b""


def _ampersand(found: re.Match[bytes]) -> bytes:
    if found[0] == b"&":
        return b"&amp;"
    code = int(found[1]) if found[1] else int(found[2], 16)
    is_letter = 0x20 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0xFFFF < code <= 0x10FFFF
    return found[0] if is_letter or code in (9, 10, 13) else b""


def _parsed(xml: bytearray) -> Element:
    parser = etree.XMLPullParser(resolve_entities=False, no_network=True, huge_tree=True)
    kept = 0
    for start in range(0, len(xml), MB):
        parser.feed(bytes(xml[start : start + MB]))
        for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
            kept += 1 + len(element.attrib)
            is_custom = element.tag.endswith(("}postmeta", "}commentmeta"))
            if is_custom and field(element, "meta_key") not in CUSTOM_FIELDS:
                kept -= len(element)
                element.clear()
        if kept > MAX_ELEMENTS:
            raise BadInput(f"This export has over {MAX_ELEMENTS:,} fields. Export it in parts.")
    root: Element = parser.close()
    return root
