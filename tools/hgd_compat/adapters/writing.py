"""The released ways of writing to an archive."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from hgd.archive.contents import Archive, Record
from hgd.archive.edits import revised
from hgd.archive.writer import ArchiveWriter
from hgd.submissions.composing import number_for
from hgd_schemas.records import Game


def next_number(answers: Mapping[str, Any], desk: ArchiveWriter, today: date) -> int | None:
    return number_for(answers, desk, today)


def revise(
    archive: Archive, game: Record[Game], rules: str, note: str, version: str | None, today: date
) -> tuple[Record[Game], Path]:
    writer, draft = ArchiveWriter(archive), revised(game, rules, note, version, today)
    (kept,) = draft.earlier
    record = writer.update(game, draft)
    return writer.archive.games[record.slug], record.attachments[f"{kept}.md"]
