"""Finding the phrases of `phrases.toml` in a text. `guesses/clues.js` does the same."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

PHRASES = Path(__file__).with_name("phrases.toml")

# A phrase sees only this far on each side of its key word, so the time taken is linear.
REACH = 60
MAX_CHARACTERS = 20_000

_WORD = re.compile("[a-z]+")
_NOT_MID_WORD = r"(?!\B\w)"


@dataclass(frozen=True)
class Meaning:
    """What a phrase says. `phrases.toml` explains each field."""

    thing: str = ""
    players: str = ""
    plus: int = 0
    unless: str = ""
    doubt: int = 0


@dataclass(frozen=True)
class Clue:
    meaning: Meaning
    count: str
    before: str
    word: str
    after: str

    @property
    def words(self) -> str:
        """The key word, and as much of its sentence as is near."""
        *earlier, before = re.split(r"\n|[.!?] ", self.before)
        after, *later = re.split(r"\n|[.!?](?: |\n)", self.after)
        before = before if earlier else "…" + before.partition(" ")[2]
        after = after if later else after.rpartition(" ")[0] + "…"
        return before + self.word + after


@dataclass(frozen=True)
class _Phrase:
    """Its patterns are compiled at their first use, since one game needs few of them."""

    meaning: Meaning
    written_before: str
    written_after: str

    @cached_property
    def before(self) -> re.Pattern[str]:
        return compiled(self.written_before and rf"{_NOT_MID_WORD}(?:{self.written_before})\Z")

    @cached_property
    def after(self) -> re.Pattern[str]:
        return compiled(self.written_after and f"(?:{self.written_after}){_NOT_MID_WORD}")


def clues_in(text: str) -> Iterator[Clue]:
    """For each key word in a plain text, the first phrase that it is part of."""
    phrases = _phrases_by_word()
    small = text.encode(errors="replace").lower().decode()  # quicker than patterns that ignore case
    is_found = cache(lambda pattern: compiled(pattern).search(small))
    for word in _WORD.finditer(small):
        if candidates := phrases.get(word[0]):
            start, end = word.span()
            first, last = max(start - REACH, 0), end + REACH
            before, after = small[first:start], small[end:last]
            for phrase in candidates:
                if (tail := phrase.after.match(after)) and (head := phrase.before.search(before)):
                    if phrase.meaning.unless and is_found(phrase.meaning.unless):
                        continue
                    count = (head.groupdict() | tail.groupdict()).get("count") or ""
                    as_written = text[first:start], text[start:end], text[end:last]
                    yield Clue(phrase.meaning, count, *as_written)
                    break


def plain_text(rules: str) -> str:
    """The words alone, the same in a code fence as out of it, with a line end at each end."""
    text = f"\n{rules[:MAX_CHARACTERS]}\n"
    for pattern, replacement in _cleaning():
        text = pattern.sub(replacement, text)
    return text


@cache
def phrase_data() -> dict[str, Any]:
    return tomllib.loads(PHRASES.read_text(encoding="utf-8"))


@cache
def compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern in which `{name}` stands for one of the file's terms."""
    terms = phrase_data()["terms"]
    while term := re.search(r"\{([a-z_]+)\}", pattern):
        pattern = pattern.replace(term[0], f"(?:{terms[term[1]]})")
    return re.compile(pattern.replace("(?<count>", "(?P<count>"), re.ASCII | flags)


@cache
def _cleaning() -> list[tuple[re.Pattern[str], str]]:
    return [(compiled(pattern, re.IGNORECASE), new) for pattern, new in phrase_data()["cleaning"]]


@cache
def _phrases_by_word() -> dict[str, list[_Phrase]]:
    by_word: dict[str, list[_Phrase]] = {}
    for rule in phrase_data()["rule"]:
        meaning = Meaning(**{key: value for key, value in rule.items() if key != "phrases"})
        for written in rule["phrases"]:
            before, words, after = re.split("[«»]", written)
            phrase = _Phrase(meaning, before, after)
            for word in words.split():
                by_word.setdefault(word, []).append(phrase)
    return by_word
