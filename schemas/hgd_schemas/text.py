"""Comparing names, and showing other people's text safely."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
# What phones and word processors put in place of the keys that were pressed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′`", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200e\u200f\ufe0e\ufe0f")
)
# Control codes, direction overrides, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    """One line, with single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """What two spellings of one person or game have in common."""
    # NFKC would make a space and an accent of ´.
    return case_key(re.sub("--+", "-", case_key(name.replace("´", "'")).translate(_AS_TYPED)))


def case_key(name: str) -> str:
    """A name without its case. Stored ids are made from this, so it must never change."""
    return tidy(unicodedata.normalize("NFKC", name).casefold())


def unique_names(names: Iterable[str]) -> tuple[str, ...]:
    """Each name once, as first written."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    first.pop("", None)
    return tuple(first.values())


def closest(typed: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    """The known name that `typed` is most likely a slip for."""
    by_key = {name_key(name): name for name in known}
    matches = difflib.get_close_matches(name_key(typed), by_key, n=1, cutoff=cutoff)
    return by_key[matches[0]] if matches else None


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A suggestion to add to a message, or nothing."""
    match = closest(typed, known, cutoff=0.65)
    return f" Did you mean `{match}`?" if match else ""


def printable(text: str) -> str:
    """The text with its control codes spelled out, so that they cannot act."""
    if type(text) is str and text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
