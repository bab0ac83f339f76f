"""Archives to measure: made up from a seed, or cut from a real one."""

import shutil
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from random import Random

from hgd.archive.drafts import Draft
from hgd.archive.loading import load
from hgd.files import write_whole
from hgd.slugs import slug_for
from hgd.starter import start_archive
from hgd_schemas.yaml_text import to_yaml

GAMES_A_DESIGNER = 10
GAMES_AN_EVENT = 100

_SYLLABLES = [first + second for first in "bdfghklmnprstvw" for second in "aeiou"]
_MATERIALS = ("two dice", "a deck of cards", "paper", "pens", "ten coins", "a board", "a spoon")


class _Babble:
    """Made-up words, of which a few are common and most are rare, as in real writing."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.vocabulary = [
            "".join(chance.choices(_SYLLABLES, k=min(4, 1 + rank // 40, chance.randint(2, 4))))
            for rank in range(20_000)
        ]
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self.vocabulary) + 1)))

    def words(self, count: int) -> str:
        return " ".join(self._chance.choices(self.vocabulary, cum_weights=self._weights, k=count))

    def sentences(self, count: int) -> str:
        return " ".join(f"{self.words(10).capitalize()}." for _ in range(count))

    def rules(self) -> str:
        """About 200 words, with headings, a list and some emphasis."""
        steps = "\n".join(f"{n}. **{self.words(1)}** {self.sentences(2)}" for n in range(1, 5))
        setup, ending = (f"## {name}\n\n{self.sentences(4)}" for name in ("Setup", "The end"))
        return "\n\n".join([self.sentences(4), setup, "## Your turn", steps, ending])


def made_up_archive(root: Path, games: int) -> Path:
    chance = Random(1)
    babble, slugs = _Babble(chance), set[str]()
    start_archive(root, None, None)
    for position in range(games):
        day = date(2015, 1, 1) + timedelta(days=30 * (position // GAMES_AN_EVENT))
        if position % GAMES_AN_EVENT == 0:
            event = to_yaml({"title": f"Game Day {day}", "date": day})
            write_whole(root / f"content/events/{day}.yml", event)
        if position % GAMES_A_DESIGNER == 0:
            designer = " ".join(chance.sample(babble.vocabulary, 2)).title()
        title = f"{chance.choice(babble.vocabulary)} {babble.words(2)}".title()
        fields = {
            "title": title,
            "designers": [designer],
            "date": day,
            "status": chance.choice(["full", "full", "sketch"]),
            "rights": "designer",
            "event": str(day),
            "number": position % GAMES_A_DESIGNER + 1,
            "players": chance.choice([1, 2, "2-4", "3-6", "3+", "any"]),
            "minutes": chance.choice([5, 10, 20, 30, 60]),
            "summary": babble.sentences(1),
            "tags": chance.sample(babble.vocabulary[100:140], 3),
            "materials": chance.sample(_MATERIALS, 2),
        }
        slugs.add(slug := slug_for(title, slugs))
        write_whole(
            root / f"content/games/{slug}.md", Draft.of("games", fields, babble.rules()).text
        )
    return root


def copy_of(real: Path, root: Path, one_in: int = 1) -> Path:
    """Its events, and one game in every so many."""
    start_archive(root, None, None)
    archive = load(real)
    for record in [*archive.events.values(), *list(archive.games.values())[::one_in]]:
        file = Path(record.document.file)
        shutil.copy(real / file, root / file)
        if record.attachments:
            shutil.copytree(real / file.with_suffix(""), root / file.with_suffix(""))
    return root
