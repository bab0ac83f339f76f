"""Characters that no font can draw. Typst would print a box for each, and say nothing."""

import io
import json
import unicodedata
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pypdf import PageObject, PdfReader

from hgd.zine.typesetting import typeset
from hgd_schemas.text import printable

_EXAMPLES = 8
_MISSING_GLYPH = b"\0\0"


def made_printable(contents: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """A zine's contents with a name in brackets for each such character, and warnings of where."""
    contents = _with_texts(contents, printable)
    missing = _missing(_characters(contents))
    places = [(f"“{game['title']}”", game) for game in contents["games"]]
    places.append(("the cover, contents or scores", contents | {"games": []}))
    warnings = [
        _warning(place, sorted(found))
        for place, part in places
        if (found := missing & _characters(part))
    ]
    stand_ins = {ord(char): _stand_in(char) for char in missing}
    return _with_texts(contents, lambda text: text.translate(stand_ins)), warnings


def _missing(characters: set[str]) -> set[str]:
    """Found by trying: each is set on a page of its own, and the pages are read back."""
    tried = sorted(char for char in characters if not char.isascii() and char != "\xad")
    if not tried:
        return set()
    with TemporaryDirectory() as folder:
        pdf = typeset({"characters": tried}, Path(folder), "glyphs.typ")
    pages = PdfReader(io.BytesIO(pdf)).pages
    return {char for char, page in zip(tried, pages, strict=True) if _has_missing_glyph(page)}


def _has_missing_glyph(page: PageObject) -> bool:
    contents = page.get_contents()
    operations = [] if contents is None else contents.operations
    shown = [operands[0] for operands, operator in operations if operator in (b"Tj", b"TJ")]
    parts = [part for each in shown for part in (each if isinstance(each, list) else [each])]
    return any(getattr(part, "original_bytes", b"") == _MISSING_GLYPH for part in parts)


def _stand_in(char: str) -> str:
    name = unicodedata.name(char, "") if unicodedata.category(char) == "So" else ""
    return f"[{name.lower() or _code_point(char)}]"


def _code_point(char: str) -> str:
    return f"U+{ord(char):04X}"


def _warning(place: str, characters: list[str]) -> str:
    listed = ", ".join(f"{char} ({_code_point(char)})" for char in characters[:_EXAMPLES])
    more = f" and {len(characters) - _EXAMPLES} more" if characters[_EXAMPLES:] else ""
    return (
        f"No font on this computer can show {listed}{more}, in {place}. The zine has a name in "
        f"brackets instead, such as {_stand_in(characters[0])}. Install a font that has it."
    )


def _characters(data: object) -> set[str]:
    return set(json.dumps(data, ensure_ascii=False))


def _with_texts(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: _with_texts(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_texts(each, change) for each in data]
    return change(data) if isinstance(data, str) else data
