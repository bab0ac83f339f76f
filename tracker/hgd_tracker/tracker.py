"""The store and the catalog together: what every way of logging hours is a thin layer over."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime

from hgd_tracker.catalog import Catalog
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
                facts[entry.day] = set(map(self.catalog.facts_of, stored))
            return self.catalog.facts_of(entry) in facts[entry.day]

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

    def as_published(self, entry: Entry) -> Entry:
        """An entry as it will score where there is no database."""
        own = entry.own or (entry.mode == "play" and bool(self._designs_of(entry)))
        return replace(entry, own=own)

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
