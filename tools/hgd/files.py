"""Reading files as people save them, and writing files whole or not at all."""

import io
import os
import re
import secrets
from pathlib import Path

from hgd_schemas.errors import BadInput

MB = 1024 * 1024
MAX_RECORD = 1 * MB
MAX_PICTURE = 5 * MB
MAX_IMPORT = 100 * MB

_NOT_TEXT = "This is not a text file. Save it as plain text, in UTF-8."
_ODD_WORD = re.compile(r"\w{0,20}[^\0-\x7f][\w’]{0,20}")


class UnknownEncoding(BadInput):
    """The bytes are not text in any one encoding."""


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


def require_small_unpacked(data: bytes) -> None:
    """Word's and Excel's files are zips, which can unpack to a thousand times their size."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > MAX_IMPORT:
            raise BadInput(f"This file is over {MAX_IMPORT // MB} MB when unpacked.")


def read_text(path: Path | str, limit: int = MAX_RECORD, encoding: str | None = None) -> str:
    return decode(read_bytes(path, limit), encoding)


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with plain newlines."""
    encoding = encoding or _encoding_of(data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"Line {line} is not {encoding} text, so the file is damaged or mixes encodings."
        raise UnknownEncoding(f"{message} Save it as UTF-8.") from None
    except (LookupError, ValueError):
        raise BadInput(f"`{encoding}` is not an encoding, as cp1251 or mac-roman is.") from None
    if "\0" in text:
        raise UnknownEncoding(_NOT_TEXT)
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def guessed_encoding(data: bytes) -> str | None:
    """What to tell the reader of a file that is not Unicode: nothing in it says what it is."""
    encoding = _encoding_of(data)
    if encoding.lower().startswith("utf") or not (word := _ODD_WORD.search(decode(data, encoding))):
        return None
    return f"This is not UTF-8, so it is read as {encoding}: “{word[0]}”."


def _encoding_of(data: bytes) -> str:
    # Sound UTF-8 needs no guess, and chardet misjudges it when it holds control codes.
    if b"\0" not in data and data.decode(errors="replace").encode() == data:
        return "UTF-8"
    import chardet

    # Plain English lines say nothing of the encoding, and would outvote a name such as Dvořák.
    lines = (line for line in data.splitlines() if not line.isascii())
    odd = data if b"\0" in data else b"\n".join(lines)
    found = chardet.detect(odd, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(odd))
    if not found["encoding"]:
        raise UnknownEncoding(_NOT_TEXT)
    return found["encoding"]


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
    except BaseException as problem:
        partial.unlink(missing_ok=True)
        if isinstance(problem, OSError):  # or it would name the partial file
            raise OSError(problem.errno, problem.strerror, str(path)) from None
        raise


def write_scratch(path: str, content: bytes) -> None:
    """For a folder that is thrown away after a failure. A build writes thousands of these."""
    os.makedirs(os.path.dirname(path), exist_ok=True)  # noqa: PTH103, PTH120  (a Path is slow)
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(content)
