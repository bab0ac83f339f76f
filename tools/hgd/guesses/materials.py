"""Sorting a game's materials, which are free text, into the things that people have to hand."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hgd_schemas.errors import BadInput
from hgd_schemas.text import did_you_mean

KIT = {
    "nothing": "Nothing",
    "dice": "Dice",
    "cards": "Cards",
    "paper": "Pen and paper",
    "counters": "Coins or counters",
    "board": "A board",
    "other": "Other things",
}
_WORDS = {
    "nothing": r"^(nothing|none|no materials)$",
    "dice": r"\b(dice|die|\d*d\d+s?)\b",
    "paper": r"\b(paper|pens?|pencils?|notebooks?|sticky notes)\b"
    r"|\b(index|note|blank|home-made) ?cards?\b",
    "cards": r"(?<!index )(?<!note )(?<!blank )(?<!home-made )\b(cards?|decks?)\b",
    "counters": r"\b(coins?|counters?|meeples?|tokens?|stones?|beads?|chips?|pawns?|pebbles?)\b",
    "board": r"(board|\bpits)\b",
}
# Cards that one ordinary deck cannot stand in for.
_SPECIAL_CARDS = (
    r"\b(tarot|oracle|uno|dixit|hanafuda|pinochle|custom|special|trading|decks|packs)\b"
    r"|\b(deck|pack)\b.{0,30}\b(each|per)\b"
)
_AND = r"\b(?:and|plus)\b|[,;&+]"
# A part that only describes its neighbour, as in "red and blue dice" or "a deck, no jokers".
_DESCRIPTION = (
    r"(?:with|without|in|of|no|or|ideally|preferably)\b.*|.*\b(?:jokers?|each|per \w+)"
    r"|(?:(?:an?|some|one|two|three|\d+|black|white|red|blue|green|yellow|shuffled)\b ?)*"
)


def kit_for(materials: Iterable[str]) -> list[str]:
    """The keys of KIT that someone must have. What is out of the ordinary also takes `other`."""
    needed = {kind for material in materials for kind in _kinds(material.lower())}
    return [kind for kind in KIT if kind in needed]


def kit_beside_tray(materials: Iterable[str]) -> list[str]:
    """As `kit_for`, for someone who uses the dice, deck, coin and timer on a game's page."""
    parts = (part.strip() for each in materials for part in re.split(_AND, each.lower()))
    return kit_for(part for part in parts if not _is_in_tray(part))


@lru_cache(maxsize=4096)
def _is_in_tray(part: str) -> bool:
    is_named = re.fullmatch(r"(an? |one |1 )?(coin|timer|stopwatch)|nothing", part)
    is_description = not _named_in(part) and re.fullmatch(_DESCRIPTION, part)
    return bool(is_named or is_description) or _kinds(part) <= {"dice", "cards"}


def kit_named(typed: str) -> frozenset[str]:
    """The keys of KIT in a list of what someone has, such as `2 dice, coins and a pen`."""
    kit: set[str] = set()
    for part in filter(None, map(str.strip, re.split(_AND, typed.lower()))):
        if not _named_in(part) and not re.match(r"other\b", part):
            hint = did_you_mean(part, KIT) or f" The kinds are {', '.join(KIT)}."
            raise BadInput(f"`{part}` is not a kind of thing that games are sorted by.{hint}")
        kit |= _kinds(part)
    return frozenset(kit)


@lru_cache(maxsize=4096)
def _kinds(material: str) -> set[str]:
    kinds = _named_in(material)
    parts = map(str.strip, re.split(_AND, re.sub(r"\([^()]*\)", "", material)))
    names_more = any(not _named_in(part) and not re.fullmatch(_DESCRIPTION, part) for part in parts)
    is_special = "cards" in kinds and re.search(_SPECIAL_CARDS, material)
    return kinds | {"other"} if names_more or is_special or not kinds else kinds


def _named_in(material: str) -> set[str]:
    return {kind for kind, words in _WORDS.items() if re.search(words, material)}
