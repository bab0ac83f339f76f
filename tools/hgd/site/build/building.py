"""Building an archive's site.

MkDocs is started before the generator is imported, and so does its part on a core that is idle.
"""

from pathlib import Path

from hgd.archive.settings import SETTINGS_FILE, folders_of, read_settings
from hgd.site.build.claims import claimed, refuse_to_empty
from hgd.site.build.running import mkdocs_running
from hgd_schemas.errors import BadInput


def build_site(root: Path, out: Path | None) -> Path:
    """Check the records and build the site in `out`, or else in `site/`. Returns that folder."""
    require_settings(root := root.resolve())
    folder = _outside_sources(root, out or folders_of(root).site)
    with claimed(folder), mkdocs_running(root) as mkdocs:
        from hgd.site.build.checking import Checks
        from hgd.site.build.update import update

        update(root, folder, mkdocs, Checks(is_preview=False))
    return folder


def build_tree(root: Path, folder: Path) -> None:
    from hgd.archive.checks import load_checked
    from hgd.site.build.tree import is_tree, write_tree
    from hgd.site.generator import generate

    require_settings(root)
    refuse_to_empty(_outside_sources(root, folder), is_ours=is_tree(folder))
    with mkdocs_running(root) as mkdocs:
        archive = load_checked(root)
        made = list(generate(archive, read_settings(root), mkdocs().notes.own_pages))
    write_tree(root, folder, made)


def require_settings(root: Path) -> None:
    if not (root / SETTINGS_FILE).is_file():
        raise BadInput(f"{root} has no {SETTINGS_FILE}. `hgd init` makes an archive that has one.")


def _outside_sources(root: Path, folder: Path) -> Path:
    for source in (root / "content", folders_of(root).pages):
        if folder.resolve().is_relative_to(source.resolve()):
            raise BadInput(f"Put the site outside {source.name}/, which it is made from.")
    return folder.resolve()
