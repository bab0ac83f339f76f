"""A WordPress export as XML. The usual flaws are mended, but a missing end is refused."""

import re
from pathlib import Path

from lxml import etree

from hgd.files import MAX_IMPORT, UnknownEncoding, decode, read_bytes
from hgd.importers.items import without_control_codes
from hgd_schemas.errors import BadInput

Element = etree._Element

_HOW_TO_EXPORT = "In WordPress, choose Tools, then Export, and give the .xml file."
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']((?!utf|UTF)[\w-]+)""")
_CDATA = re.compile(r"(?s)(<!\[CDATA\[.*?(?:\]\]>|\Z))")
_AMPERSAND = re.compile(r"&(?:#(\d{1,7});|#x([0-9a-fA-F]{1,6});|(?!(?:amp|lt|gt|quot|apos);))")
_PREFIX = re.compile(r"[<\s](?!xml)([A-Za-z]\w*):[A-Za-z]")


def read_channel(path: Path, encoding: str | None = None) -> Element:
    """The element that holds the blog. Nothing outside `<rss>` is read, and so no DTD."""
    text = without_control_codes(_decoded(read_bytes(path, MAX_IMPORT), encoding))
    opening, end = re.search(r"<rss\b[^>]*", text), text.rfind("</rss>")
    if not opening:
        raise BadInput(f"{path.name} is not a WordPress export. {_HOW_TO_EXPORT}")
    if end < 0:
        raise BadInput(f"{path.name} is cut short, so nothing was imported. Export it again.")
    lines_before = "\n" * text.count("\n", 0, opening.start())
    xml = lines_before + _repaired(opening[0], text[opening.end() : end])
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    try:
        channel = etree.fromstring(xml.encode(errors="replace"), parser).find("channel")
    except etree.XMLSyntaxError as error:
        message = f"{path.name} is damaged, so nothing was imported: {error.msg}. Export it again."
        raise BadInput(message) from None
    if channel is None or all(
        channel.find(mark) is None for mark in ("{*}wxr_version", "item/{*}post_type")
    ):
        raise BadInput(f"{path.name} is a feed, not a WordPress export. {_HOW_TO_EXPORT}")
    return channel


def field(element: Element, name: str) -> str:
    """A child's text, whatever namespace this version of WordPress put it in."""
    child = element.find(name)
    return _text(element.find(f"{{*}}{name}") if child is None else child).strip()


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


def _decoded(data: bytes, encoding: str | None) -> str:
    if 0 not in data[:4]:  # in UTF-16, zeros are not stray
        data = data.replace(b"\0", b"")
    if not encoding and (declared := _DECLARED_ENCODING.search(data[:200])):
        is_latin = re.fullmatch(rb"(?i)iso-8859-1|latin-?1|(us-)?ascii|windows-1252", declared[1])
        encoding = None if is_latin else declared[1].decode()  # Latin is often really UTF-8
    try:
        return decode(data, encoding)
    except UnknownEncoding as problem:
        if data.startswith((b"PK", b"\x1f\x8b")):
            raise BadInput("This file is compressed. Unpack it, and give the .xml file.") from None
        if b"<rss" in data and b"</rss>" not in data:  # cut in the middle of a letter
            return data.decode(errors="replace")
        raise BadInput(f"{problem} Or name its encoding with --encoding.") from None


def _repaired(opening: str, inside: str) -> str:
    """The document with every prefix declared, and every doubtful `&` as plain text."""
    parts = _CDATA.split(inside)
    parts[::2] = [_AMPERSAND.sub(_ampersand, part) for part in parts[::2]]
    used = {prefix for part in parts[::2] for prefix in _PREFIX.findall(part)}
    missing = sorted(used - set(re.findall(r"xmlns:(\w+)", opening)))
    declarations = "".join(
        f' xmlns:{prefix}="urn:{prefix}"' for prefix in missing if prefix.isascii()
    )
    return "".join([opening, declarations, *parts, "</rss>"])


def _ampersand(found: re.Match[str]) -> str:
    if found[0] == "&":
        return "&amp;"
    code = int(found[1]) if found[1] else int(found[2], 16)
    is_letter = 0x20 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0xFFFF < code <= 0x10FFFF
    return found[0] if is_letter or code in (9, 10, 13) else ""
