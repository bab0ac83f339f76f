"""The look and the pieces of HTML that the site and the party page share."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hgd_schemas.fields import MAX_NAME, MAX_NOTE
from hgd_schemas.text import counted, printable
from hgd_schemas.times import long_date
from hgd_tracker.days import BOARDS
from hgd_tracker.scoring import fraction_text, points_text

PACKAGE = Path(__file__).parent.parent
STATIC = PACKAGE / "web/static"


def assets_of(package: str, static: str) -> dict[str, Path]:
    """A package's files for browsers, with the shared ones, by their address under `assets/`.

    A script keeps its path in `hgd`, so that an import means the same on disk and on the web.
    """
    folders = (STATIC, PACKAGE / package / static)
    files = {path.name: path for folder in folders for path in sorted(folder.glob("[!.]*.*"))}
    scripts = sorted(path for name in ("web", package) for path in PACKAGE.glob(f"{name}/**/*.js"))
    return files | {f"js/{path.relative_to(PACKAGE).as_posix()}": path for path in scripts}


def configure_jinja(jinja: Environment, templates: Path) -> Environment:
    """Set Jinja up for autoescaped templates from a folder, with the shared ones beside them."""
    jinja.loader = FileSystemLoader([templates, Path(__file__).parent / "templates"])
    jinja.autoescape = jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.undefined, jinja.finalize, jinja.auto_reload = StrictUndefined, _as_text, False
    jinja.filters.update(
        counted=counted, fraction=fraction_text, long_date=long_date, points=points_text
    )
    jinja.globals.update(BOARDS=BOARDS, MAX_NAME=MAX_NAME, MAX_NOTE=MAX_NOTE)
    return jinja


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
