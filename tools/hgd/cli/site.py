"""`hgd serve` and `hgd build`."""

from pathlib import Path

import click

from hgd.cli.outputs import check_output
from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import write_whole

_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, help="Default: 8000.")
@pass_workspace
def serve(workspace: Workspace, port: int) -> None:
    """Show the site on this computer, and follow changes to the records."""
    from hgd.site.build.preview import serve_site

    serve_site(workspace.root, port)


@click.command()
@click.option("--out", type=_FOLDER, metavar="DIR", help="Default: site/ in the archive.")
@click.option("--markdown", type=_FOLDER, metavar="DIR", help="Write a Markdown tree instead.")
@click.option("--zip", "zip_file", type=_FILE, metavar="FILE", help="Also pack it, for a web host.")
@pass_workspace
def build(
    workspace: Workspace, out: Path | None, markdown: Path | None, zip_file: Path | None = None
) -> None:
    """Check the records and build the site. If they fail, the last site stays.

    \b
    Example:
      hgd build --out public
      hgd build --zip site.zip
    """
    from hgd.site.build.building import build_site, build_tree
    from hgd.site.build.zipping import upload_advice, zip_site

    if zip_file:
        check_output(zip_file, workspace.root, b"PK", "a zip")
    if markdown:
        build_tree(workspace.root, markdown)
        say(f"Wrote {markdown}. Build it with: mkdocs build -f {markdown / 'mkdocs.yml'}")
    if zip_file:
        write_whole(zip_file, zipped := zip_site(workspace.root, out))
        say(f"Wrote {zip_file}. {upload_advice(zipped)}")
    elif out or not markdown:
        say(f"Built the site in {build_site(workspace.root, out)}")
