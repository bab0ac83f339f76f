"""Putting a file's hours into the tracker: what is new is added, and what differs is reported."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from hgd.hours.importing import Hours, nth_id
from hgd.hours.matching import clock_key, clock_of, match_rows
from hgd.hours.rows import Source
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, tidy
from hgd_tracker.catalog import Catalog
from hgd_tracker.database import writing
from hgd_tracker.entries import Entry, new_id
from hgd_tracker.tracker import Tracker

# A file that leaves these blank is not asking to erase them: a published log always does.
_FILLED_IN = ("note", "companions", "game_id")
_FLAG_COLUMNS = {
    "sketch": {"sketch"},
    "own": {"own"},
    "with_others": {"with", "players", "with_others"},
}
_WORDS = {"at": "time", "own": "own game", "with_others": "with others", "game_id": "game id"}


@dataclass(frozen=True)
class Difference:
    place: str
    stored: Entry
    changes: dict[str, Any]  # the file's values, by the entry's field

    @property
    def text(self) -> str:
        return "; ".join(
            f"{_WORDS.get(name, name)}: {_shown(value)} in the file, "
            f"{_shown(getattr(self.stored, name))} in the database"
            for name, value in self.changes.items()
        )


@dataclass
class Merge:
    new: list[Entry] = field(default_factory=list)
    taken: list[Difference] = field(default_factory=list)
    left: list[Difference] = field(default_factory=list)
    # A new row's place, and an imported entry of that very time that the file no longer has.
    perhaps_replaced: list[tuple[str, Entry]] = field(default_factory=list)


def merge_hours(
    tracker: Tracker, hours: Hours, source: str, *, update: bool = False, dry_run: bool = False
) -> Merge:
    """Add new entries and fill in blanks, as one step to undo. `update` takes other changes too."""
    store = tracker.store
    with writing(store.db):
        kept = {entry.id: entry for entry in store.entries()}
        stored = kept | {entry.id: entry for entry in store.entries(state="deleted")}
        for row in (e for e in hours.entries if hours.sources[e.id].has_id and e.id in stored):
            _refuse_anothers_id(row, stored[row.id], tracker)
        matched = match_rows(hours, stored, tracker.catalog)
        merge, changed = Merge(), []
        for row in hours.entries:
            if (entry := matched.get(row.id)) and entry.id in kept:
                changes = dict(_changes(row, entry, hours, tracker.catalog))
                taken = {k: v for k, v in changes.items() if update or _fills_a_blank(entry, k)}
                left = {k: v for k, v in changes.items() if k not in taken}
                place = hours.sources[row.id].place
                if taken:
                    merge.taken.append(Difference(place, entry, taken))
                    changed.append(replace(entry, **taken))
                if left:
                    merge.left.append(Difference(place, entry, left))
        rows = [row for row in hours.entries if row.id not in matched]
        merge.new = list(_with_free_ids(rows, {*stored}))
        merge.perhaps_replaced = list(_perhaps_replaced(rows, hours, kept, matched))
        if not dry_run:
            store.save([*changed, *merge.new], f"importing {source}")
    return merge


def _refuse_anothers_id(row: Entry, known: Entry, tracker: Tracker) -> None:
    """Ids that were typed by hand (1, 2, 3) may be the same by accident."""
    is_typed = len(row.id) < len(new_id())
    if is_typed and known.at != row.at and name_key(known.game) != name_key(row.game):
        raise BadInput(
            f"The id `{row.id}` already belongs to {tracker.describe(known)}. "
            "Change it in the file, or leave it out. Nothing was imported."
        )


def _changes(row: Entry, entry: Entry, hours: Hours, catalog: Catalog) -> Iterator[tuple[str, Any]]:
    source = hours.sources[row.id]
    # Without an id, the row was found by these. If they differ, the entry was edited since.
    if source.has_id:
        if name_key(row.person) != name_key(entry.person):
            yield "person", row.person
        if catalog.game_key(replace(row, game_id=entry.game_id)) != catalog.game_key(entry) or (
            entry.game_id and name_key(row.game) != name_key(entry.game)
        ):
            yield "game", row.game
        if row.mode != entry.mode:
            yield "mode", row.mode
    yield from _moved(row, entry, source)
    for name in _FILLED_IN:
        if (value := getattr(row, name)) and _as_read(value) != _as_read(getattr(entry, name)):
            yield name, value
    for name, columns in _FLAG_COLUMNS.items():
        is_stated = hours.columns is None or columns & hours.columns
        if is_stated and getattr(row, name) != getattr(entry, name):
            yield name, getattr(row, name)
            if name == "with_others" and entry.companions:
                yield "companions", ()


def _moved(row: Entry, entry: Entry, source: Source) -> Iterator[tuple[str, Any]]:
    is_same_clock = clock_of(row) == clock_of(entry)
    is_meant = source.has_offset if is_same_clock else source.has_id
    if row.at != entry.at and is_meant:
        yield "at", row.at
    if row.day != entry.day and source.has_id:
        yield "day", row.day


def _as_read(value: str | tuple[str, ...]) -> object:
    """Without what a spreadsheet changes unasked: kinds of space, and how accents are stored."""
    return tidy(value) if isinstance(value, str) else set(map(name_key, value))


def _fills_a_blank(entry: Entry, name: str) -> bool:
    # Naming companions for a play that was alone would change its score.
    is_blank = name in _FILLED_IN and not getattr(entry, name)
    return is_blank and (name != "companions" or entry.with_others)


def _with_free_ids(rows: list[Entry], stored: set[str]) -> Iterator[Entry]:
    """Rows in one minute are numbered in the file's order, which may have changed since."""
    taken, tried = stored | {row.id for row in rows}, dict[str, int]()
    for row in rows:
        if row.id in stored:
            natural_id = row.natural_id
            while row.id in taken:
                tried[natural_id] = tried.get(natural_id, 0) + 1
                row = replace(row, id=nth_id(natural_id, tried[natural_id]))
            taken.add(row.id)
        yield row


def _perhaps_replaced(
    rows: list[Entry], hours: Hours, kept: dict[str, Entry], matched: dict[str, Entry]
) -> Iterator[tuple[str, Entry]]:
    found = {entry.id for entry in matched.values()}
    unfound = {clock_key(entry): entry for entry in kept.values() if entry.id not in found}
    for row in rows:
        earlier = unfound.pop(clock_key(row), None)
        if earlier and earlier.id == earlier.natural_id:
            yield hours.sources[row.id].place, earlier


def _shown(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case datetime():
            return value.isoformat(" ", "minutes")
        case "" | ():
            return "none"
        case tuple():
            return ", ".join(value)
    text = " ".join(str(value).split())
    return f"“{text[:80]}{'…' if text[80:] else ''}”"
