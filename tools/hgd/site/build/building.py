"""Building an archive's site, and serving it."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from hgd.archive.checks import load_checked
from hgd.site.build.folder import claimed, refuse_to_empty
from hgd.site.build.plugin import own_pages, settings_of
from hgd.site.build.tree import is_tree, write_tree
from hgd.site.build.update import Update, can_share_frames, update_through_mkdocs
from hgd.site.generator import generate
from hgd_schemas.errors import BadInput


class PortInUse(BadInput):
    """The preview cannot listen there."""


class NoSettings(BadInput):
    """The archive has no mkdocs.yml."""


def build_site(root: Path, out: Path | None) -> Path:
    """Check the records and build the site in `out`, or else in `site/`. Returns that folder."""
    with _mkdocs(logging.WARNING):
        config = _config(root, site_dir=str(out.resolve()) if out else None, strict=True)
        folder = Path(config.site_dir)
        with claimed(folder), _started(config, "build"):
            if can_share_frames(config):
                Update(config, folder).everything()
            else:
                update_through_mkdocs(config, folder)
    return folder


def build_tree(root: Path, folder: Path) -> None:
    refuse_to_empty(folder, is_ours=is_tree(folder))
    with _mkdocs(logging.WARNING):
        config = _config(root, strict=True)
        settings, searched = settings_of(config), own_pages(get_files(config))
    write_tree(root, folder, list(generate(load_checked(root), settings, searched)))


def serve_site(root: Path, port: int) -> None:
    from hgd.site.build.serving import Preview

    try:
        with _mkdocs(logging.INFO), _started(config := _config(root), "serve"):
            Preview(config, partial(_config, root), port).serve()
    except OSError as problem:
        if problem.errno != errno.EADDRINUSE:
            raise
        raise PortInUse(f"Port {port} is in use, perhaps by this site.") from None


def _config(root: Path, **overrides: Any) -> MkDocsConfig:
    if not (root / "mkdocs.yml").is_file():
        raise NoSettings(f"{root} has no mkdocs.yml.")
    return load_config(str(root / "mkdocs.yml"), **overrides)


@contextmanager
def _started(config: MkDocsConfig, command: Literal["build", "serve"]) -> Iterator[None]:
    plugins = config.plugins
    plugins.on_startup(command=command, dirty=False)
    try:
        yield
    finally:
        plugins.on_shutdown()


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
