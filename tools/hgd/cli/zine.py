"""`hgd zine`."""

from pathlib import Path

import click

from hgd.cli.outputs import check_output
from hgd.cli.terminal import say, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import write_whole
from hgd.zine import PAPERS, make_zine
from hgd_schemas.text import counted


@click.command()
@click.argument("event")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Default: EVENT.pdf.",
)
@click.option("--fold", is_flag=True, help="Two pages a side, in the order for folding.")
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", help="Default: a4."
)
@pass_workspace
def zine(workspace: Workspace, event: str, out: Path | None, fold: bool, paper: str) -> None:
    """Make a PDF of an event's games and scores. EVENT is its id or its date.

    \b
    Example:
      hgd zine 2012 --out zine.pdf --fold
    """
    made = make_zine(workspace.archive, event, fold=fold, paper=paper)
    out = out or Path(f"{made.event_id}.pdf")
    check_output(out, workspace.root, b"%PDF", "a PDF")
    write_whole(out, made.pdf)
    for warning in made.warnings:
        warn(f"Warning: {warning}")
    if fold:
        say(f"Wrote {out}: {made.pages} pages on {counted(made.pages // 4, 'sheet')}.")
        say("Print it on both sides, flipping on the short edge. Fold the pile, and staple it.")
    else:
        say(f"Wrote {out}: {made.pages} pages.")
