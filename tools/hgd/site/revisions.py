"""A game's versions, and what changed between them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, pairwise, takewhile
from typing import Literal

from markdown_it.token import Token

from hgd.archive.documents import trim_blank_lines
from hgd.files import read_text
from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import address_of, new_parser
from hgd.site.items import SiteItem
from hgd.slugs import slug_for
from hgd_schemas.records import Game, Revision

# Comparing takes quadratic time, so a longer text is first cut up where both versions agree.
_MOST_COMPARED = 1_000
_NEARBY = 5
_PARSER = new_parser()
_SENTENCE = re.compile(r".+?(?:[.!?](?= )|。\n?|\n)")
_WORD = re.compile(r"[^\S\n]*+\S+|\n")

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
    """Each run of lines that a reader would see differ, as spans kept, removed and added."""
    return [
        _joined(_sentence_spans(removed, added))
        for is_same, removed, added in _runs(_shown_lines(old), _shown_lines(new))
        if not is_same
    ]


def _shown_lines(text: str) -> list[str]:
    """A step's number is left out, or one new step would change all those after it."""
    lines, row = [], []
    for block in [] if why_too_costly(text) else _PARSER.parse(text):
        if block.type == "list_item_open" and "value" in block.attrs:
            row.append(f"{block.info}. ")
        elif block.type in ("th_close", "td_close"):
            row.append(" · ")
        elif block.type in ("tr_close", "paragraph_close", "heading_close") or block.tag == "code":
            lines += "".join([*row, block.content]).removesuffix(" · ").split("\n")
            row = []
        else:
            row += map(_shown, block.children or [])
    return [line.strip() for line in lines or text.split("\n") if line.strip()]


def _shown(token: Token) -> str:
    if token.type == "image":
        return f"[Picture: {address_of(token)}]"
    return "\n" if token.type.endswith("break") else token.content


def _sentence_spans(old: list[str], new: list[str]) -> Iterator[Span]:
    before, after = (
        _SENTENCE.findall("".join(f" {line}\n" for line in lines)) for lines in (old, new)
    )
    for is_same, removed, added in _runs(before, after):
        if is_same:
            yield "same", "".join(added)
        else:
            for pair in _pairs(removed, added):
                yield from _word_spans(*pair)


def _pairs(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Each sentence with the nearby one that it became. Those between them go together."""
    old_start = new_start = 0
    for i, sentence in enumerate(old):
        near = range(new_start, min(new_start + i - old_start + _NEARBY, len(new)))[-2 * _NEARBY :]
        if (j := next((j for j in near if _are_alike(sentence, new[j])), None)) is not None:
            yield "".join(old[old_start:i]), "".join(new[new_start:j])
            yield sentence, new[j]
            old_start, new_start = i + 1, j + 1
    yield "".join(old[old_start:]), "".join(new[new_start:])


def _word_spans(old: str, new: str) -> Iterator[Span]:
    """Sentences that were rewritten are shown whole, so that each can still be read."""
    runs = _runs(_WORD.findall(old), _WORD.findall(new))
    for is_same, removed, added in runs if _are_alike(old, new) else [(False, [old], [new])]:
        if not is_same:
            yield "del", "".join(removed)
        yield "same" if is_same else "ins", "".join(added)


def _are_alike(old: str, new: str) -> bool:
    """Whether half of the words are kept, and in runs that are longer than chance would leave."""
    before, after = old.split(), new.split()
    kept = [len(words) for is_same, words, _ in _runs(before, after) if is_same]
    return 2 * sum(kept) >= max(len(before), len(after)) and sum(kept) >= 2 * len(kept) - 2


def _joined(spans: Iterable[Span]) -> list[Span]:
    groups = groupby((span for span in spans if span[1]), key=lambda span: span[0])
    *rest, (kind, last) = [(kind, "".join(words for _, words in group)) for kind, group in groups]
    return [*rest, (kind, last.rstrip())] if last.strip() else rest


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
