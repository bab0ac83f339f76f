"""How well a game fits the people and things at a table. `guesses/fit.js` does the same."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from hgd.guesses.guessing import Guess
from hgd.guesses.materials import kit_for
from hgd_schemas.players import Players
from hgd_schemas.records import Game

ABOUT_THE_DAY = "about the day"  # the tag of what is listed as a game, but is not one to suggest


class Fit(IntEnum):
    """The best comes first."""

    STATED = 0
    LIKELY = 1
    UNKNOWN = 2
    NO = 3


@dataclass(frozen=True)
class Table:
    """How many will play, and the keys of KIT that they have. What is left out is not asked."""

    players: int | None = None
    have: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Needs:
    """What a game takes. A doubt is 0 for what its record states, and more the weaker the guess."""

    players: Players | None
    players_doubt: int
    kit: tuple[str, ...] | None  # empty if it needs nothing, None if that is not known
    kit_doubt: int
    guess: Guess  # only of what the record does not state
    is_about_the_day: bool = False

    def as_json(self) -> dict[str, object]:
        """What `fit.js` takes."""
        return {
            "players": self.players.as_json() if self.players else None,
            "playersDoubt": self.players_doubt,
            "kit": None if self.kit is None else list(self.kit),
            "kitDoubt": self.kit_doubt,
        } | ({"isAboutTheDay": True} if self.is_about_the_day else {})


def needs_from(game: Game, guessed: Guess) -> Needs:
    """What the record states, and where it is silent, the guess from its rules."""
    if game.players:
        guessed = replace(guessed, players=None, players_words="", players_doubt=0)
    if game.materials:
        guessed = replace(guessed, things=(), needs_nothing=False)
    players_doubt = 0 if game.players else 1 + guessed.players_doubt
    players, kit = game.players or guessed.players, _kit(game, guessed)
    return Needs(players, players_doubt, *kit, guessed, is_about_the_day(game))


def is_about_the_day(game: Game) -> bool:
    return ABOUT_THE_DAY in map(str.casefold, game.tags)


def _kit(game: Game, guessed: Guess) -> tuple[tuple[str, ...] | None, int]:
    if game.materials:
        return tuple(kind for kind in kit_for(game.materials) if kind != "nothing"), 0
    if guessed.things:
        return tuple(guessed.kit), 1 + max(thing.doubt for thing in guessed.things)
    # That no thing was noticed is weaker evidence than a thing that was.
    return (() if guessed.needs_nothing else None), 2


def fit(needs: Needs, table: Table) -> Fit:
    return _standing(needs, table)[0]


def ranked(games: Mapping[str, Needs], table: Table) -> list[str]:
    """The slugs of the games that may fit, the surest first, and otherwise in the order given."""
    standings = {slug: _standing(needs, table) for slug, needs in games.items()}
    possible = [slug for slug, (how, _) in standings.items() if how is not Fit.NO]
    return sorted(possible, key=standings.__getitem__)


def _standing(needs: Needs, table: Table) -> tuple[Fit, int]:
    answers: list[bool | None] = []
    doubt = 0
    if table.players:
        answers.append(table.players in needs.players if needs.players else None)
        doubt += needs.players_doubt
    if table.have:
        answers.append(None if needs.kit is None else table.have.issuperset(needs.kit))
        doubt += needs.kit_doubt
    if False in answers or needs.is_about_the_day:
        return Fit.NO, doubt
    if None in answers:
        return Fit.UNKNOWN, doubt
    return (Fit.LIKELY if doubt else Fit.STATED), doubt
