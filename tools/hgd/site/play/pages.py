"""Each engine's page and picture, and the Python that they share."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hgd.archive.engine_setup import setup_of
from hgd.engines.setups import Setup
from hgd.playtest.browser_game import starting_picture
from hgd.site.keys import code_key, key_of
from hgd.site.output import Asset, PlannedFiles, PlannedPage
from hgd.site.rendering import Renderer
from hgd.web.play.offers import PYTHON_FILES, python_version


def play_pages(site: Renderer) -> Iterator[PlannedPage | PlannedFiles]:
    playable = [game for game in site.index.games.values() if game.meta.engine]
    for game in playable:
        title, address = f"Play {game.meta.title}", f"{game.address}play/"
        yield site.plan(
            "play.html", address, title, game.description, game=game, python=python_version()
        )
        path = f"{game.address}table.svg"
        key = key_of(code_key(), path, game.key)
        yield PlannedFiles(path, key, partial(_picture, path, setup_of(game.meta)))
    for name, source in PYTHON_FILES.items() if playable else ():
        path = f"assets/python/{name}"
        yield PlannedFiles(path, key_of(path, python_version()), partial(_copy, path, source))


def _picture(path: str, setup: Setup) -> list[Asset]:
    return [Asset(path, starting_picture(setup).encode())]


def _copy(path: str, source: Path) -> list[Asset]:
    return [Asset(path, source.read_bytes())]
