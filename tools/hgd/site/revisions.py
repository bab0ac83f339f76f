"""A game's versions, and what changed between them word by word."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, pairwise, takewhile
from typing import Literal

from hgd.archive.documents import trim_blank_lines
from hgd.files import read_text
from hgd.site.items import SiteItem
from hgd.slugs import slug_for
from hgd_schemas.records import Game, Revision

# Comparing takes quadratic time, so a longer text is first cut up where both versions agree.
_MOST_COMPARED = 1_000
_NEARBY = 5

Run = tuple[bool, list[str], list[str]]  # whether they are the same, the old parts and the new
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


def versions_near(versions: list[Version], shown: Version) -> list[Version]:
    """The first, the current one, and a few on either side. The game's own page lists them all."""
    at = next(position for position, each in enumerate(versions) if each is shown)
    near = range(max(at - _NEARBY, 0), min(at + _NEARBY + 1, len(versions)))
    return [versions[position] for position in sorted({0, *near, len(versions) - 1})]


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


def _runs(before: list[str], after: list[str]) -> Iterator[Run]:
    """Both texts in order, as runs that are the same and runs that differ, in turn."""
    for is_same, group in groupby(_compared(before, after), key=lambda run: run[0]):
        runs = list(group)
        removed = [part for _, parts, _ in runs for part in parts]
        added = [part for _, _, parts in runs for part in parts]
        if removed or added:
            yield is_same, removed, added


def _compared(before: list[str], after: list[str], depth: int = 3) -> Iterator[Run]:
    if max(len(before), len(after)) <= _MOST_COMPARED:
        for tag, i1, i2, j1, j2 in SequenceMatcher(None, before, after).get_opcodes():
            yield tag == "equal", before[i1:i2], after[j1:j2]
        return
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    if start or end:
        yield from [(True, before[:start], after[:start])] * bool(start)
        yield from _compared(
            before[start : len(before) - end], after[start : len(after) - end], depth
        )
        yield from [(True, before[-end:], after[-end:])] * bool(end)
    elif depth and (anchors := _anchors(before, after)):
        for (i1, j1), (i2, j2) in pairwise([(0, 0), *anchors, (len(before), len(after))]):
            yield from _compared(before[i1:i2], after[j1:j2], depth - 1)
    elif len(before) == len(after):
        yield from ((old == new, [old], [new]) for old, new in zip(before, after, strict=True))
    else:
        yield False, before, after


def _shared_start(before: list[str], after: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, before, after)))


def _anchors(before: list[str], after: list[str]) -> list[tuple[int, int]]:
    """The places of parts that each text has just once: the most that are in the same order."""
    in_before, in_after = Counter(before), Counter(after)
    places = {part: j for j, part in enumerate(after) if in_before[part] == in_after[part] == 1}
    ends: list[int] = []  # the lowest place in `after` at which a chain of each length can end
    lengths = []
    for i, part in enumerate(before):
        if (j := places.get(part)) is not None:
            length = bisect_left(ends, j)
            ends[length : length + 1] = [j]
            lengths.append((length, i, j))
    chain: list[tuple[int, int]] = []
    for length, i, j in reversed(lengths):
        if length == len(ends) - len(chain) - 1:
            chain.append((i, j))
    return chain[::-1]
