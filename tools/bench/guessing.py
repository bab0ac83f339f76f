"""Scores the guesses against labels."""

import csv
import json
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import click
from slugify import slugify

from bench.measuring import print_table, verdict
from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.guesses import Guess, guess
from hgd.web import PACKAGE
from hgd_schemas.players import Players
from hgd_schemas.text import closest

KINDS = ("dice", "cards", "paper", "counters")
GROUP = Players(2, None)
_KIND_OF_LABEL = {"coins": "counters", "tokens": "counters"}
_IN_NODE = """
const { guess } = await import(process.argv[1]);
const { text } = await import("node:stream/consumers");
console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(guess)));
"""


@dataclass(frozen=True)
class Case:
    slug: str
    players: str  # as labelled: a count, `?-6` for "up to six", `group`, or `-` for nothing said
    kit: frozenset[str]
    guessed: Guess

    @property
    def number(self) -> Players | None:
        if self.players in ("-", "group"):
            return None
        return Players.parse(self.players.replace("?", "2"))

    @property
    def gives_number(self) -> bool:
        """A guess of 2+ is a number only if it came from one."""
        guessed = self.guessed
        return guessed.players is not None and not (
            guessed.players == GROUP and guessed.players_doubt
        )

    @property
    def has_right_number(self) -> bool:
        return self.gives_number and self.guessed.players == self.number


def read_cases(archive: Archive, labels: Path) -> Iterator[Case]:
    with labels.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            slug = _slug_of(row["file"], archive)
            kit = frozenset(_KIND_OF_LABEL.get(each, each) for each in row["needs"].split(","))
            yield Case(slug, row["players"], kit, guess(archive.games[slug].body))


def _slug_of(file: str, archive: Archive) -> str:
    """A game is named by its slug, or by the dated file that it was imported from."""
    name = file.removesuffix(".md")
    if name in archive.games:
        return name
    day, title = name[:10], slugify(name[10:], separator="")
    that_day = {
        slugify(game.meta.title, separator=""): slug
        for slug, game in archive.games.items()
        if str(game.meta.date).startswith(day)
    }
    if not re.fullmatch(r"[\d-]{10}", day) or not (nearest := closest(title, that_day)):
        raise click.ClickException(f"No game in the archive matches {file}.")
    return that_day[nearest]


def measures(cases: list[Case]) -> Iterator[tuple[str, list[bool], float]]:
    """Each measure's name, whether each case that counts for it is right, and its aim."""
    for name, kinds in [*((kind, (kind,)) for kind in KINDS), ("all four", KINDS)]:
        pairs = [(kind in c.guessed.kit, kind in c.kit) for c in cases for kind in kinds]
        yield f"Precision, {name}", [needed for said, needed in pairs if said], 0.9
        yield f"Recall, {name}", [said for said, needed in pairs if needed], 0.9
    yield (
        "Numbers given that are right",
        [c.has_right_number for c in cases if c.gives_number],
        0.85,
    )
    yield "Stated numbers found exactly", [c.has_right_number for c in cases if c.number], 0.55
    groups = [c.guessed.players for c in cases if c.players == "group"]
    yield "Group games known as such", [bool(each and each.min >= 2) for each in groups], 0.8


def differences_in_node(texts: list[str]) -> list[str]:
    """The texts for which the browser's guess is not Python's."""
    module = (PACKAGE / "guesses/guess.js").as_uri()
    command = ["node", "--input-type=module", "--eval", _IN_NODE, module]
    answers = json.loads(subprocess.check_output(command, input=json.dumps(texts).encode()))
    return [text for text, js in zip(texts, answers, strict=True) if js != _as_in_js(guess(text))]


def _as_in_js(guessed: Guess) -> dict[str, object]:
    return {"players": guessed.players and asdict(guessed.players), "materials": guessed.materials}


def _errors(cases: list[Case]) -> Iterator[tuple[str, ...]]:
    for case in cases:
        guessed = case.guessed
        is_number = case.number or case.gives_number
        if (
            not case.has_right_number
            if is_number
            else (case.players == "-") != (not guessed.players)
        ):
            yield case.slug, case.players, str(guessed.players or "-"), guessed.players_words
        for kind in KINDS:
            if (kind in case.kit) != (kind in guessed.kit):
                words = "; ".join(f"{thing.name}: {thing.words}" for thing in guessed.things)
                yield case.slug, *((kind, "-") if kind in case.kit else ("-", kind)), words


@click.command()
@click.argument("archive", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("labels", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--errors", is_flag=True, help="List the wrong guesses. Not for a test set.")
def score(archive: Path, labels: Path, errors: bool) -> None:
    """Score the guesses for ARCHIVE against LABELS, a TSV of file, players and needs."""
    loaded = load(archive.resolve())
    began = time.process_time()
    for game in loaded.games.values():
        guess(game.body)
    print(f"{len(loaded.games):,} games guessed in {time.process_time() - began:.2f} s of CPU.")
    differences = differences_in_node([game.body for game in loaded.games.values()])
    print(f"The browser's guess differs for {len(differences)}.")
    cases = list(read_cases(loaded, labels))
    print(f"{len(cases)} are labelled.")
    rows = [
        (name, f"{sum(right)} of {len(right)}", f"{share:.2f}", f"{aim:.2f}", verdict(aim, share))
        for name, right, aim in measures(cases)
        if right
        for share in [sum(right) / len(right)]
    ]
    print_table(("Measure", "Right", "Share", "Aim", "Verdict"), rows)
    if errors:
        print_table(("Game", "Label", "Guess", "From"), _errors(cases))


if __name__ == "__main__":
    score()
