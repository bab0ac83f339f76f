"""Sorting a game's materials, which are free text, into the things that people have to hand."""

import re
from collections.abc import Iterable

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
    "paper": r"\b(paper|pens?|pencils?|notebooks?|sticky notes|(index|note) ?cards?)\b",
    "cards": r"(?<!index )(?<!note )\b(cards?|decks?)\b",
    "counters": r"\b(coins?|counters?|tokens?|stones?|beads?|chips?|pawns?|pebbles?)\b",
    "board": r"(board|\bpits)\b",
}


def kit_for(materials: Iterable[str]) -> list[str]:
    needed: set[str] = set()
    for material in materials:
        kinds = {kind for kind, words in _WORDS.items() if re.search(words, material.lower())}
        needed |= kinds or {"other"}
    return [kind for kind in KIT if kind in needed]
