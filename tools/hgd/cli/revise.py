"""`hgd revise`."""

from datetime import tzinfo
from pathlib import Path

import click

from hgd.archive.contents import Archive, Record
from hgd.archive.edits import revised
from hgd.archive.journal import locked
from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from hgd.cli import choosing, editing
from hgd.cli.next_steps import say_next_steps
from hgd.cli.terminal import ask, say
from hgd.cli.workspace import Workspace, pass_workspace
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import did_you_mean
from hgd_tracker.clock import machine_zone, today_in


@click.command()
@click.argument("slug")
@click.option("--note", metavar="TEXT", help="What changed.")
@editing.rules_option
@click.option("--version", metavar="V", help="The new version's name. Default: the next number.")
@choosing.zone_option
@pass_workspace
def revise(
    workspace: Workspace,
    slug: str,
    note: str | None,
    rules: Path | None,
    version: str | None,
    zone: tzinfo | None,
) -> None:
    """Give a game new rules, and keep the old ones as an earlier revision.

    \b
    Example:
      hgd revise kettle-race --note "No running." --rules safer.md
    """
    root, game = workspace.root, _game_named(slug, workspace.archive)
    note = note or ask("What is changing?", "--note TEXT")
    text = editing.text_from(rules, "new rules", f"{game.body}\n")
    try:
        with locked(root):
            archive = load(root)  # afresh: the file may have changed while the editor was open
            current, today = _game_named(game.slug, archive), today_in(zone or machine_zone())
            writer = ArchiveWriter(archive)
            draft = revised(current, text, note, version, today)
            writer.update(current, draft.with_pictures_beside(rules))
    except (BadInput, OSError) as problem:
        if rules or text.strip() in ("", game.body):
            raise
        path = editing.keep(root, game.slug, text)
        raise BadInput(f"{problem}\nWhat you typed is kept. Add: --rules {path}") from None
    *_, before, now = writer.archive.games[game.slug].meta.revisions
    files = [game.document.file, f"content/games/{game.slug}/{before.version}.md"]
    say(f"{files[0]} is now version {now.version}.")
    say(f"The rules before it are in {files[1]}.")
    say_next_steps(root, [files[0], files[0].removesuffix(".md")], "Revise")


def _game_named(typed: str, archive: Archive) -> Record[Game]:
    if not (game := archive.games.get(archive.catalog.resolve(typed))):
        raise BadInput(f"There is no game `{typed}`.{did_you_mean(typed, archive.games)}")
    return game
