"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import os
import re
import secrets
import unicodedata
from pathlib import Path

from hgd_schemas.errors import BadInput

MB = 1024 * 1024
MAX_RECORD = 1 * MB
MAX_PICTURE = 5 * MB
MAX_IMPORT = 100 * MB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc3-\xd7][\x80-\x90\xa1-\xbf]|\xe2\x80[\x80-\xbf]")
# What Polish, Cyrillic, Japanese, Mac or DOS text turns into when it is read as Windows-1252.
_GARBLED = re.compile(
    "[À-ÿ]{4}|[a-z][À-ÖØ-ÞŒŠŽŸ‚„†‡ˆ‰]|[a-z][¡¢£¤¥”•˜][a-z]|[A-Za-z][³¹¿][a-z]|ƒ|\ufffd"
)
_NEIGHBOURS = ("cp1250", "cp1251", "cp1254", "mac-roman")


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
    except (LookupError, ValueError):
        raise BadInput(f"`{encoding}` is not an encoding, as cp1251 or mac-roman is.") from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise UnknownEncoding("This is not a text file. Save it as plain text, in UTF-8.")
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def guessed_encoding(data: bytes) -> str | None:
    """What to tell the reader if `decode` had to guess: nothing in such a file says which it is."""
    try:
        data.decode(_marked_encoding(data))
    except UnicodeDecodeError as error:
        word = _word_at(data, error.start)
        read = word.decode("cp1252", errors="replace")
        return f"This is not UTF-8, so it is read as Windows-1252: “{read}”.{_other_readings(word)}"
    return None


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
            f"Save the file as UTF-8.{_other_readings(_word_at(data, first_odd_byte))}"
        )
    return text


def _word_at(data: bytes, position: int) -> bytes:
    before = re.split(rb"[^\w\x80-\xff]", data[max(position - 20, 0) : position])[-1]
    return before + re.split(rb"[^\w\x80-\xff]", data[position : position + 20])[0]


def _other_readings(word: bytes) -> str:
    first: dict[str, str] = {}
    for encoding in ("cp1252", *_NEIGHBOURS):
        first.setdefault(word.decode(encoding, errors="replace"), encoding)
    others = [
        f"“{read}” in {encoding}"
        for read, encoding in first.items()
        if encoding != "cp1252" and _is_in_one_alphabet(read)
    ]
    return f" It could be {' or '.join(others)}." if others else ""


def _is_in_one_alphabet(word: str) -> bool:
    return word.isalpha() and len({unicodedata.name(each, "?").split()[0] for each in word}) == 1
