"""Things that may well be slips, but may not be. Advice never fails a check."""

from collections import Counter
from collections.abc import Iterator

from hgd.archive.contents import Archive, Record
from hgd.archive.findings import Finding
from hgd.archive.titles import UNPUBLISHED
from hgd_schemas.names import may_be_two
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import name_key
from hgd_tracker.entries import day_of

_SHORTEST_COMPARED = 4


def repeated_titles(archive: Archive) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for game in sorted(archive.games.values(), key=lambda g: (archive.instant_of(g.meta), g.slug)):
        if (other := first.setdefault(name_key(game.meta.title), game.slug)) != game.slug:
            message = (
                f"`{other}` has this title too. If it is the same game, make this a revision of it."
            )
            yield game.document.finding(("title",), message, "advice")


def similar_names(archive: Archive) -> Iterator[Finding]:
    """A name one letter away from one that is used at least as often."""
    named = [(record, name) for record in archive.writings for name in record.meta.creators]
    uses = Counter(name_key(name) for _, name in named)
    seen: dict[tuple[int, str], str] = {}
    for record, name in sorted(named, key=lambda pair: -uses[name_key(pair[1])]):
        key = name_key(name)
        if not uses.pop(key, 0) or len(key) < _SHORTEST_COMPARED:
            continue
        # With one letter blanked out, or a blank put in, near names become equal.
        blanked = [(at, key[:at] + key[at + n :]) for at in range(len(key) + 1) for n in (0, 1)]
        if known := next((seen[each] for each in blanked if each in seen), None):
            message = f"“{name}” is one letter from “{known}”. If that is one person, use one name."
            yield record.document.finding((_credit_field(record),), message, "advice")
        for each in blanked:
            seen.setdefault(each, name)


def names_run_together(record: Record[Writing]) -> Iterator[Finding]:
    name, field = record.meta.creators[0], _credit_field(record)
    if may_be_two(name) and (field, 0) not in record.document.parsed.lines:
        message = f"“{name}” is read as one name. For two people, write `{field}: [One, Other]`."
        yield record.document.finding((field,), message, "advice")


def left_out_of_event(record: Record[Writing], archive: Archive) -> Iterator[Finding]:
    if not record.meta.event and (event := archive.catalog.event_on(day_of(record.meta.date))):
        message = f"This is an event's day. To score in it, add the line `event: {event}`."
        yield record.document.finding(("date",), message, "advice")


def near_misses_in_logs(archive: Archive) -> Iterator[Finding]:
    for log in archive.logs:
        for position, entry in enumerate(log.meta.entries):
            is_typed = entry.mode == "play" and not entry.game_id
            if is_typed and (slug := archive.catalog.near_miss(entry.game)):
                message = f"`{entry.game}` is not in the catalog. Did you mean `{slug}`?"
                yield log.document.finding(("entries", position, "game"), message, "advice")


def unpublished_titles(archive: Archive) -> Iterator[Finding]:
    hidden = {entry.id for entry in archive.catalog.published if entry.game == UNPUBLISHED}
    for log in archive.logs if hidden else ():
        for position, entry in enumerate(archive.entries_of(log)):
            if entry.id in hidden and entry.game != UNPUBLISHED:
                message = "This game is not published. `hgd check --fix` takes its title out."
                yield log.document.finding(("entries", position, "game"), message, "advice")


def _credit_field(record: Record[Writing]) -> str:
    return "designers" if isinstance(record.meta, Game) else "authors"
