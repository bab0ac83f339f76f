"""Finding an engine, and settling its options. Engines come from this package and nowhere else."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from hgd.playtest import games
from hgd.playtest.bots import RANDOM
from hgd.playtest.protocol import Bot, Engine, Option, Options, seat_names
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import did_you_mean, name_key


@cache
def engine_names() -> tuple[str, ...]:
    return tuple(module.name.replace("_", "-") for module in pkgutil.iter_modules(games.__path__))


@cache
def engine_named(name: str) -> Engine[Any]:
    if name not in engine_names():
        raise unknown("engine", name, engine_names())
    engine: Engine[Any] = import_module(f"{games.__name__}.{name.replace('-', '_')}").ENGINE
    return engine


def bots_of(engine: Engine[Any]) -> dict[str, Bot[Any]]:
    return {"random": RANDOM, **engine.bots}


def checked_option(engine: Engine[Any], name: str, typed: str) -> str:
    """An option's value as the engine spells it, or BadInput."""
    options = {option.name: option for option in engine.options}
    if name not in options:
        raise unknown("option", name, tuple(options))
    choices, value = [*map(str, options[name].choices)], name_key(typed)
    if value not in choices:
        hint = "" if value.isdigit() else did_you_mean(value, choices)
        raise BadInput(f"`{name}` should be {choices_text(options[name])}, not `{typed}`.{hint}")
    return value


def choices_text(option: Option) -> str:
    if isinstance(option.choices, range):
        return f"{option.choices[0]} to {option.choices[-1]}"
    return f"{', '.join(option.choices[:-1])} or {option.choices[-1]}".removeprefix(" or ")


def unknown(kind: str, typed: str, known: tuple[str, ...]) -> BadInput:
    listed = f" The {kind}s are: {', '.join(known)}." if known else f" This game has no {kind}s."
    return BadInput(f"There is no {kind} `{typed}`.{did_you_mean(typed, known) or listed}")


@dataclass(frozen=True)
class Setup:
    """One way to play a game: an engine, and a value for each of its options."""

    engine_name: str
    revision: str | None
    options: Options
    varied: Options = field(default_factory=dict)  # those that were chosen over the record's

    @property
    def engine(self) -> Engine[Any]:
        return engine_named(self.engine_name)

    @property
    def roles(self) -> tuple[str, ...]:
        return self.engine.roles(self.options)

    @property
    def seats(self) -> tuple[str, ...]:
        return seat_names(self.roles)

    def bot_named(self, name: str) -> Bot[Any]:
        bots = bots_of(self.engine)
        if name not in bots:
            raise unknown("bot", name, tuple(bots))
        return bots[name]


def playable_revisions(game: Game) -> list[str | None]:
    """The current revision, and each earlier one that has options to tell it apart."""
    earlier = [revision.version for revision in game.revisions[:-1] if revision.options]
    return [*earlier, game.revisions[-1].version if game.revisions else None]


def setup_of(game: Game, revision: str | None = None, varied: Mapping[str, str] = {}) -> Setup:
    """A revision, by default the current one. Options carry forward until one changes them."""
    if not game.engine:
        raise BadInput(f"{game.title} has no engine: it is played from its text.")
    engine = engine_named(game.engine)
    version = playable_revisions(game)[-1] if revision is None else _playable(game, revision)
    typed = {option.name: option.default for option in engine.options}
    for each in game.revisions:
        typed |= each.options
        if each.version == version:
            break
    options = {
        name: checked_option(engine, name, value) for name, value in {**typed, **varied}.items()
    }
    return Setup(game.engine, version, options, {name: options[name] for name in varied})


def _playable(game: Game, typed: str) -> str:
    versions = {name_key(revision.version): revision.version for revision in game.revisions}
    if (version := versions.get(name_key(typed))) is None:
        raise unknown("revision", typed, tuple(versions.values()))
    if version not in (playable := playable_revisions(game)):
        raise BadInput(
            f"The engine does not play revision {version}, which has no `options` in the record. "
            f"It plays: {', '.join(map(str, playable))}."
        )
    return version
