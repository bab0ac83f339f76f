"""What a playtest counted, as it is saved beside a game's record."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Annotated, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from hgd.archive.attachments import PLAYTEST_RESULTS
from hgd.archive.contents import Record
from hgd.archive.documents import Document
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.validation import validate
from hgd.engines.protocol import Outcome
from hgd.engines.setups import Setup
from hgd.files import read_text
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import Line, Name, Version
from hgd_schemas.records import Game, Model

MOST_GAMES = 1_000_000

Count = Annotated[int, Field(ge=0, le=MOST_GAMES)]
_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """So many games out of so many."""

    part: int
    whole: int

    @property
    def rate(self) -> float:
        return self.part / self.whole

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near none and all."""
        middle = (self.part + _Z**2 / 2) / (self.whole + _Z**2)
        spread = _Z * (self.part * (1 - self.rate) + _Z**2 / 4) ** 0.5 / (self.whole + _Z**2)
        return max(middle - spread, 0), min(middle + spread, 1)


class Length(Model):
    mean: float = Field(ge=0, allow_inf_nan=False, description="The average game.")
    shortest: Count = Field(description="The shortest game.")
    longest: Count = Field(description="The longest game.")


class Matchup(Model):
    """The games that some bots played under one set of rules."""

    revision: Version | None = Field(description="The revision played, or null.")
    options: dict[Name, Name] = Field(description="Every option's value.")
    varied: tuple[Name, ...] = Field(description="The options that were set for this playtest.")
    seats: tuple[Name, ...] = Field(description="The name of each seat.")
    bots: tuple[Name, ...] = Field(description="The bot in each seat.", min_length=1)
    games: Count = Field(description="How many games were played.", gt=0)
    wins: tuple[Count, ...] = Field(description="The games that each seat won, alone or not.")
    wins_by_role: dict[Name, Count] = Field(description="Wins for each role.", min_length=1)
    draws: Count = Field(description="The games that nobody won.")
    house_limit: Count = Field(description="The games that a house ruling cut short.")
    length: Length = Field(description="How long the games were.")

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not len(self.seats) == len(self.bots) == len(self.wins):
            raise BadInput("`seats`, `bots` and `wins` should be of one length.")
        total = sum(self.wins_by_role.values()) + self.draws
        if total != self.games or max(*self.wins, self.house_limit) > self.games:
            raise BadInput(f"These counts do not add up to {self.games:,} games.")
        if not self.options.keys() >= set(self.varied):
            raise BadInput("Each name in `varied` should be one of the `options`.")
        return self

    @classmethod
    def counting(cls, setup: Setup, bots: Sequence[str], outcomes: Sequence[Outcome]) -> Self:
        roles, lengths = setup.roles, [outcome.length for outcome in outcomes]
        by_seat = Counter(seat for outcome in outcomes for seat in outcome.winners)
        by_role = Counter(roles[outcome.winners[0]] for outcome in outcomes if outcome.winners)
        return cls(
            revision=setup.revision,
            options=dict(setup.options),
            varied=tuple(setup.varied),
            seats=setup.seats,
            bots=tuple(bots),
            games=len(outcomes),
            wins=tuple(by_seat[seat] for seat in range(len(roles))),
            wins_by_role={role: by_role[role] for role in roles},
            draws=len(outcomes) - by_role.total(),
            house_limit=sum(outcome.by_house_limit for outcome in outcomes),
            length=Length(
                mean=round(fmean(lengths), 1), shortest=min(lengths), longest=max(lengths)
            ),
        )

    def share(self, count: int) -> Share:
        return Share(count, self.games)


class Results(Model):
    format: int = Field(description="The version of this file's layout.", ge=1, le=1)
    engine: Name = Field(description="The engine that played.")
    edition: int = Field(1, description="That engine's edition, which rises when it changes.", ge=1)
    command: Line = Field(description="The command that repeats it.")
    seed: int = Field(description="The seed in that command.")
    matchups: tuple[Matchup, ...] = Field(description="What was played.", min_length=1)

    @field_validator("command")
    @classmethod
    def _safe_to_paste(cls, command: str) -> str:
        if not re.fullmatch(r"hgd playtest [\w .,='-]+", command):
            raise BadInput("Readers will paste this into a shell: give only a playtest command.")
        return command

    @model_validator(mode="after")
    def _of_one_game(self) -> Self:
        if len({(*each.wins_by_role, each.games) for each in self.matchups}) > 1:
            raise BadInput("Every matchup should have the same roles and number of games.")
        return self


def results_file(record: Record[Game]) -> str:
    """Where a game's results belong, from the archive's root."""
    return f"{record.document.file.removesuffix('.md')}/{PLAYTEST_RESULTS}"


def saved_results(record: Record[Game]) -> Results | None:
    """The results beside a record, if there are any, or BadRecords."""
    if not (path := record.attachments.get(PLAYTEST_RESULTS)):
        return None
    file = results_file(record)
    try:
        text = read_text(path)
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"This is not JSON: {error.msg.lower()} at column {error.colno}."
        raise BadRecords([Finding(file, error.lineno, message)]) from None
    except (BadInput, OSError) as problem:
        raise BadRecords([Finding(file, 1, str(problem))]) from None
    except (RecursionError, ValueError):  # brackets or digits by the thousand
        data = None
    if not isinstance(data, dict):
        raise BadRecords([Finding(file, 1, "These are not a playtest's results.")])
    # JSON is YAML too, which is how a finding comes by its line.
    results, findings = validate(Results, data, Document(file, text))
    if results is None:
        raise BadRecords(findings)
    return results
