"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import os
import re
import secrets
from pathlib import Path

from hgd_schemas.errors import BadInput

MB = 1024 * 1024
MAX_RECORD = 1 * MB
MAX_PICTURE = 5 * MB
MAX_IMPORT = 200 * MB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc3-\xd7][\x80-\x90\xa1-\xbf]|\xe2\x80[\x80-\xbf]")
# What Cyrillic, Japanese, Mac or DOS text turns into when it is read as Windows-1252.
_GARBLED = re.compile("[À-ÿ]{4}|[a-z][À-ÖØ-ÞŒŠŽŸ‚„†‡ˆ‰]|[a-z][¡¢£¤¥”•˜][a-z]|ƒ|\ufffd")


class UnknownEncoding(BadInput):
    """The bytes are not text in any encoding that can be told without asking."""


def read_bytes(path: Path | str, limit: int) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123  (making a Path takes as long as reading a record)
        size = os.fstat(file.fileno()).st_size
        # A pipe reports no size, so it is read up to the limit instead.
        data = b"" if size > limit else file.read(size or limit + 1)
    require_size(max(size, len(data)), limit)
    return data


def require_size(size: int, limit: int) -> None:
    if size > limit:
        raise BadInput(f"This file is over the limit of {limit // MB} MB.")


def read_text(path: Path | str, limit: int = MAX_RECORD, encoding: str | None = None) -> str:
    return decode(read_bytes(path, limit), encoding)


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with plain newlines, from UTF-8, UTF-16 or Windows-1252."""
    try:
        text = data.decode(encoding or _marked_encoding(data))
    except UnicodeDecodeError as error:
        if encoding or error.encoding != "utf-8":
            message = f"This file is not whole {error.encoding} text. Save it as UTF-8."
            raise UnknownEncoding(message) from None
        text = _windows_text(data, error.start)
    except LookupError:
        raise BadInput(f"`{encoding}` is not an encoding, as cp1251 or mac-roman is.") from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise UnknownEncoding("This is not a text file. Save it as plain text, in UTF-8.")
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def require_readable(text: str) -> None:
    """Refuse to write a record that could not be read back."""
    if len(text.encode(errors="replace")) > MAX_RECORD:
        raise BadInput(f"A record may be up to {MAX_RECORD // MB} MB.")
    if re.search("[\0\ud800-\udfff]", text):
        raise BadInput("This has bytes in it that are not text. Type that part again.")


def write_whole(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    """Write so that an interruption leaves either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        if not overwrite and os.path.lexists(path):
            raise BadInput(f"{path} already exists.")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _marked_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:4].count(0) == 2:  # UTF-16 with no mark: every other byte of Latin text is zero
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _windows_text(data: bytes, first_odd_byte: int) -> str:
    text = data.decode("cp1252", errors="replace")
    if data.startswith(codecs.BOM_UTF8) or _UTF8_LETTER.search(data) or _GARBLED.search(text):
        line = data.count(b"\n", 0, first_odd_byte) + 1
        raise UnknownEncoding(
            f"The encoding of line {line} is neither UTF-8 nor Windows-1252, or is a mix of them. "
            "Save the file as UTF-8."
        )
    return text
