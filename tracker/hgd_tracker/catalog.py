"""What the tracker knows of an archive. With no archive at hand, it is simply empty."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property

from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game, Post, Scoring, Writing
from hgd_schemas.text import did_you_mean, name_key, unique_names
from hgd_schemas.times import AmbiguousDate, date_of, localize, parse_moment
from hgd_tracker.entries import Entry, day_of
from hgd_tracker.near_misses import NearMisses


class SharedTitle(BadInput):
    """Several games have the title. `choices` describes each of them, by slug."""

    def __init__(self, title: str, choices: dict[str, str]) -> None:
        listed = "; ".join(f"{slug} ({about})" for slug, about in choices.items())
        super().__init__(f"Several games are called “{title}”. Give one's slug: {listed}.")
        self.choices = choices


@dataclass(frozen=True)
class Catalog:
    """An archive's games, posts, events and published hours, as scoring needs them."""

    games: Mapping[str, Game] = field(default_factory=dict)
    posts: Mapping[str, Post] = field(default_factory=dict)
    events: Mapping[str, Event] = field(default_factory=dict)
    published: Sequence[Entry] = ()
    key_hashes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by `name_key`

    def matches(self, typed: str, day: date = date.max) -> list[str]:
        """The slugs that a slug or title may mean. An exact slug means only itself.

        With a `day`, later games are left out, since they must change no old score.
        """
        if typed in self.games and self.day_of(self.games[typed]) <= day:
            return [typed]
        slugs = self._slugs_by_name.get(name_key(typed), [])
        return [slug for slug in slugs if self.day_of(self.games[slug]) <= day]

    def day_of(self, writing: Writing) -> date:
        """The day that a game or post counts for."""
        event = self.events.get(writing.event or "")
        return event.date if event else day_of(writing.date)

    def resolve(self, typed: str) -> str:
        """What to keep as an entry's game: its slug, or the text as typed."""
        slugs = self.matches(typed)
        if len(slugs) > 1:
            about = {slug: f"by {', '.join(self.games[slug].designers)}" for slug in slugs}
            raise SharedTitle(typed, about)
        return slugs[0] if slugs else typed

    def slug_of(self, entry: Entry) -> str | None:
        """The catalog's game for an entry. A title that games share means the person's own."""
        if entry.game_id in self._slugs_by_id:
            return self._slugs_by_id[entry.game_id]
        slugs = self.matches(entry.game, entry.day)
        if entry.game_id:  # it is another game, unless its designer sent it in without its id
            slugs = [slug for slug in slugs if not self.games[slug].id]
        if len(slugs) > 1 or entry.game_id:
            slugs = [slug for slug in slugs if self.games[slug].is_by(entry.person)]
        return slugs[0] if len(slugs) == 1 else None

    def game_key(self, entry: Entry) -> str:
        """Equal for entries of the same game, however it was typed."""
        slug = self.slug_of(entry)
        return f"#{entry.game_id}" if entry.game_id and not slug else name_key(slug or entry.game)

    def facts_of(self, entry: Entry) -> tuple[object, ...]:
        """What makes two entries the same, where they have no id in common."""
        return name_key(entry.person), entry.at, entry.mode, self.game_key(entry)

    def keys_of_design(self, design: Entry) -> set[str]:
        """The keys that a play of it may have: it may have been logged by its title alone."""
        by_title = set() if self.matches(design.game, design.day) else {name_key(design.game)}
        return {self.game_key(design)} | by_title

    def id_of(self, entry: Entry) -> str:
        slug = self.slug_of(entry)
        return entry.game_id or (slug and self.games[slug].id) or ""

    def names_of(self, entry: Entry) -> set[str]:
        """The ways in which an entry's game may have been logged."""
        return {entry.game, self.title_of(entry), self.game_key(entry)}

    def title_of(self, entry: Entry) -> str:
        slug = self.slug_of(entry)
        return self.games[slug].title if slug else entry.game

    def typed_as(self, game: str) -> str:
        """What to put in a form for a slug: its title, unless that could mean another game."""
        title = self.games[game].title if game in self.games else game
        return title if self.matches(title) == [game] else game

    def near_miss(self, typed: str) -> str | None:
        """The slug of the game that was probably meant, if the text matches none."""
        if self.matches(typed):
            return None
        name = self._near_misses.closest(name_key(typed))
        return self._slugs_by_name[name][0] if name else None

    def event_on(self, day: date) -> str | None:
        return self._events_by_date.get(day)

    def scoring_on(self, day: date) -> Scoring:
        event = self.event_on(day)
        return self.events[event].scoring if event else Scoring.model_construct()

    def zone_on(self, day: date) -> tzinfo:
        event = self.event_on(day)
        return self.events[event].zone if event else UTC

    def day_named(self, typed: str) -> date:
        """The day that an event's id or a date stands for."""
        if typed in self.events:
            return self.events[typed].date
        try:
            return date_of(parse_moment(typed))
        except AmbiguousDate:
            raise
        except BadInput:
            raise BadInput(
                f"`{typed}` is neither an event in the archive nor a date such as 2012-02-01."
                + did_you_mean(typed, self.events)
            ) from None

    def designs_on(self, day: date) -> list[Entry]:
        """An entry for each designer of each game that names the day's event."""
        zone = self.zone_on(day)
        games = [(slug, each) for slug, each in self._writings_on(day) if isinstance(each, Game)]
        games.sort(key=lambda item: (item[1].number is None, item[1].number, item[0]))
        return [
            Entry(
                id=f"games/{slug}/{position}",
                person=designer,
                day=day,
                at=localize(game.date, zone) if isinstance(game.date, datetime) else None,
                mode="design",
                game=slug,
                sketch=game.is_sketch,
            )
            for slug, game in games
            for position, designer in enumerate(game.designers, 1)
        ]

    def posters_on(self, day: date) -> list[str]:
        """Each creator's name, once for each game or post of theirs that names the day's event."""
        return [name for _, each in self._writings_on(day) for name in each.creators]

    def people(self) -> tuple[str, ...]:
        """Everyone who has a game, a post or an hour here."""
        writings = [*self.games.values(), *self.posts.values()]
        creators = [name for each in writings for name in each.creators]
        return unique_names([*creators, *(entry.person for entry in self.published)])

    def days(self) -> set[date]:
        """The days on which the archive gives anyone points."""
        named = self._writings_by_event
        events = {event.date for id_, event in self.events.items() if id_ in named}
        return events | {entry.day for entry in self.published}

    @cached_property
    def without_ids(self) -> dict[str, list[str]]:
        """The titles of the games that have no id, by each designer's `name_key`."""
        titles = defaultdict(list)
        for game in (each for each in self.games.values() if not each.id):
            for name in game.designers:
                titles[name_key(name)].append(game.title)
        return dict(titles)

    def _writings_on(self, day: date) -> Sequence[tuple[str, Writing]]:
        event = self.event_on(day)
        return self._writings_by_event.get(event, ()) if event else ()

    @cached_property
    def _writings_by_event(self) -> dict[str | None, list[tuple[str, Writing]]]:
        writings = defaultdict(list)
        for slug, each in (*self.games.items(), *self.posts.items()):
            writings[each.event].append((slug, each))
        return dict(writings)

    @cached_property
    def _events_by_date(self) -> dict[date, str]:
        """Of two on one date, which the check refuses, the first counts."""
        return {event.date: id_ for id_, event in reversed(list(self.events.items()))}

    @cached_property
    def _near_misses(self) -> NearMisses:
        return NearMisses(self._slugs_by_name)

    @cached_property
    def _slugs_by_id(self) -> dict[str, str]:
        return {game.id: slug for slug, game in self.games.items() if game.id}

    @cached_property
    def _slugs_by_name(self) -> dict[str, list[str]]:
        slugs = defaultdict(list)
        for slug, game in self.games.items():
            for name in {name_key(slug), name_key(game.title)}:
                slugs[name].append(slug)
        # A slug was made of its game's first title, which people still type after a retitle.
        first_titles = {name_key(slug.replace("-", " ")): [slug] for slug in self.games}
        return first_titles | slugs
