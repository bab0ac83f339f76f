"""The questions of `hgd new`."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import Any

import click

from hgd.cli import terminal
from hgd.cli.choosing import choose_people, remember_person
from hgd.cli.terminal import ask, ask_optional, confirm, say
from hgd.cli.workspace import Workspace
from hgd.guesses import guess
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import parse_minutes
from hgd_schemas.players import Players
from hgd_schemas.records import EVIDENCE
from hgd_tracker.clock import now_in, parse_at
from hgd_tracker.entries import checked_name

_ONLY_FOR_GAMES = ("sketch", "players", "minutes", "materials", "number")
_EVIDENCE_QUESTIONS = {
    "permission": "Who asked for it to be posted, and where?",
    "license": "What is its licence?",
    "source": "What is the web address of the original?",
}
_OTHER_RIGHTS = """Nothing is published without its creator's say. It can still go in if:
  permission  they asked you to post it
  licensed    its licence allows it
  restated    you retell it in your own words, with credit"""


def answers_for(workspace: Workspace, given: dict[str, Any], zone: tzinfo) -> dict[str, Any]:
    """A record's fields, from the options and from questions about what they leave out."""
    is_post = bool(given["kind"])
    if misplaced := [name for name in _ONLY_FOR_GAMES if is_post and given[name]]:
        raise click.UsageError(f"--{misplaced[0]} is for a game, and --kind makes a post.")
    if given["games"] and not is_post:
        raise click.UsageError("--game says what a post is about. Give --kind report too.")

    def time_of(typed: str) -> datetime:
        named = given["date"] or given["event"]
        day = workspace.catalog.day_named(named) if named else None
        return parse_at(typed, zone, now_in(zone), day)

    answers = dict(given, title=given["title"] or ask("What is it called?", "TITLE"))
    me = None if given["by"] else workspace.tracker(create=False).store.setting("me")
    creators = answers.pop("by") or (ask("Who made it?", "--by NAME", default=me),)
    answers["authors" if is_post else "designers"] = creators = choose_people(creators, "--by")
    answers["rights"] = given["rights"] or _ask_rights()
    _ask_evidence(answers)
    if not given["by"] and answers["rights"] == "designer":
        remember_person(workspace.tracker(), checked_name(creators[0]))
    if not is_post:
        if not given["rights"]:  # someone who gave that wants no more questions
            _ask_about_game(answers, time_of)
        answers["status"] = "sketch" if answers.pop("sketch") else "full"
    if at := answers.pop("at"):
        answers["date"] = time_of(at).replace(second=0)
    return answers


def confirmed_guesses(answers: dict[str, Any], rules: str) -> dict[str, Any]:
    """What the rules seem to say of the fields that were skipped, if their writer agrees."""
    guessed, confirmed = guess(rules), dict[str, Any]()
    if guessed.players and not answers["players"]:
        question = f"From “{guessed.players_words}”: {guessed.players.label}?"
        confirmed["players"] = str(guessed.players) if confirm(question, default=True) else None
    if guessed.materials and not answers["materials"]:
        question = f"Does it need {', '.join(guessed.materials)}?"
        confirmed["materials"] = guessed.materials if confirm(question, default=True) else ()
    return confirmed


def _ask_rights() -> str:
    question = "Is it yours, and do you want it published in this archive?"
    if not terminal.is_interactive():
        return ask(f"{question} Then give --rights designer.", "--rights R")
    if confirm(question):
        return "designer"
    say(_OTHER_RIGHTS)
    answer = ask("Which is it?", "--rights R", ["permission", "licensed", "restated", "none"])
    if answer == "none":
        raise BadInput("Then it stays out of the archive. `hgd log design` scores it privately.")
    return answer


def _ask_evidence(answers: dict[str, Any]) -> None:
    for name in EVIDENCE[answers["rights"]]:
        answers[name] = answers[name] or ask(_EVIDENCE_QUESTIONS[name], f"--{name}")


def _ask_about_game(answers: dict[str, Any], parse_time: Callable[[str], object]) -> None:
    answers["sketch"] = answers["sketch"] or confirm("Is it only a sketch, for half points?")
    questions: dict[str, tuple[str, Callable[[str], object]]] = {
        "players": ("How many players? 2, 3-6, 3+ or any", Players.parse),
        "minutes": ("About how many minutes?", parse_minutes),
        "materials": ("What does it need? Such as: two dice, paper", str),
        "summary": ("One sentence about it", str),
        "at": ("At what time did you write it? 14:30, or now", parse_time),
    }
    for name, (question, parse) in questions.items():
        answers[name] = answers[name] or ask_optional(question, parse)
