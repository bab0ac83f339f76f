"""`hgd remove`."""

import click

from hgd.archive.contents import Archive
from hgd.cli.plans import say_plan
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.intake import planning
from hgd.intake.changes import Takedown
from hgd.intake.plans import Plan
from hgd_schemas.errors import BadInput
from hgd_schemas.text import did_you_mean


@click.command()
@click.argument("slug")
@pass_workspace
def remove(workspace: Workspace, slug: str) -> None:
    """Take down a game or post: its record, its folder, and its title in every log.

    It stays down, whoever sends it again. For a post with a game's slug, give posts/SLUG.

    \b
    Example:
      hgd remove kettle-race
    """

    def plan(archive: Archive) -> Plan:
        for record in archive.writings:
            if slug in (record.slug, f"{record.folder}/{record.slug}"):
                return planning.plan(archive, [Takedown(record.document.file)])
        if broken := next((each for each in archive.broken if each.slug == slug), None):
            raise BadInput(f"{broken.document.file} has errors. Mend it first, or delete it.")
        slugs = [*archive.games, *archive.posts]
        raise BadInput(f"There is no game or post `{slug}`.{did_you_mean(slug, slugs)}")

    say_plan(planning.apply(workspace.root, plan), workspace.root, "Remove")
