"""Whose Yes publishes what. Every route asks here."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Literal

from hgd_tracker.entries import Entry, is_of

Answer = Literal["no", "hours", "notes"]

# The most cautious first. None is no answer, which publishes as little as a No.
_CAUTION: tuple[Answer | None, ...] = ("no", None, "hours", "notes")


def most_cautious(*answers: Answer | None) -> Answer | None:
    return min(answers, key=_CAUTION.index, default=None)


def agreed_part(entry: Entry, answer: Answer | None) -> Entry | None:
    """Hours need their owner's Yes, and notes another. Companions are never named."""
    if answer not in ("hours", "notes"):
        return None
    return replace(entry, note=entry.note if answer == "notes" else "", companions=())


def all_agree(answers: Iterable[bool | None]) -> bool:
    """A game at a party needs a Yes from each of its designers."""
    return all(answers)


def speaks_for_hours(sender: str, person: str) -> bool:
    return is_of(sender, person)


def speaks_for_writing(sender: str, creators: Iterable[str]) -> bool:
    """One creator's file carries the others' Yes. At a party, each who is there answers."""
    return any(is_of(sender, name) for name in creators)


def speaks_for_comment(sender: str, author: str, designers: Collection[str]) -> bool:
    """Its author's Yes or No may come through one of the game's designers, to whom it was sent."""
    return speaks_for_writing(sender, [author, *designers])
