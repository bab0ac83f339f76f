"""`hgd new`."""

from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from pathlib import Path
from typing import Any, get_args

import click

from hgd.archive.checks import check
from hgd.archive.contents import Record
from hgd.archive.drafts import Draft
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.journal import locked
from hgd.archive.loading import load
from hgd.archive.twins import twins
from hgd.archive.writer import ArchiveWriter
from hgd.cli import choosing, editing, interview, options
from hgd.cli.next_steps import say_next_steps
from hgd.cli.replies import say_scored, totals_text
from hgd.cli.terminal import say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import read_text
from hgd.hours.designs import design_hours, is_logged
from hgd.intake.composing import compose, number_for
from hgd.repository import as_typed
from hgd_schemas.errors import BadInput
from hgd_schemas.records import PostKind, Rights, Writing
from hgd_tracker.clock import machine_zone, today_in
from hgd_tracker.store import SHORT_ID


@click.command()
@click.argument("title", required=False)
@click.option("--by", multiple=True, metavar="NAME", help="Who made it. May be repeated.")
@click.option(
    "--rights",
    type=click.Choice(get_args(Rights), case_sensitive=False),
    help="Why it may be published. `designer`: it is yours, and you want it to be.",
)
@editing.rules_option
@click.option("--sketch", is_flag=True, help="It is only a sketch, for half points.")
@click.option("--players", metavar="P", help="2, 3-6, 3+ or any.")
@click.option("--minutes", metavar="N", help="About how long it takes.")
@click.option("--materials", multiple=True, metavar="LIST", help="Such as 'two dice, paper'.")
@click.option("--summary", metavar="TEXT", help="One sentence about it.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="May be repeated.")
@click.option("--content-note", metavar="TEXT", help="A warning, shown before the text.")
@choosing.at_option
@click.option("--date", metavar="DATE", help="When it was written. Default: today.")
@choosing.zone_option
@choosing.event_option
@click.option("--number", metavar="N", help="Its place in your day. Default: the next.")
@click.option("--kind", type=click.Choice(get_args(PostKind)), help="Write a post, not a game.")
@click.option("--game", "games", multiple=True, metavar="GAME", help="What a post is about.")
@click.option("--permission", metavar="TEXT", help="Who asked for it to be posted, and where.")
@options.license_option
@click.option("--source", metavar="URL", help="Where it first appeared.")
@click.option(
    "--draft", type=editing.TEXT_FILE, help="Take in a whole record, such as one that was kept."
)
@pass_workspace
def new(
    workspace: Workspace, rules: Path | None, draft: Path | None, zone: tzinfo | None, **given: Any
) -> None:
    """Add a game, a play report or an idea to the archive.

    With no options it asks a few questions, and opens your editor for the rules.

    \b
    Example:
      hgd new "Kettle Race" --by Ada --rights designer --players 2+ --rules rules.md
    """
    root, zone = workspace.root, zone or machine_zone()
    if draft and (rules or any(given.values())):
        raise click.UsageError("A draft is a whole record. Make any other changes in it.")
    if draft:
        writer, made = _writer_in_turn(root), Draft.from_text(read_text(draft))
    else:
        answers = interview.answers_for(workspace, given, zone)
        text = editing.text_from(rules, "text" if answers["kind"] else "rules")
        if not answers["kind"]:
            answers |= _guesses_or_keep(root, answers, text)
        writer = _writer_in_turn(root)  # only now: games may have come in meanwhile
        if not answers["kind"]:
            answers["number"] = answers["number"] or number_for(answers, writer, today_in(zone))
        made = compose(answers, text, writer.archive.catalog, today_in(zone))
    record = _add_or_keep(writer, made.with_pictures_beside(rules or draft), draft)

    # Afresh, so that the new record's points are counted.
    workspace.archive = load(root)
    say(f"Wrote {record.document.file}.")
    for finding in check(workspace.archive):
        if finding.file == record.document.file:
            say_wrapped(f"Worth a look: {finding.message}")
    if draft and draft.resolve().parent == root.resolve() / "drafts":
        draft.unlink()
    _score(workspace, record, zone)
    folder = [record.document.file.removesuffix(".md")] * bool(record.attachments)
    say_next_steps(root, [record.document.file, *folder], "Add")


def _writer_in_turn(root: Path) -> ArchiveWriter:
    with suppress(OSError):  # it comes again on writing, where what was typed is kept
        click.get_current_context().with_resource(locked(root))
    return ArchiveWriter(load(root))


def _guesses_or_keep(root: Path, answers: dict[str, Any], rules: str) -> dict[str, Any]:
    try:
        return interview.confirmed_guesses(answers, rules)
    except click.Abort:  # the rules have been typed by now
        path = editing.keep(root, answers["title"], rules)
        raise BadInput(f"Stopped. What you typed is kept. Add: --rules {path}") from None


def _add_or_keep(writer: ArchiveWriter, draft: Draft, file: Path | None) -> Record[Writing]:
    try:
        return writer.add(draft)
    except (BadInput, OSError) as problem:
        pictures = {name: path for name, path in draft.pictures.items() if isinstance(path, Path)}
        path = file or editing.keep(writer.archive.root, draft.title, draft.text, pictures)
        findings = problem.findings if isinstance(problem, BadRecords) else []
        problems = "\n".join(str(_about_draft(finding, path)) for finding in findings) or problem
        again = as_typed("hgd", "new", "--draft", str(path))
        raise BadInput(
            f"It is not in the archive yet.\n{problems}\n"
            f"All that you typed is in that file. Put it right, then run: {again}"
        ) from None


def _about_draft(finding: Finding, path: Path) -> Finding:
    """A draft's pictures lie beside it, and not yet in the record's folder."""
    message = finding.message.replace(finding.file.removesuffix(".md"), str(path.parent))
    return replace(finding, file=str(path), message=message)


def _score(workspace: Workspace, record: Record[Writing], zone: tzinfo) -> None:
    hours = design_hours(record, zone)
    tracker = workspace.tracker(create=bool(hours))
    if record.meta.event:
        day = tracker.day(tracker.catalog.day_named(record.meta.event))
        for person in record.meta.creators:
            say_wrapped(f"{day.title}, {person}: {totals_text(day, person)}")
        for logged, slug in twins(tracker.store.entries(day.date), tracker.catalog):
            if slug == record.slug:
                say_wrapped(
                    f"“{logged.game}” is logged too. If that is this game, it scores twice:"
                )
                say(f"  hgd edit {logged.id[:SHORT_ID]} --game {slug}")
    elif not hours:
        say("It is in no event, so it has no points.")
    for hour in hours:
        if not is_logged(hour, tracker):
            say_wrapped("With no event that day, it is logged as an hour. `hgd edit` can move it.")
            say_scored(tracker, tracker.log(hour))
