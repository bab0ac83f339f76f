"""Checks on the files in a record's own folder."""

from collections.abc import Collection, Iterator
from pathlib import Path

from hgd.archive.contents import Record
from hgd.archive.findings import Finding
from hgd.archive.pictures import (
    has_location,
    is_picture,
    may_be_brought,
    open_picture,
    pictures_among,
)
from hgd.files import read_text
from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import local_pictures
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import did_you_mean

PLAYTEST_RESULTS = "playtest.json"


def attachment_findings(record: Record[Writing]) -> Iterator[Finding]:
    document, meta = record.document, record.meta
    pictures = pictures_among(record.attachments)
    yield from _text_findings(record, pictures, record.body, document.file, document.body_line)
    if reason := why_too_costly("\n\n".join(each.text for each in meta.comments)):
        yield document.finding(("comments",), reason)
    earlier = (
        {f"{each.version}.md" for each in meta.revisions[:-1]} if isinstance(meta, Game) else ()
    )
    for name, path in record.attachments.items():
        file = f"{document.file.removesuffix('.md')}/{name}"
        try:
            if name in earlier:
                yield from _text_findings(record, pictures, read_text(path), file, 1)
            else:
                yield from _check_file(record, file, path)
        except (BadInput, OSError) as problem:
            yield Finding(file, 1, str(problem))


def _check_file(record: Record[Writing], file: str, path: Path) -> Iterator[Finding]:
    game = record.meta if isinstance(record.meta, Game) else None
    if is_picture(path.name):
        if has_location(open_picture(path)):
            message = (
                "This picture says where it was taken. The site leaves that out, "
                "but anyone can read it in the repository. Export it without its location."
            )
            yield Finding(file, 1, message, "advice")
    elif not (game and game.engine and path.name == PLAYTEST_RESULTS):
        raise BadInput(
            "This file would be ignored. A record's folder holds PNG, JPEG, WebP and GIF pictures, "
            "and <version>.md for each of a game's `revisions` but the last."
        )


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
