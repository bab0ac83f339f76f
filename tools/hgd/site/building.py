"""Running MkDocs on an archive."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands import build, serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from hgd.archive.checks import load_checked
from hgd.site.generator import generate
from hgd.site.plugin import own_pages, settings_of
from hgd.site.tree import is_tree, write_tree
from hgd_schemas.errors import BadInput


def build_site(root: Path, out: Path | None) -> Path:
    """Check the records and build the site in `out`, or else in `site/`. Returns that folder."""
    with _mkdocs(logging.WARNING):
        config = _config(root, site_dir=str(out.resolve()) if out else None)
        folder = Path(config.site_dir)
        _refuse_to_empty(folder, is_ours=(folder / "assets/tokens.css").exists())
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build.build(config)
        finally:
            config.plugins.on_shutdown()
    return folder


def build_tree(root: Path, folder: Path) -> None:
    _refuse_to_empty(folder, is_ours=is_tree(folder))
    with _mkdocs(logging.WARNING):
        config = _config(root)
        settings, searched = settings_of(config), own_pages(get_files(config))
    write_tree(root, folder, list(generate(load_checked(root), settings, searched)))


def serve_site(root: Path, port: int) -> None:
    try:
        with _mkdocs(logging.INFO):
            serve.serve(str(_config_file(root)), dev_addr=f"127.0.0.1:{port}")
    except OSError as problem:
        if problem.errno != errno.EADDRINUSE:
            raise
        raise BadInput(f"Port {port} is in use, perhaps by this site. Try --port.") from None


def _config_file(root: Path) -> Path:
    if not (root / "mkdocs.yml").is_file():
        raise BadInput(f"{root} has no mkdocs.yml. `hgd init` makes an archive that has one.")
    return root / "mkdocs.yml"


def _config(root: Path, site_dir: str | None = None) -> MkDocsConfig:
    return load_config(str(_config_file(root)), site_dir=site_dir, strict=True)


def _refuse_to_empty(folder: Path, *, is_ours: bool) -> None:
    if not is_ours and any(folder.glob("[!.]*")):
        raise BadInput(
            f"{folder} has other files in it, which a build would delete. Use a new one."
        )


@contextmanager
def _mkdocs(level: int) -> Iterator[None]:
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    logger.setLevel(level)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as problem:
        raise BadInput(f"The site was not built. {problem.message}") from None
    finally:
        logger.removeHandler(handler)
