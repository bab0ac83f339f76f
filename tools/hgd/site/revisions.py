"""A game's versions, and what changed between them word by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from hgd.archive.documents import trim_blank_lines
from hgd.files import read_text
from hgd.site.items import SiteItem
from hgd.slugs import slug_for
from hgd_schemas.records import Game, Revision

# Comparing takes quadratic time, so a longer rewrite is shown as one removal and one addition.
_MOST_COMPARED = 3_000

Span = tuple[Literal["same", "del", "ins"], str]


@dataclass(frozen=True)
class Version:
    revision: Revision
    address: str
    text: str | None  # None if it was not kept


def versions_of(game: SiteItem[Game]) -> list[Version]:
    versions, taken = [], set[str]()
    for revision in game.meta.revisions:
        kept = game.record.attachments.get(f"{revision.version}.md")
        text = trim_blank_lines(read_text(kept)) if kept else None
        if revision is game.meta.revisions[-1]:
            text = game.record.body
        taken.add(slug := slug_for(revision.version, taken, "version"))
        versions.append(Version(revision, f"{game.address}revisions/{slug}/", text))
    return versions


def changed_passages(old: str, new: str) -> list[list[Span]]:
    """Each run of lines that differs, as spans of words kept, removed and added."""
    before, after = ([line for line in text.split("\n") if line.strip()] for text in (old, new))
    return [
        list(_word_spans("\n".join(removed), "\n".join(added)))
        for is_same, removed, added in _runs(before, after)
        if not is_same
    ]


def _word_spans(old: str, new: str) -> Iterator[Span]:
    before, after = (re.findall(r"\s*\S+", f" {text}") for text in (old, new))
    for is_same, removed, added in _runs(before, after):
        if is_same:
            yield "same", "".join(added)
            continue
        if removed:
            yield "del", "".join(removed)
        if added:
            yield "ins", "".join(added)


def _runs(before: list[str], after: list[str]) -> Iterator[tuple[bool, list[str], list[str]]]:
    if max(len(before), len(after)) > _MOST_COMPARED:
        yield before == after, before, after
        return
    for tag, i1, i2, j1, j2 in SequenceMatcher(None, before, after).get_opcodes():
        yield tag == "equal", before[i1:i2], after[j1:j2]
