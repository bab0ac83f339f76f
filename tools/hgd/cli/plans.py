"""Saying an intake's plan, and taking the maintainer's answers to it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from hgd.archive.checks import check
from hgd.archive.loading import load
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import stacked
from hgd.intake.changes import Sender
from hgd.intake.plans import Answers, Plan
from hgd_schemas.errors import BadInput
from hgd_tracker.entries import checked_name

_FEW = 5

answer_options = stacked(
    click.option("--dry-run", is_flag=True, help="Only say what would change."),
    click.option("--same-person", is_flag=True, help="Whoever was held is who they seem to be."),
    click.option("--restore", is_flag=True, help="Bring back what was taken down here."),
)


@dataclass(frozen=True)
class Flags:
    same_person: bool
    name: str | None
    restore: bool

    def answers(self, plan: Callable[[Answers], Plan], senders: Collection[Sender] = ()) -> Answers:
        """They are about whoever is held without them, or else about the only sender."""
        if self.same_person and self.name:
            raise click.UsageError("--same-person and --as are different answers. Give one.")
        if not (self.same_person or self.name):
            return Answers(restore=self.restore)
        held = [each.sender for each in plan(Answers(restore=self.restore)).held]
        ids = {sender.id for sender in held or senders}
        if self.name and len(ids) != 1:
            raise click.UsageError("--as names one namesake. Take in their files on their own.")
        name = checked_name(self.name) if self.name else None
        return Answers(dict.fromkeys(ids, name), self.restore)


def say_lines(plan: Plan) -> None:
    for line in plan.saying("added", "changed", "removed", "taken down", "note"):
        say(f"{line}{' --restore brings it back.' * (line.verb == 'taken down')}")
    if not plan.is_pending:
        say("Nothing to change.")
    if plan.files and not plan.is_pending:
        say("The archive remembers this in content/memory/, so commit that.")


def say_plan(plan: Plan, root: Path, verb: str) -> None:
    """What was done, and what to do next."""
    say_lines(plan)
    if not plan.is_pending:
        return
    files = {change.file for change in plan.changes}
    for finding in check(load(root)):
        if finding.file in files:
            say_wrapped(f"Worth a look, in {finding.file}: {finding.message}")
    # A few new files are named, records first, since the first one names the commit.
    named = sorted(plan.files, key=lambda file: (file not in files, file.count("/")))
    is_few = len(named) <= _FEW and None not in plan.files.values()
    say_next_steps(root, named if is_few else ["content"], verb)


def require_all_in(plan: Plan, refusals: Sequence[str] = ()) -> None:
    problems = [*refusals, *(line.text for line in plan.saying("refused"))]
    problems += [f"Held: {each.text}" for each in plan.held]
    if plan.held:
        problems.append(
            "If they are the same person, run this again with --same-person. "
            "If it is a namesake, give them a name of their own with --as NAME."
        )
    if problems:
        raise BadInput("\n".join(problems))
