"""A Word document as Markdown, with its pictures."""

import hashlib
import io
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from zipfile import ZipFile

from hgd.files import require_small_unpacked
from hgd.importers.word_numbers import with_numbers_marked, with_numbers_placed
from hgd.markup.html_tags import plain_text
from hgd.markup.html_to_markdown import to_markdown
from hgd_schemas.errors import BadInput

SUFFIX = ".docx"

_STYLES = "p[style-name='Title'] => h1:fresh"
_PICTURES = {"image/png": "png", "image/jpeg": "jpg", "image/gif": "gif", "image/webp": "webp"}
_MARGIN = re.compile(r"word/(header|footer|comment)(?:s|\d*)\.xml")
_BACK_FROM_FOOTNOTE = re.compile(r' <a href="#(?:foot|end)note-ref-\d+">↑</a>')


@dataclass
class Rules:
    text: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)  # by the text's name for each
    left_out: list[str] = field(default_factory=list)  # a sentence for each thing


def read_word(data: bytes) -> Rules:
    import mammoth  # slow to import, and seldom needed

    rules = Rules()

    def attach(picture: Any) -> dict[str, str]:
        if picture.content_type not in _PICTURES:
            rules.left_out.append("A picture is not a PNG, JPEG, WebP or GIF, and was left out.")
            return {"src": ""}
        with picture.open() as opened:
            content = opened.read()
        # Named for its bytes, so that a revision never replaces an earlier version's picture.
        digest = hashlib.sha256(content).hexdigest()[:8]
        name = f"picture-{digest}.{_PICTURES[picture.content_type]}"
        rules.pictures[name] = content
        return {"src": name}

    try:
        require_small_unpacked(data)
        html = mammoth.convert_to_html(
            io.BytesIO(with_numbers_marked(data)),
            style_map=_STYLES,
            convert_image=mammoth.images.img_element(attach),
        )
        rules.left_out += _margins(data)
    except BadInput:
        raise
    except Exception:  # mammoth has no error of its own for a damaged file
        raise BadInput("This is not a whole .docx. Save it again, with no password.") from None
    for message in html.messages:
        if part := re.match(r"An unrecognised element was ignored: .*?(\w+)$", message.message):
            rules.left_out.append(f"A part that Word calls `{part[1]}` was left out.")
    rules.text = to_markdown(with_numbers_placed(_BACK_FROM_FOOTNOTE.sub("", html.value)))
    return rules


def _margins(data: bytes) -> Iterator[str]:
    """What is written around the page, which mammoth passes over in silence."""
    with ZipFile(io.BytesIO(data)) as packed:
        for part in filter(None, map(_MARGIN.fullmatch, packed.namelist())):
            xml = packed.read(part[0]).decode(errors="replace").replace("</w:p>", " ")
            if words := textwrap.shorten(plain_text(re.sub("<[^<>]*>", "", xml)), 70):
                yield f"A {part[1]} was left out: “{words}”"
