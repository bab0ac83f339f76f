"""A title is part of its game: an hour shows it only while that game is published."""

from dataclasses import replace

from hgd.archive.memory import Memory, mark
from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry, day_of

UNPUBLISHED = "an unpublished game"


def as_shown(entry: Entry, catalog: Catalog, memory: Memory) -> Entry:
    """The entry under its game's present title, or under none."""
    game_id = entry.game_id or _once_called(entry, catalog, memory)
    if not game_id:
        return entry
    entry = replace(entry, game_id=game_id)
    slug = catalog.slug_of(entry) or _sent_without_id(entry, catalog, memory)
    return replace(entry, game=catalog.games[slug].title if slug else UNPUBLISHED)


def _sent_without_id(entry: Entry, catalog: Catalog, memory: Memory) -> str | None:
    """The game of an entry that had lost its title by the time that a form or email brought it."""
    fact = memory.facts.get(f"entry/{entry.id}")
    theirs = catalog.without_ids.get(name_key(entry.person), ())
    titles = (title for title in theirs if fact and mark(title) in fact.titles)
    return next((catalog.slug_of(replace(entry, game=title)) for title in titles), None)


def _once_called(entry: Entry, catalog: Catalog, memory: Memory) -> str:
    """The id of the game that an entry named, if that has since been retitled or removed."""
    if not memory.facts or catalog.slug_of(entry):
        return ""
    # A slug is meant only in its own spelling, while a mark is the same for any.
    is_slug = entry.game == entry.game.lower()
    by_slug = memory.ids_by_file.get(mark(f"content/games/{entry.game}.md"), "") * is_slug
    meant = []
    for id_ in {*memory.ids_by_title.get(mark(entry.game), ()), by_slug} - {""}:
        fact = memory.facts[f"writing/{id_}"]
        # Once a game has gone, its title is free again: it may be that of any other game.
        is_gone = not catalog.slug_of(replace(entry, game_id=id_))
        is_free = is_gone and entry.day > max(fact.made, fact.at or fact.made).date()
        is_free = is_free and id_ != by_slug
        if not is_free and fact.at and day_of(fact.at) <= entry.day:
            meant.append(id_)
    return meant[0] if len(meant) == 1 else ""
