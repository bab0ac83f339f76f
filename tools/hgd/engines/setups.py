"""Finding an engine, and settling its options. Engines come from this package and nowhere else."""

import pkgutil
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from hgd.engines import games
from hgd.engines.bots import RANDOM
from hgd.engines.protocol import Bot, Engine, Option, Options, seat_names
from hgd_schemas.errors import BadInput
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


def seat_order(setup: Setup, typed: str | None) -> list[int]:
    """The seats in the order that people fill them, starting with the one that was asked for."""
    seats = range(len(setup.seats))
    for seat in seats:
        names = (setup.seats[seat], setup.roles[seat], str(seat + 1))
        if typed is None or name_key(typed) in map(name_key, names):
            return [*seats[seat:], *seats[:seat]]
    raise unknown("seat", str(typed), setup.seats)
