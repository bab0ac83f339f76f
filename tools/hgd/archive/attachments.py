"""Checks on the files in a record's own folder."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import PIL

from hgd.archive.contents import Record
from hgd.archive.findings import Finding
from hgd.archive.pictures import images
from hgd.archive.pictures.images import (
    has_location,
    is_picture,
    may_be_brought,
    open_picture,
    pictures_among,
)
from hgd.cache import Cache
from hgd.files import MAX_PICTURE, read_bytes, read_text
from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import local_pictures
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import did_you_mean

PLAYTEST_RESULTS = "playtest.json"

_IGNORED = (
    "This file would be ignored. A record's folder holds PNG, JPEG, WebP and GIF pictures, "
    "and <version>.md for each of a game's `revisions` but the last."
)
_LOCATED = (
    "This picture says where it was taken, which anyone could read in the repository. "
    "Run `hgd check --fix` to strip that, or export it without its location."
)


def attachment_findings(record: Record[Writing]) -> Iterator[Finding]:
    document, meta = record.document, record.meta
    pictures = pictures_among(record.attachments)
    yield from _text_findings(record, pictures, record.body, document.file, document.body_line)
    if reason := why_too_costly("\n\n".join(each.text for each in meta.comments)):
        yield document.finding(("comments",), reason)
    earlier = _earlier_versions(record)
    has_engine = isinstance(meta, Game) and meta.engine
    yield from _picture_findings(document.file.removesuffix(".md"), pictures)
    for name, path in record.attachments.items():
        file = f"{document.file.removesuffix('.md')}/{name}"
        try:
            if name in earlier:
                yield from _text_findings(record, pictures, read_text(path), file, 1)
            elif name not in pictures and not (name == PLAYTEST_RESULTS and has_engine):
                yield Finding(file, 1, _IGNORED)
        except (BadInput, OSError) as problem:
            yield Finding(file, 1, str(problem))


def _earlier_versions(record: Record[Writing]) -> set[str]:
    if not isinstance(record.meta, Game):
        return set()
    texts = {name for name in record.attachments if name.endswith(".md")}
    if texts and not record.meta.revisions and "revisions" in record.document.parsed.data:
        return texts  # the list has an error of its own, so there is no telling which it means
    return {f"{each.version}.md" for each in record.meta.revisions[:-1]}


def _picture_findings(folder: str, pictures: Mapping[str, Path]) -> Iterator[Finding]:
    """Decoding is most of the cost of checking an archive of photos, so each is decoded once."""
    if not pictures:
        return
    cache = Cache(Path(folder), images, PIL)
    for name, path in pictures.items():
        try:
            key = hashlib.sha256(read_bytes(path, MAX_PICTURE)).hexdigest() + path.suffix
            if (is_located := cache.get(key)) is None:
                is_located = has_location(open_picture(path))
        except (BadInput, OSError) as problem:
            yield Finding(f"{folder}/{name}", 1, str(problem))
            continue
        cache.keep(key, is_located)
        if is_located:
            yield Finding(f"{folder}/{name}", 1, _LOCATED)
    cache.save()


def _text_findings(
    record: Record[Writing], pictures: Collection[str], text: str, file: str, first_line: int
) -> Iterator[Finding]:
    if reason := why_too_costly(text):
        yield Finding(file, first_line, reason)
    for name, line in local_pictures(text, record.slug):
        if name not in pictures:
            folder = record.document.file.removesuffix(".md")
            hint = did_you_mean(name, pictures) or f" Put it in {folder}/."
            if may_be_brought(name) and not is_picture(name):
                hint = f" Browsers do not show that kind. Save it as a JPEG in {folder}/."
            yield Finding(file, first_line + line, f"There is no picture `{name}`.{hint}")
