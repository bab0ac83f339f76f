"""From the clues in a game's rules to one guess. `guesses/guess.js` does the same."""

import re
from dataclasses import dataclass
from functools import lru_cache

from hgd.guesses.clues import Clue, clues_in, phrase_data, plain_text
from hgd.guesses.materials import kit_for
from hgd_schemas.players import Players

# In rules shorter than this, it says nothing that no thing is mentioned.
ENOUGH_WORDS = 40


@dataclass(frozen=True)
class Thing:
    name: str  # as it would be written in `materials`
    words: str  # where the rules mention it
    doubt: int = 0  # that someone with things of this kind has what it takes


@dataclass(frozen=True)
class Guess:
    players: Players | None = None
    players_words: str = ""
    players_doubt: int = 0
    things: tuple[Thing, ...] = ()
    needs_nothing: bool = False

    @property
    def kit(self) -> list[str]:
        return kit_for(self.materials)

    @property
    def materials(self) -> list[str]:
        return [thing.name for thing in self.things]

    @property
    def quotations(self) -> list[str]:
        """All the words that the guess came from, each once."""
        words = [self.players_words, *(thing.words for thing in self.things)]
        return list(dict.fromkeys(filter(None, words)))


@lru_cache(maxsize=8192)
def guess(rules: str) -> Guess:
    """What the rules, in Markdown, seem to say of players and things."""
    text = plain_text(rules)
    clues = list(clues_in(text))
    things = _things(clues)
    needs_nothing = not things and len(text.split()) >= ENOUGH_WORDS
    for clue in sorted(clues, key=lambda clue: clue.meaning.doubt):
        if players := _players(clue):
            return Guess(players, clue.words, clue.meaning.doubt, things, needs_nothing)
    return Guess(things=things, needs_nothing=needs_nothing)


def _things(clues: list[Clue]) -> tuple[Thing, ...]:
    by_name: dict[str, Thing] = {}
    for clue in clues:
        meaning = clue.meaning
        name = meaning.thing.replace("$word", clue.word.lower())
        if name and name not in by_name:
            by_name[name] = Thing(name, clue.words, meaning.doubt)
    covered = {name for each in by_name for name in phrase_data()["covers"].get(each, ())}
    return tuple(thing for name, thing in by_name.items() if name not in covered)


def _players(clue: Clue) -> Players | None:
    if not clue.meaning.players:
        return None
    count = clue.meaning.players.replace("$count", clue.count.lower())
    spelled = phrase_data()["numbers"]
    numbers = [
        (int(word) if word.isdigit() else spelled.index(word) + 1) + clue.meaning.plus
        for word in re.findall(r"[0-9]+|[a-z]+", count)
        if word.isdigit() or word in spelled
    ]
    fewest, most = numbers[0], numbers[-1]
    if not 1 <= fewest <= most:
        return None
    if "up to" in count and len(numbers) == 1:
        return Players(min(2, most), most)
    return Players(fewest, None if re.search(r"\+|more|least|minimum", count) else most)
