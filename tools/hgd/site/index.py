"""An archive with the cross-references that its pages need, each worked out once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date
from functools import cached_property, partial
from typing import Any, TypeVar

from hgd.archive.contents import Archive, Record
from hgd.archive.needs import needs_in
from hgd.parallel import meanwhile
from hgd.site.addresses import Directory
from hgd.site.items import Mentions, SiteItem
from hgd.site.prose_cache import ProseCache
from hgd.site.search.documents import Searched, joined, searched_event
from hgd.site.similar import similar_games
from hgd_schemas.records import Game, Post, Writing
from hgd_schemas.text import name_key
from hgd_schemas.times import date_of
from hgd_tracker.days import published_days

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

_FEW = 200  # new texts, whose guesses take less time than a helper would


class SiteIndex:
    def __init__(self, archive: Archive, texts: ProseCache) -> None:
        self.archive = archive
        jobs = [partial(needs_in, archive)] if len(texts.missing) > _FEW else []
        with meanwhile(jobs) as guessed:
            texts.make_missing()
            self.needs = next(guessed) if jobs else needs_in(archive)
        self.days = published_days(archive.catalog)
        records = sorted(archive.writings, key=self._age)
        creators = [name for record in records for name in record.meta.creators]
        players = [each.name for day in reversed(self.days) for each in day.people]
        self.people = Directory("people", creators + players)
        self.tags = Directory("tags", (tag for record in records for tag in record.meta.tags))

        oldest_first = [self._item(record, texts) for record in records]
        self.stream: list[SiteItem[Writing]] = oldest_first[::-1]
        self.games: dict[str, SiteItem[Game]] = {
            item.slug: item for item in reversed(oldest_first) if item.is_game
        }
        self.posts: list[SiteItem[Post]] = [
            item for item in reversed(oldest_first) if not item.is_game
        ]

        self.by_person = grouped(self.stream, lambda item: map(name_key, item.meta.creators))
        self.by_tag = grouped(self.stream, lambda item: map(name_key, item.meta.tags))
        self.by_month = grouped(self.stream, lambda item: [item.day.replace(day=1)])
        self.by_event = grouped(oldest_first, lambda item: [item.meta.event])
        self.reports = grouped(self.posts, lambda post: post.meta.games)
        self.days_of = grouped(self.days, lambda day: (name_key(each.name) for each in day.people))
        deeds = [(day, scored) for day in self.days for scored in day.scored]
        self.plays = grouped(deeds, lambda deed: [deed[1].slug] * (deed[1].entry.mode == "play"))
        self._designers_days = grouped(
            sorted(self.games.values(), key=_place_in_day), lambda game: [_designers_day(game)]
        )

    def searched(self) -> Iterator[tuple[str, str]]:
        """The address of each page that a search may find, and what the index is told of it."""
        for item in self.stream:
            yield item.address, item.search_html
        for day in self.days:
            event = self.archive.catalog.events.get(day.id)
            yield f"events/{day.id}/", searched_event(day, event).search_html
        for name in self.people.names:
            titles = [item.meta.title for item in self.by_person[name_key(name)]]
            titles += [day.title for day in self.days_of[name_key(name)]]
            yield self.people.address(name), Searched(name, joined(titles)).search_html

    def similar_to(self, game: SiteItem[Game]) -> list[SiteItem[Game]]:
        return [self.games[slug] for slug in self._similar[game.slug]]

    def neighbours(
        self, game: SiteItem[Game]
    ) -> tuple[SiteItem[Game] | None, SiteItem[Game] | None]:
        """The games before and after this one in its first designer's day."""
        games = self._designers_days[_designers_day(game)]
        at = games.index(game)
        return (games[at - 1] if at else None), next(iter(games[at + 1 : at + 2]), None)

    def games_of(self, event: str) -> list[SiteItem[Game]]:
        """An event's games in order: each designer's day in turn."""
        games = [self.games[item.slug] for item in self.by_event[event] if item.is_game]
        return sorted(games, key=lambda game: (_designers_day(game)[0], _place_in_day(game)))

    @cached_property
    def _similar(self) -> dict[str, list[str]]:
        return similar_games({slug: game.traits for slug, game in self.games.items()})

    def _item(self, record: Record[Writing], texts: ProseCache) -> SiteItem[Any]:
        meta, event = record.meta, self.archive.events.get(record.meta.event or "")
        mentions = Mentions(
            creators=tuple((name, self.people.address(name)) for name in meta.creators),
            tags=tuple((tag, self.tags.address(tag)) for tag in meta.tags),
            event=(event.meta.title, f"events/{event.slug}/") if event else None,
        )
        needs = self.needs[record.slug] if isinstance(meta, Game) else None
        return SiteItem(record, self.archive.instant_of(meta), texts, needs, mentions)

    def _age(self, record: Record[Writing]) -> tuple[object, ...]:
        meta = record.meta
        number = meta.number if isinstance(meta, Game) else None
        return date_of(meta.date), number or 0, self.archive.instant_of(meta), record.slug


def grouped(values: Iterable[T], keys: Callable[[T], Iterable[K]]) -> defaultdict[K, list[T]]:
    groups = defaultdict(list)
    for value in values:
        for key in keys(value):
            groups[key].append(value)
    return groups


def _designers_day(game: SiteItem[Game]) -> tuple[str, str | date]:
    return name_key(game.meta.designers[0]), game.meta.event or game.day


def _place_in_day(game: SiteItem[Game]) -> tuple[object, ...]:
    return game.number is None, game.number, game.instant, game.slug
