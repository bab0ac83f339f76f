"""The rules of scoring, as one pure function."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from fractions import Fraction
from math import lcm, prod

from hgd_schemas.records import Scoring
from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry
from hgd_tracker.matching import heaviest_matching

Designed = dict[tuple[str, str], date]  # the first day of each person's design of each game

_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}


@dataclass(frozen=True)
class Scored:
    """An entry with its points, and the reason for them."""

    entry: Entry
    title: str
    slug: str | None  # if the game is in the catalog
    points: Fraction
    counts: bool  # False if another entry has its hour or its game
    reason: str  # the arithmetic, or why it does not count


def score(
    entries: Iterable[Entry], catalog: Catalog, designs: Collection[Entry] = ()
) -> list[Scored]:
    """Every entry with its points, in order of time.

    `designs` are entries from other days, which also make a game a person's own from then on.
    """
    ordered = sorted(entries, key=lambda entry: _order(entry, catalog))
    designed: Designed = {}
    for design in (entry for entry in (*ordered, *designs) if entry.mode == "design"):
        for key in catalog.keys_of_design(design):
            whose = name_key(design.person), key
            designed[whose] = min(design.day, designed.get(whose, date.max))
    rivals: dict[tuple[str, date, str], list[int]] = defaultdict(list)
    for position, entry in enumerate(ordered):
        rivals[name_key(entry.person), entry.day, entry.mode].append(position)
    scored: dict[int, Scored] = {}
    for positions in rivals.values():
        results = _score_rivals([ordered[position] for position in positions], catalog, designed)
        scored.update(zip(positions, results, strict=True))
    return [scored[position] for position in range(len(ordered))]


def fraction_text(number: Fraction) -> str:
    """A number in a sum: ½ where there is a sign for it."""
    return _FRACTIONS.get(str(number)) or points_text(number)


def points_text(points: Fraction) -> str:
    """A total: 13.5."""
    return f"{float(points):.3f}".rstrip("0").rstrip(".")


def points_number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else float(points)


def _order(entry: Entry, catalog: Catalog) -> tuple[datetime, str, str]:
    if entry.at is None:  # these go last, in the order given
        return datetime.max.replace(tzinfo=UTC), "", ""
    return entry.at.astimezone(UTC), catalog.game_key(entry), entry.id


def _score_rivals(entries: list[Entry], catalog: Catalog, designed: Designed) -> list[Scored]:
    """One person's entries of one mode on one day, which compete for hours and games."""
    rules = catalog.scoring_on(entries[0].day)
    games = [catalog.game_key(entry) for entry in entries]
    factors = [_factors(entry, rules, _is_own(entry, catalog, designed)) for entry in entries]
    worth = [prod(each.values(), start=rules.base) for each in factors]
    chosen = _best_choice(entries, games, worth)
    by_hour = {entries[i].hour: entries[i] for i in chosen if entries[i].hour}
    by_game = {games[i]: entries[i] for i in chosen}

    def scored(i: int, entry: Entry) -> Scored:
        if i in chosen:
            steps = (f" × {fraction_text(value)} {label}" for label, value in factors[i].items())
            reason = f"{fraction_text(rules.base)}{''.join(steps)} = {fraction_text(worth[i])}"
        elif twin := by_game.get(games[i]):
            when = f", at {twin.at:%H:%M}" if twin.at else ""
            reason = f"this game already scores on this day{when}"
        else:
            reason = f"this hour already scores, with {catalog.title_of(by_hour[entry.hour])}"
        points = worth[i] if i in chosen else Fraction(0)
        title, slug = catalog.title_of(entry), catalog.slug_of(entry)
        return Scored(entry, title, slug, points, counts=i in chosen, reason=reason)

    return [scored(i, entry) for i, entry in enumerate(entries)]


def _is_own(entry: Entry, catalog: Catalog, designed: Designed) -> bool:
    """A game is one's own only from the day on which one designed it."""
    since = designed.get((name_key(entry.person), catalog.game_key(entry)), date.max)
    if (slug := catalog.slug_of(entry)) and catalog.games[slug].is_by(entry.person):
        since = min(since, catalog.day_of(catalog.games[slug]))
    return entry.own or since <= entry.day


def _factors(entry: Entry, rules: Scoring, is_own: bool) -> dict[str, Fraction]:
    if entry.mode == "design":
        return {"sketch": rules.sketch} if entry.sketch else {"full game": Fraction(1)}
    own = {"own game": rules.own_game} if is_own else {}
    company = {"with others": rules.with_others} if entry.with_others else {}
    return own | company or {"alone": Fraction(1)}


def _best_choice(entries: list[Entry], games: list[str], worth: list[Fraction]) -> set[int]:
    """The entries that give the highest total with no hour and no game used twice."""
    # Below the points, each entry gets a bit of its own, so that earlier ones win every tie.
    count, scale = len(entries), lcm(*(points.denominator for points in worth))
    return heaviest_matching(
        [
            (entry.hour or i, games[i], (int(worth[i] * scale) << count) + (1 << (count - 1 - i)))
            for i, entry in enumerate(entries)
        ]
    )
