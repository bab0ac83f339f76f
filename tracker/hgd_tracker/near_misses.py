"""Finding the name that was probably meant, among thousands."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

LEAST_ALIKE = 0.8


class NearMisses:
    """Gives difflib's answer, but asks it only about names with enough of the same letters."""

    def __init__(self, names: Iterable[str]) -> None:
        self._bits: dict[tuple[str, int], int] = {}
        self._by_length: dict[int, list[tuple[int, str]]] = defaultdict(list)
        self._answers: dict[str, str | None] = {}
        for name in names:
            self._by_length[len(name)].append((self._letters(name), name))

    def closest(self, typed: str) -> str | None:
        if typed not in self._answers:
            matches = get_close_matches(typed, self._candidates(typed), n=1, cutoff=LEAST_ALIKE)
            self._answers[typed] = matches[0] if matches else None
        return self._answers[typed]

    def _candidates(self, typed: str) -> list[str]:
        letters, found = self._letters(typed), []
        for length, names in self._by_length.items():
            needed = int(LEAST_ALIKE * (length + len(typed)) / 2)
            if needed <= min(length, len(typed)):
                found += [name for bits, name in names if (bits & letters).bit_count() >= needed]
        return found

    def _letters(self, name: str) -> int:
        """A bit for the first `e`, another for the second, and so on for each letter."""
        uses = ((letter, n) for letter, count in Counter(name).items() for n in range(count))
        return sum(1 << self._bits.setdefault(use, len(self._bits)) for use in uses)
