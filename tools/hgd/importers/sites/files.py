"""The files of a blog's folder that hold writing, and what is written in them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from hgd.files import read_text
from hgd.importers import front_matter
from hgd.importers.front_matter import Fields
from hgd.importers.items import without_control_codes
from hgd_schemas.errors import BadInput

MARKDOWN = {".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".mkdown"}
HTML = {".html", ".htm"}
OTHER_MARKUP = {".ad", ".adoc", ".asciidoc", ".org", ".pandoc", ".pdc", ".rst", ".textile"}
DATED_NAME = re.compile(r"(?P<day>\d{4}-\d\d?-\d\d?)[-_](?P<words>.*)")

_NOT_WRITING = re.compile(r"\..*|.*~|__MACOSX|_site|_includes|_layouts|node_modules")
# A setting has one word. "Draft: pick a card" is a rule.
_STRAY_FIELD = re.compile(
    r"(?im)^\W*(?:draft|published|headless|cascade)\W? *[:=](?! *\w+ \w)|\A#\+"
)
_BANNER = re.compile(r"\s*(?:-{3,}|\+{3,})(?!\s*(?:\w+ *[:=]|#|[-+]))")  # with no field after it


def walk(folder: Path) -> Iterator[Path]:
    """Every file, in order of name. A link to a folder counts as a file, and is not followed."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if _NOT_WRITING.fullmatch(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from walk(Path(entry.path))
        elif entry.is_symlink() or entry.is_file():
            yield Path(entry.path)


def is_writing(file: Path) -> bool:
    suffix, is_dated = file.suffix.lower(), bool(DATED_NAME.match(file.name))
    if suffix in MARKDOWN | OTHER_MARKUP:
        return True
    if file.is_symlink():
        return not suffix
    if is_dated and suffix in HTML and "_posts" in file.parts:
        return True
    # In `2015-04-01-Vol.2`, what looks like an extension is part of the title.
    return (suffix in {"", ".txt", *HTML} or is_dated) and has_fields(file)


def has_fields(file: Path) -> bool:
    with file.open("rb") as opened:
        start = opened.read(64).decode("ascii", errors="ignore").replace("\0", "")
    is_banner = file.suffix.lower() == ".txt" and _BANNER.match(start)
    return not is_banner and front_matter.has_front_matter(start.replace("\r", "\n"))


def text_of(file: Path, encoding: str | None = None) -> str:
    if file.is_symlink():
        raise BadInput("A symbolic link, which is not followed.")
    try:
        return without_control_codes(read_text(file, encoding=encoding))
    except OSError as problem:
        raise BadInput(f"It cannot be read: {problem.strerror}.") from None


def fields_and_body(text: str) -> tuple[Fields, str]:
    """For a file that needs no front matter to be published."""
    if front_matter.has_front_matter(text):
        return front_matter.split(text)
    return Fields({}), bare_text(text)


def bare_text(text: str) -> str:
    """The text of a file with no front matter, unless it may be marked as a draft."""
    if _STRAY_FIELD.search(text):
        raise BadInput("It seems to have front matter, in a form that cannot be read.")
    return text.strip("\n")
