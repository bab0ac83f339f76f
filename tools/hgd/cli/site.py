"""`hgd serve` and `hgd build`."""

from pathlib import Path

import click

from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, help="Default: 8000.")
@pass_workspace
def serve(workspace: Workspace, port: int) -> None:
    """Show the site on this computer, and follow changes to the records."""
    from hgd.site.building import serve_site

    serve_site(workspace.root, port)


@click.command()
@click.option("--out", type=_FOLDER, metavar="DIR", help="Default: site/ in the archive.")
@click.option("--markdown", type=_FOLDER, metavar="DIR", help="Write a Markdown tree instead.")
@pass_workspace
def build(workspace: Workspace, out: Path | None, markdown: Path | None) -> None:
    """Check the records and build the site. If they fail, the last site stays.

    \b
    Example:
      hgd build --out public
    """
    from hgd.site.building import build_site, build_tree

    if markdown:
        build_tree(workspace.root, markdown)
        say(f"Wrote {markdown}. Build it with: mkdocs build -f {markdown / 'mkdocs.yml'}")
    if out or not markdown:
        say(f"Built the site in {build_site(workspace.root, out)}")
