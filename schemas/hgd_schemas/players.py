"""How many can play."""

import re
from dataclasses import dataclass
from typing import Self

from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_WORDS)})\b")
_PHRASES = {"any": "1+", "any number": "1+", "solo": "1"}
_COUNT = re.compile(
    r"(?P<min>\d{1,4}) ?(?:(?:[-‐‑–—−]|to) ?(?P<max>\d{1,4})|(?P<open>\+|or more|and up))?"
)


@dataclass(frozen=True)
class Players:
    """A range of player counts, such as 3-6. `max` is None if it has no end."""

    min: int
    max: int | None

    @classmethod
    def parse(cls, typed: str) -> Self:
        text = re.sub(r" ?(players?|people)$", "", tidy(typed).lower())
        text = _NUMBER_WORD.sub(lambda word: str(_WORDS.index(word[0]) + 1), text)
        found = _COUNT.fullmatch(_PHRASES.get(text, text))
        if not found or int(found["min"]) < 1:
            raise BadInput(f"`{typed}` is not a player count. Write 2, 3-6, 3+ or any.")
        fewest = int(found["min"])
        most = None if found["open"] else int(found["max"] or fewest)
        if most is not None and most < fewest:
            raise BadInput(f"Put the smaller number first: {most}-{fewest}.")
        return cls(fewest, most)

    def __contains__(self, count: int) -> bool:
        return self.min <= count and (self.max is None or count <= self.max)

    def __str__(self) -> str:
        """As written in a record."""
        if self.max is None:
            return "any" if self.min == 1 else f"{self.min}+"
        return str(self.min) if self.min == self.max else f"{self.min}-{self.max}"

    def as_json(self) -> dict[str, int | None]:
        return {"min": self.min, "max": self.max}

    @property
    def label(self) -> str:
        """As shown to a reader."""
        special = {"any": "Any number of players", "1": "1 player"}
        return special.get(str(self), f"{self} players".replace("-", "–"))
