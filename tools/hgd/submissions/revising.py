"""New rules for a game. The old ones are kept, and so is the look of its file."""

import io
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

from hgd.archive.checks import check_writing
from hgd.archive.contents import Archive, Record
from hgd.archive.documents import trim_blank_lines
from hgd.archive.findings import BadRecords, errors_in
from hgd.archive.loading import read_record
from hgd.files import read_text, require_readable, write_whole
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Revision
from hgd_schemas.times import date_of
from hgd_schemas.yaml_text import editor, laid_out


def revise(
    archive: Archive, game: Record[Game], rules: str, note: str, version: str | None, today: date
) -> tuple[Record[Game], Path]:
    """Returns the game as it now stands, and the file that has its previous rules."""
    if trim_blank_lines(rules) == game.body:
        raise BadInput("These are the same rules as before, so there is nothing to revise.")
    earlier = game.meta.revisions or (Revision(version="1", date=date_of(game.meta.date)),)
    last = earlier[-1]
    added: list[dict[str, object]] = [] if game.meta.revisions else [dict(last)]
    added.append(
        {
            "version": version or _version_after(last.version),
            # Its designer's today may be ahead of ours.
            "date": max([today, *(each.date for each in earlier if each.date)]),
            "note": note,
            "options": last.options,
        }
    )
    path = archive.root / game.document.file
    text = f"{_head_with(added, game, read_text(path))}\n\n{trim_blank_lines(rules)}\n"
    require_readable(text)
    revised = replace(read_record(Game, game.document.file, text), attachments=game.attachments)
    if errors := errors_in(check_writing(revised, archive)):
        raise BadRecords(errors)
    kept = path.with_suffix("") / f"{last.version}.md"
    if not kept.exists() or trim_blank_lines(read_text(kept)) != game.body:
        write_whole(kept, f"{game.body}\n", overwrite=False)
    write_whole(path, text.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else text)
    return revised, kept


def _version_after(version: str) -> str:
    """2 → 3, 0.9 → 0.10, beta → beta 2."""
    found = re.fullmatch(r"(.*?)([0-9]+)", version)
    return f"{found[1]}{int(found[2]) + 1}" if found else f"{version} 2"


def _head_with(revisions: list[dict[str, object]], game: Record[Game], text: str) -> str:
    """The file up to its second `---`. Only the lines of `revisions:` pass through a writer."""
    document = game.document
    lines = text.split("\n")
    closing = document.yaml_line - 1 + document.yaml.count("\n")
    starts = {key[0]: line - 1 for key, line in document.parsed.lines.items() if len(key) == 1}
    start = starts.get("revisions", closing)
    end = min([closing, *(line for line in starts.values() if line > start)])
    while end > start and re.match(r"\s*$|#", lines[end - 1]):  # these belong to the next field
        end -= 1
    block = editor().load("\n".join(lines[start:end]).replace("\xa0", " ")) or {"revisions": None}
    key = next(iter(block))
    block[key] = block[key] or []
    block[key].extend(map(laid_out, revisions))
    editor().dump(block, written := io.StringIO())
    indent = re.match(" *", lines[min(starts.values())])
    new = [(indent[0] if indent else "") + line for line in written.getvalue().splitlines()]
    return "\n".join([*lines[:start], *new, *lines[end : closing + 1]])
