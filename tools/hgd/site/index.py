"""An archive with the cross-references that its pages need, each worked out once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from typing import TypeVar

from hgd.archive.contents import Archive
from hgd.archive.inference import needs_in
from hgd.site.addresses import Directory
from hgd.site.items import SiteItem
from hgd.site.prose_cache import ProseCache
from hgd.site.similar import similar_games
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import name_key
from hgd_tracker.days import published_days

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class SiteIndex:
    def __init__(self, archive: Archive, texts: ProseCache) -> None:
        self.archive = archive
        self.needs = needs_in(archive)
        games = [
            SiteItem(each, archive.instant_of(each.meta), texts, self.needs[slug])
            for slug, each in archive.games.items()
        ]
        posts = [
            SiteItem(each, archive.instant_of(each.meta), texts) for each in archive.posts.values()
        ]
        self.games = {game.slug: game for game in sorted(games, key=_age, reverse=True)}
        self.posts = sorted(posts, key=_age, reverse=True)
        self.stream: list[SiteItem[Writing]] = sorted([*games, *posts], key=_age, reverse=True)
        self.days = published_days(archive.catalog)

        oldest_first = self.stream[::-1]
        creators = [name for item in oldest_first for name in item.meta.creators]
        players = [each.name for day in reversed(self.days) for each in day.people]
        self.people = Directory("people", creators + players)
        self.tags = Directory("tags", (tag for item in oldest_first for tag in item.meta.tags))

        self.by_person = grouped(self.stream, lambda item: map(name_key, item.meta.creators))
        self.by_tag = grouped(self.stream, lambda item: map(name_key, item.meta.tags))
        self.by_month = grouped(self.stream, lambda item: [item.day.replace(day=1)])
        self.by_event = grouped(oldest_first, lambda item: [item.meta.event])
        self.reports = grouped(self.posts, lambda post: post.meta.games)
        self.days_of = grouped(self.days, lambda day: (name_key(each.name) for each in day.people))
        deeds = [(day, scored) for day in self.days for scored in day.scored]
        self.plays = grouped(deeds, lambda deed: [deed[1].slug] * (deed[1].entry.mode == "play"))
        self._designers_days = grouped(
            sorted(games, key=_place_in_day), lambda game: [_designers_day(game)]
        )
        self._similar = similar_games({slug: game.traits for slug, game in self.games.items()})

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


def grouped(values: Iterable[T], keys: Callable[[T], Iterable[K]]) -> defaultdict[K, list[T]]:
    groups = defaultdict(list)
    for value in values:
        for key in keys(value):
            groups[key].append(value)
    return groups


def _age(item: SiteItem[Writing]) -> tuple[object, ...]:
    return item.day, item.number or 0, item.instant, item.slug


def _designers_day(game: SiteItem[Game]) -> tuple[str, str | date]:
    return name_key(game.meta.designers[0]), game.meta.event or game.day


def _place_in_day(game: SiteItem[Game]) -> tuple[object, ...]:
    return game.number is None, game.number, game.instant, game.slug
