"""The store and the catalog together: what every way of logging hours is a thin layer over."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.database import writing
from hgd_tracker.days import Day, build_day
from hgd_tracker.entries import Entry, can_claim, day_of, is_of, new_id
from hgd_tracker.store import State, Store

# An entry in one of these states overrules its published copy. An undone one never happened.
_KNOWN: tuple[State, ...] = ("kept", "deleted")


@dataclass(frozen=True)
class Tracker:
    """Logs and corrects entries in a store, and scores days against a catalog."""

    store: Store
    catalog: Catalog

    def day(self, day: date, person: str | None = None) -> Day:
        """Nobody's points depend on another's, so one person's day can be scored on its own."""
        with self.store.db.atomic():
            logged = self.logged_on(day, person)
            published = (entry for entry in self.catalog.published if entry.mode == "design")
            designs = self.not_yet_stored(
                entry for entry in published if is_of(entry.person, person)
            )
            plays = {(e.person, e.game, e.game_id): e for e in logged if e.mode == "play"}
            for play in plays.values():
                designs += self._designs_of(play)
        return build_day(day, self.catalog, logged, designs, person)

    def logged_on(self, day: date, person: str | None = None) -> list[Entry]:
        """A day's entries from the database and from published logs, each of them once."""
        published = (e for e in self.catalog.published if e.day == day and is_of(e.person, person))
        stored = self.store.entries_of(person, day) if person else self.store.entries(day)
        return stored + self.not_yet_stored(published)

    def default_day(self, today: date, person: str | None = None) -> date:
        """Today if anything happened on it, or else the latest day on which anything did."""
        stored = self.store.latest_day(person)
        days = self.catalog.days() | ({stored} if stored else set())
        for day in (today, *sorted(days, reverse=True)):
            if self.day(day, person).people:
                return day
        return today

    def not_yet_stored(self, entries: Iterable[Entry]) -> list[Entry]:
        """The entries that the database has not met, by id or, for those without, by content."""
        facts: dict[date, set[tuple[object, ...]]] = {}

        def is_stored(entry: Entry) -> bool:
            if self.store.get(entry.id, _KNOWN):
                return True
            if entry.id != entry.natural_id:
                return False
            if entry.day not in facts:
                stored = (e for state in _KNOWN for e in self.store.entries(entry.day, state))
                facts[entry.day] = set(map(self.facts_of, stored))
            return self.facts_of(entry) in facts[entry.day]

        return [entry for entry in entries if not is_stored(entry)]

    def log(self, entry: Entry, *, for_everyone: bool = False) -> list[Entry]:
        """Keep an entry. `for_everyone` adds the same play for each of its companions."""
        entry = self._with_catalog_facts(entry.checked())
        entries = [entry]
        if for_everyone:
            entries += [as_companion(entry, name) for name in entry.companions]
        # Saved last, so that the entry that was typed is the one called `last`.
        self.store.save(entries[::-1], f"logging {self.describe(entry)}")
        return entries

    def edit(self, entry: Entry) -> Entry:
        entry = entry.checked()
        self.store.save([entry], f"editing {self.describe(entry)}")
        return entry

    def delete(self, entry: Entry) -> None:
        self.store.save([entry], f"deleting {self.describe(entry)}", "deleted")

    def restore(self, entry: Entry) -> None:
        self.store.save([entry], f"restoring {self.describe(entry)}")

    def bring_in(self, entries: Sequence[Entry], source: str, *, dry_run: bool) -> list[Entry]:
        """Import the entries that are new, as one step, and return them."""
        with writing(self.store.db):
            for entry in entries:
                known = self.store.get(entry.id, _KNOWN)
                if known and known.at != entry.at and _is_unrelated(known, entry):
                    raise BadInput(
                        f"The id `{entry.id}` already belongs to {self.describe(known)}. "
                        "Change it in the file, or leave it out. Nothing was imported."
                    )
            new = self.not_yet_stored(entries)
            if not dry_run:
                self.store.save(new, f"importing {source}")
        return new

    def as_published(self, entry: Entry) -> Entry:
        """An entry as it will score where there is no database."""
        own = entry.own or (entry.mode == "play" and bool(self._designs_of(entry)))
        return replace(entry, own=own, companions=())

    def suggestions(self, day: Day, person: str | None, players: int | None) -> list[str]:
        """Slugs of games not yet played that day, shuffled, the best scorers first."""
        played = {e.slug for e in day.entries_of(person or "") if e.entry.mode == "play"}
        games = {
            slug: game
            for slug, game in self.catalog.games.items()
            if slug not in played
            if players is None or (game.players and players in game.players)
        }
        shuffled = random.sample(list(games), len(games))
        return sorted(shuffled, key=lambda s: (games[s].is_by(person or ""), games[s].is_sketch))

    def _designs_of(self, play: Entry) -> list[Entry]:
        """The player's own entries for designing the game that they played."""
        catalog = self.catalog
        found = self.store.design_of(play, catalog.names_of(play), catalog.id_of(play))
        return [each for each in found if catalog.game_key(play) in catalog.keys_of_design(each)]

    def _with_catalog_facts(self, entry: Entry) -> Entry:
        slug = self.catalog.slug_of(entry)
        game = self.catalog.games[slug] if slug else None
        if entry.mode == "design" and game and game.is_by(entry.person):
            return replace(entry, game=slug or entry.game, sketch=entry.sketch or game.is_sketch)
        return entry

    def facts_of(self, entry: Entry) -> tuple[object, ...]:
        """What makes two entries the same, where they have no id in common."""
        return name_key(entry.person), entry.at, entry.mode, self.catalog.game_key(entry)

    def describe(self, entry: Entry) -> str:
        title = self.catalog.title_of(entry)
        at = f" at {entry.at:%H:%M}" if entry.at else ""
        return f"{entry.person}'s {entry.mode} of {title}{at} on {entry.day}"


def as_companion(play: Entry, companion: str) -> Entry:
    """The same play, as someone else at the table would log it. The note stays its writer's."""
    others = (play.person, *play.companions)
    theirs = replace(play, id=new_id(), person=companion, companions=others, own=False, note="")
    return replace(theirs, play_id=play.play).checked()


def moved(entry: Entry, at: datetime) -> Entry:
    """An entry at another time. If it was claimed for an event, it stays so while it can."""
    was_claimed = entry.at is not None and entry.day != day_of(entry.at)
    day = entry.day if was_claimed and can_claim(entry.day, at) else day_of(at)
    return replace(entry, at=at, day=day)


def _is_unrelated(known: Entry, entry: Entry) -> bool:
    """Whether two entries share an id by accident, as ids typed by hand (1, 2, 3) may."""
    return len(entry.id) < len(new_id()) and name_key(known.game) != name_key(entry.game)
