"""Each game's table, drawn from what one player may see. A module is named for its engine."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from hgd.engines.setups import Setup
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import WIDTH, part, text

_MOST_BUTTONS = 200


def table_of(setup: Setup, sight: Sight[Any]) -> Table:
    module = f"{__name__}.{setup.engine_name.replace('-', '_')}"
    if not find_spec(module):
        return _plain_table(setup.engine.draw(sight.view), sight)
    table: Table = import_module(module).draw(sight)
    return table


def _plain_table(picture: str, sight: Sight[Any]) -> Table:
    """The terminal's text, and a button for each move."""
    lines = picture.replace(" ", "\N{NO-BREAK SPACE}").split("\n")
    size = min(16, (WIDTH - 24) / 0.6 / max(1, *map(len, lines)))
    rows = [
        text(line, 12, 20 + 1.3 * size * row, size, anchor="start", font_family="monospace")
        for row, line in enumerate(lines)
    ]
    buttons = {move: move for move, _ in zip(sight.moves, range(_MOST_BUTTONS), strict=False)}
    return Table(28 + 1.3 * size * len(lines), [part(picture, *rows)], "Choose a move.", buttons)
