"""For whoever keeps an archive: `hgd init` and `hgd changes`."""

from pathlib import Path

import click

from hgd.archive.contact import NO_CONTACT, checked_contact
from hgd.archive.loading import load
from hgd.cli.terminal import ask_optional, say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.intake.github.messages import message
from hgd.intake.github.summary import changes_since
from hgd.repository import as_typed
from hgd.starter import start_archive


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", metavar="TEXT", help="The site's name. Default: Hourly Game Day.")
@click.option("--tools", metavar="URL", help="The git address from which workflows install hgd.")
@click.option("--contact", metavar="ADDRESS", help="Where people send hand-ins: email or web.")
def init(folder: Path, name: str | None, tools: str | None, contact: str | None = None) -> None:
    """Start an empty archive of your own, with its site, forms and workflows.

    \b
    Example:
      hgd init ../club --name "Tuesday Club" --contact games@club.example
    """
    question = "Where should people send their games? A public email or web address"
    contact = contact or ask_optional(question, checked_contact)
    start_archive(folder, name, tools, contact)
    say(f"Started an archive in {folder}. Next:\n")
    say(f"  {as_typed('cd', str(folder))}\n  hgd new\n  hgd serve\n")
    say("Its README.md says how to put it on GitHub.")
    if not contact:
        say_wrapped(NO_CONTACT)


@click.command()
@click.option("--since", metavar="REF", default="main", help="Default: main.")
@pass_workspace
def changes(workspace: Workspace, since: str) -> None:
    """Sum up a branch in Markdown: its records, their points, and any other files.

    \b
    Example:
      hgd changes --since main
    """
    say(message("changes", changes=changes_since(since, load(workspace.root))))
