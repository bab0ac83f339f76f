"""The look and the pieces of HTML that the site and the party page share."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hgd_schemas.fields import MAX_NAME, MAX_NOTE
from hgd_schemas.text import counted, printable
from hgd_schemas.times import long_date
from hgd_tracker.days import BOARDS
from hgd_tracker.scoring import fraction_text, points_text

PACKAGE = Path(__file__).parent.parent
_STATIC = (".css", ".png", ".svg")


def assets_of(*packages: str) -> dict[str, Path]:
    """These packages' files for browsers, with the shared ones, by their address under `assets/`.

    A script keeps its path in `hgd`, so that an import means the same on disk and on the web.
    """
    paths = sorted(_files_in(("guesses", "web", *packages), "*.*"))
    scripts = (path for path in paths if path.suffix == ".js")
    files = {path.name: path for path in paths if path.suffix in _STATIC}
    return files | {f"js/{path.relative_to(PACKAGE).as_posix()}": path for path in scripts}


def configure_jinja(jinja: Environment, *packages: str) -> Environment:
    """Set Jinja up for autoescaped templates, which go by their bare names in any folder."""
    folders = {path.parent: None for path in _files_in((*packages, "web"), "*.html")}
    jinja.loader = FileSystemLoader(
        [folder for folder in folders if "theme" not in folder.parts[-2:]]
    )
    jinja.autoescape = jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined, jinja.finalize, jinja.auto_reload = StrictUndefined, _as_text, False
    jinja.filters.update(
        counted=counted, fraction=fraction_text, long_date=long_date, points=points_text
    )
    jinja.globals.update(BOARDS=BOARDS, MAX_NAME=MAX_NAME, MAX_NOTE=MAX_NOTE)
    return jinja


def _files_in(packages: tuple[str, ...], pattern: str) -> Iterator[Path]:
    return (path for name in packages for path in (PACKAGE / name).rglob(pattern))


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
