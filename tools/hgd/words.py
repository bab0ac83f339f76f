"""Text as the plain words that a search compares. `site/search/words.js` does the same."""

import re
import unicodedata
from collections.abc import Iterator

# Letters that Unicode does not take apart into a letter and an accent.
_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ς": "σ"}
    | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
)
_JOINERS = re.compile(r"['‘’ʼ`´\u00ad]|(?<=\b\w)&(?=\w\b)")  # person’s, D&D
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # Thai, Lao, CJK
_WORD = re.compile(rf"([{_UNSPACED}]+)|[^\W_{_UNSPACED}]+")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_DICE = re.compile(r"\d+(d\d+)")
_ENDING = re.compile(r"(?<=..)(ies|y)$|(?<=...)(es|e|s)$")


def query_words(query: str) -> list[str]:
    """Lower case, with no accents or apostrophes. Unspaced scripts come as overlapping pairs."""
    return list(_words(query, with_last_letter=False))


def text_words(text: str) -> list[str]:
    """All that the text can be found by, so `2d6` is also `d6`."""
    words = list(_words(text, with_last_letter=True))
    return words + [dice[1] for word in words if (dice := _DICE.fullmatch(word))]


def matches(query: str, text: str) -> bool:
    """Whether each word of the query, or its singular, begins a word of the text."""
    known = set(text_words(text))
    singulars = set(map(_singular, known))
    return all(
        _singular(wanted) in singulars or any(word.startswith(wanted) for word in known)
        for wanted in query_words(query)
    )


def _singular(word: str) -> str:
    """The same for story and stories, or for horse and horses, though not always a word."""
    return _ENDING.sub("", word)


def _words(text: str, *, with_last_letter: bool) -> Iterator[str]:
    for found in _WORD.finditer(_folded(text)):
        if run := found[1]:
            last = len(run) if with_last_letter else max(len(run) - 1, 1)
            yield from (run[at : at + 2] for at in range(last))
        else:
            yield found[0]


def _folded(text: str) -> str:
    text = _JOINERS.sub("", text)
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).lower()
    plain = _NOT_ASCII.sub(_without_accent, apart)
    return unicodedata.normalize("NFC", plain)


def _without_accent(found: re.Match[str]) -> str:
    return "" if unicodedata.category(found[0])[0] == "M" else found[0].translate(_LETTERS)
