"""Changing a record's fields. Only their lines are rewritten, so the file keeps its look."""

import io
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from hgd.archive.contents import Record
from hgd.archive.documents import trim_blank_lines
from hgd.archive.drafts import Draft, record_text
from hgd.archive.yaml.reader import parse_yaml
from hgd.files import read_text
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Revision, Writing
from hgd_schemas.times import date_of
from hgd_schemas.yaml_text import editor, laid_out


def edited(
    record: Record[Writing],
    fields: Mapping[str, object] = {},
    *,
    body: str | None = None,
    append: Mapping[str, Sequence[object]] = {},
) -> Draft:
    """The record with fields set (or removed, by an empty value), and items added to lists."""
    yaml = with_fields(record.document.yaml, fields)
    for key, items in append.items():
        yaml = _with_items(yaml, key, items) if items else yaml
    text = record_text(yaml, record.body if body is None else body)
    return Draft("games" if isinstance(record.meta, Game) else "posts", record.meta.title, text)


def revised(game: Record[Game], rules: str, note: str, version: str | None, today: date) -> Draft:
    """The game with new rules, and its present ones kept as an earlier revision."""
    if trim_blank_lines(rules) == game.body:
        raise BadInput("These are the same rules as before, so there is nothing to revise.")
    earlier = game.meta.revisions or (Revision(version="1", date=date_of(game.meta.date)),)
    last = earlier[-1]
    kept = game.attachments.get(f"{last.version}.md")
    if kept and trim_blank_lines(read_text(kept)) != game.body:
        raise BadInput(f"{kept} already exists.")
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
    draft = edited(game, body=rules, append={"revisions": added})
    return replace(draft, earlier={last.version: game.body})


def with_fields(yaml: str, fields: Mapping[str, object]) -> str:
    for key, value in fields.items():
        yaml = _with_field(yaml, key, value)
    return yaml


def _version_after(version: str) -> str:
    """2 → 3, 0.9 → 0.10, beta → beta 2."""
    found = re.fullmatch(r"(.*?)([0-9]+)", version)
    return f"{found[1]}{int(found[2]) + 1}" if found else f"{version} 2"


def _with_field(yaml: str, key: str, value: object) -> str:
    return _rewritten(yaml, key, lambda _: laid_out({key: value}))


def _with_items(yaml: str, key: str, items: Sequence[object]) -> str:
    def extended(lines: str) -> object:
        block: dict[str, Any] = editor().load(lines.replace("\xa0", " ")) or {key: None}
        spelled = next(iter(block))
        block[spelled] = block[spelled] or []
        block[spelled].extend(map(laid_out, items))
        return block

    return _rewritten(yaml, key, extended)


def _rewritten(yaml: str, key: str, rewrite: Callable[[str], object]) -> str:
    """The YAML with one field's lines replaced. A field that it lacks goes at the end."""
    lines = yaml.removesuffix("\n").split("\n")
    places = parse_yaml(yaml, "").lines.items()
    starts = {place[0]: line - 1 for place, line in places if len(place) == 1}
    start = starts.get(key, starts.get(key.removesuffix("s"), len(lines)))
    end = min([len(lines), *(line for line in starts.values() if line > start)])
    while end > start and re.match(r"\s*$|#", lines[end - 1]):  # these belong to the next field
        end -= 1
    written = io.StringIO()
    if block := rewrite("\n".join(lines[start:end])):
        editor().dump(block, written)
    first = lines[min(starts.values(), default=0)]
    indent = first[: len(first) - len(first.lstrip(" "))]
    new = [indent + line for line in written.getvalue().split("\n")[:-1]]
    return "\n".join([*lines[:start], *new, *lines[end:], ""])
