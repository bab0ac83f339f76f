"""Building an archive's site, and serving it."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from hgd.archive.checks import load_checked
from hgd.archive.settings import SETTINGS_FILE
from hgd.files import read_text
from hgd.site.build.folder import refuse_to_empty
from hgd.site.build.plugin import log, own_pages, settings_of
from hgd.site.build.tree import is_tree, write_tree
from hgd.site.build.update import update
from hgd.site.generator import generate
from hgd_schemas.errors import BadInput


class PortInUse(BadInput):
    """The preview cannot listen there."""


class NoSettings(BadInput):
    """The archive has no mkdocs.yml."""


def build_site(root: Path, out: Path | None) -> Path:
    """Check the records and build the site in `out`, or else in `site/`. Returns that folder."""
    with _mkdocs():
        config = _config(root, site_dir=str(out.resolve()) if out else None, strict=True)
        folder = Path(config.site_dir)
        with _started(config, "build"):
            update(config, folder)
    return folder


def build_tree(root: Path, folder: Path) -> None:
    refuse_to_empty(folder, is_ours=is_tree(folder))
    with _mkdocs():
        config = _config(root, strict=True)
        settings, searched = settings_of(config), own_pages(get_files(config))
    write_tree(root, folder, list(generate(load_checked(root), settings, searched)))


def serve_site(root: Path, port: int) -> None:
    from hgd.site.build.preview import Preview  # Flask is slow to import

    try:
        with (
            suppress(KeyboardInterrupt),
            TemporaryDirectory(prefix="hgd-preview-") as folder,
            _mkdocs(),
            _started(config := _config(root), "serve"),
        ):
            Preview(config, partial(_config, root), Path(folder), port).serve()
    except OSError as problem:
        if problem.errno != errno.EADDRINUSE:
            raise
        raise PortInUse(f"Port {port} is in use, perhaps by this site.") from None


def _config(root: Path, **overrides: Any) -> MkDocsConfig:
    if not (path := root.absolute() / SETTINGS_FILE).is_file():
        raise NoSettings(f"{root} has no {SETTINGS_FILE}.")
    text = StringIO(read_text(path))  # MkDocs alone reads only Unicode
    text.name = str(path)
    return load_config(text, **overrides)


@contextmanager
def _started(config: MkDocsConfig, command: Literal["build", "serve"]) -> Iterator[None]:
    plugins = config.plugins
    plugins.on_startup(command=command, dirty=False)
    try:
        yield
    finally:
        plugins.on_shutdown()


@contextmanager
def _mkdocs() -> Iterator[None]:
    """Its own news is of a scratch folder, so only its warnings are shown."""
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    logger.setLevel(logging.WARNING)
    log.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as problem:
        raise BadInput(f"The site was not built. {problem.message}") from None
    finally:
        logger.removeHandler(handler)
