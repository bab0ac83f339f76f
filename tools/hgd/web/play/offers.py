"""What a page needs in order to offer a game: its choices, its code, and Python itself."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import hgd_schemas
from hgd.archive.contents import Record
from hgd.archive.engine_setup import playable_revisions, rules_of, setup_of
from hgd.engines.protocol import Option
from hgd.engines.setups import Setup
from hgd.web import PACKAGE
from hgd_schemas.records import Game

_PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
PYTHON_FILES = {name: PACKAGE / "web/vendor" / name for name in _PYODIDE}


@cache
def python_version() -> str:
    """Its loader names the build of all its other files."""
    return _version_of(PYTHON_FILES["pyodide.mjs"].read_bytes())


@dataclass(frozen=True)
class Offer:
    setup: Setup  # the current revision's
    rules: dict[str, str]  # by revision, which is empty if it has no number
    options: list[Option]  # those that no revision settles
    data: dict[str, object]  # an `Offer` of table.js


def offer_of(record: Record[Game]) -> Offer:
    game, setup = record.meta, setup_of(record.meta)
    revisions = playable_revisions(game)
    settled = {name for revision in game.revisions for name in revision.options}
    data: dict[str, object] = {
        "engine": setup.engine_name,
        "edition": str(setup.engine.edition),
        "revisions": {each or "": setup_of(game, each).options for each in revisions},
        # In the page, so that a page that is kept offline never meets the code of another build.
        "code": _code(),
    }
    rules = {each or "": rules_of(record, each) for each in revisions}
    options = [option for option in setup.engine.options if option.name not in settled]
    return Offer(setup, rules, options, data)


@cache
def _code() -> dict[str, object]:
    """A `Code` of worker.js."""
    sources = {name: path.read_text("utf-8") for name, path in _sources()}
    sizes = {name: path.stat().st_size for name, path in PYTHON_FILES.items()}
    return {
        "sources": sources,
        "sourcesVersion": _version_of(repr(sources).encode()),
        "python": {"version": python_version(), "sizes": sizes},
    }


def _sources() -> Iterator[tuple[str, Path]]:
    """browser_game.py and all that it imports, by their paths as modules."""
    for pattern in ("engines/**/*.py", "playtest/tables/*.py", "playtest/browser_game.py"):
        for path in sorted(PACKAGE.glob(pattern)):
            yield path.relative_to(PACKAGE.parent).as_posix(), path
    for module in ("errors.py", "text.py"):
        yield f"hgd_schemas/{module}", Path(hgd_schemas.__path__[0], module)


def _version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
