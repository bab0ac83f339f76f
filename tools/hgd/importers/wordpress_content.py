"""A WordPress post's text, with what is kept apart from it: footnotes, and its featured picture."""

import html
import json
import re
from contextlib import suppress

from hgd.importers import shortcodes
from hgd.importers.shortcodes import Library
from hgd.importers.wxr import Element, encoded, field

_MARKER = re.compile(r"""(?s)<sup\b[^<>]*\bdata-fn=["']([^"'<>]*)["'][^<>]*>.{0,400}?</sup>""")
_PLACE_OF_FOOTNOTES = re.compile(r"<!-- wp:footnotes\b[^<>]*/-->")
_BLOCK_WITH_NO_TEXT = re.compile(r"<!-- wp:(?!block |footnotes )([\w/-]+) [^<>]*/-->")
_BACKGROUND = re.compile(
    r"""<\w[^<>]*background-image: ?url\((?:['"]|&quot;)?([^\s()'"<>]+?)(?:['"]|&quot;)?\)[^<>]*>"""
)
_PICTURE = re.compile(r"""(?i)<img\b(?![^<>]*(?:smiley|emoji))[^<>]*?\ssrc=["']?(data:)?""")


def whole_content(item: Element, library: Library, remarks: list[str]) -> str:
    """The post as HTML. Whatever cannot come over as it was is added to `remarks`."""
    kept = filter(len, item.iterchildren("{*}postmeta"))
    custom = {field(each, "meta_key"): field(each, "meta_value") for each in kept}
    content = _with_footnotes(encoded(item, "content"), custom.get("footnotes", ""), remarks)
    if names := sorted(set(_BLOCK_WITH_NO_TEXT.findall(content))):
        listed = ", ".join(names[:5]) + ", …" * bool(names[5:])
        remarks.append(f"Blocks that have no text in the export were left out: {listed}.")
    content = shortcodes.as_html(content, field(item, "post_id"), library, remarks)
    content = _BACKGROUND.sub(r'\g<0><p><img src="\1"></p>', content)  # as in a cover block
    if (featured := custom.get("_thumbnail_id", "")) not in ("", "0", "-1"):
        if not (picture := library.attachments.get(featured)):
            remarks.append("Its featured picture is not in the export, and was left out.")
        elif html.escape(picture.address) not in content:
            content += f"\n\n<p>{picture.as_html()}</p>"
    for is_embedded in set(_PICTURE.findall(content)):
        remarks.append(
            "A picture that is stored inside its text was left out."
            if is_embedded
            else "Its pictures are not in the export, so each is now a link to the old blog."
        )
    return content


def _with_footnotes(content: str, stored: str, remarks: list[str]) -> str:
    notes = _footnotes(stored)
    numbers = {name: number for number, name in enumerate(notes, 1)}

    def marker(found: re.Match[str]) -> str:
        if found[1] not in numbers:
            remarks.append("A footnote's text is not in the export, and was left out.")
            return ""
        return f"<sup>{numbers[found[1]]}</sup>"

    content = _MARKER.sub(marker, content)
    listed = "".join(f"<p><sup>{numbers[name]}</sup> {text}</p>" for name, text in notes.items())
    content, placed = _PLACE_OF_FOOTNOTES.subn(lambda _: listed, content, count=1)
    return content if placed or not listed else f"{content}\n\n{listed}"


def _footnotes(stored: str) -> dict[str, str]:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        return {str(note["id"]): str(note["content"]) for note in json.loads(stored)}
    return {}
