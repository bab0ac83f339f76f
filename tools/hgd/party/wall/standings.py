"""The wall's one list of people, with all of each one's points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hgd_schemas.text import name_key
from hgd_tracker.days import BOARDS, Board, Totals

_FITS = 28  # characters of a name, in two lines


@dataclass(frozen=True)
class Row:
    label: str
    totals: Totals
    leads: tuple[Board, ...]


def rows_of(people: Sequence[Totals]) -> list[Row]:
    """Those with the most points in all come first. Each board still has its own leaders."""
    best = {b: max((e.points[b] for e in people if b in e.points), default=0) for b in BOARDS}
    labels = told_apart(each.name for each in people)
    ranked = sorted(people, key=lambda each: (-sum(each.points.values()), name_key(each.name)))
    return [
        Row(labels[each.name], each, tuple(b for b in each.points if each.points[b] == best[b] > 0))
        for each in ranked
    ]


def told_apart(names: Iterable[str]) -> dict[str, str]:
    """A name that is too long keeps its beginning, and the place where it differs from the rest."""
    ordered, labels, half = sorted(names), {}, _FITS // 2 - 1
    for n, name in enumerate(ordered):
        if len(name) <= _FITS:
            labels[name] = name
            continue
        neighbours = ordered[max(n - 1, 0) : n] + ordered[n + 1 : n + 2]
        alike = max((_alike_for(name, other) for other in neighbours), default=0)
        if alike < _FITS - 1:
            labels[name] = f"{name[: _FITS - 1]}…"
        else:
            start = alike - half // 2
            more = "…" * (len(name) > start + half)
            labels[name] = f"{name[:half]}…{name[start : start + half]}{more}"
    return labels


def _alike_for(name: str, other: str) -> int:
    return next((n for n in range(len(name)) if name[: n + 1] != other[: n + 1]), len(name))
