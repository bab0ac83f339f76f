"""A hex board, with the homes at its top and bottom."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hgd.engines.games.lamanca import SIDES, Cell, Lamanca
from hgd.playtest.tables.colours import GOLD, INK, IVORY, RED, WOOD
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import corners, disc, part, shape, spread, stone, text

_HEIGHT = 410
_SLANT = 3**0.5 / 2

Places = dict[Cell, tuple[float, float]]


def draw(sight: Sight[Lamanca]) -> Table:
    game, rows, facing = sight.view, sight.view.board.rows, (1, -1)[sight.seat]
    size = 398 / len(rows)
    places = {
        cell: (x, y)
        for row, x in zip(rows, spread(len(rows), facing * size * _SLANT), strict=True)
        for cell, y in zip(row, spread(len(row), -facing * size, _HEIGHT / 2), strict=True)
    }

    def cell_at(cell: Cell, fill: str) -> Element:
        points = corners(*places[cell], size / 2 / _SLANT, 6, turn=0)
        return shape("polygon", points=points, fill=fill, stroke="#87602f")

    shapes = [cell_at(cell, "#b5854a" if cell in game.board.homes else WOOD) for cell in places]
    shapes += [text("⌂", *places[home], 0.7 * size, INK) for home in game.board.homes]
    shapes = [part("The board", *shapes, *_trail(sight, places, size))]
    for cell, move, label in _targets(sight):
        mark = text("+" if move == "place" else "•", *places[cell], 0.8 * size, INK)
        shapes.append(part(label, cell_at(cell, GOLD), mark, move=move))
    shapes += _stones(sight, places, size)
    for seat, y in ((sight.seat, _HEIGHT - 22), (1 - sight.seat, 22)):
        score = f"{SIDES[seat]} {len(game.stones[seat])}"
        shapes.append(part(score, stone(20, y, 9, seat), text(score, 36, y, 15, anchor="start")))
    shapes.append(text(f"{game.turns_left} turns to place", 350, _HEIGHT - 16, 11, anchor="end"))
    if sight.begun:
        return Table(_HEIGHT, shapes, "Tap where it goes.", {"": "Undo"})
    ways = {"place": "your home to place a stone", "move": "a ringed stone to move it"}
    open_ways = dict.fromkeys(ways[move.split()[0]] for move in sight.moves)
    return Table(_HEIGHT, shapes, f"Tap {', or '.join(open_ways)}.")


def _targets(sight: Sight[Lamanca]) -> Iterator[tuple[Cell, str, str]]:
    for move in sight.moves:
        start, _, cell = move.rpartition(" ")
        if move == "place" and not sight.begun:
            yield sight.view.board.homes[sight.view.turn], move, "Place a stone on your home"
        elif start and start == sight.begun:
            yield cell, move, f"Move it to {cell}"


def _stones(sight: Sight[Lamanca], places: Places, size: float) -> Iterator[Element]:
    game, starts = sight.view, {move.rpartition(" ")[0] for move in sight.moves}
    for seat, cells in enumerate(game.stones):
        for cell in sorted(cells):
            label, start, at = f"{SIDES[seat]} stone on {cell}", f"move {cell}", places[cell]
            shapes, is_new = [stone(*at, 0.39 * size, seat)], cell not in sight.before.stones[seat]
            if start in starts:
                ring = RED if start == sight.begun else "#ffe066"
                shapes.insert(0, disc(*at, 0.53 * size, ring, stroke=INK, stroke_width=0.6))
            if game.is_captured(cell, seat):
                label += ", captured"
                shapes.append(text("✕", *at, 0.55 * size, ("#ff8f7d", RED)[seat]))
            elif is_new:
                shapes.append(text(cell, *at, 0.34 * size, (IVORY, INK)[seat]))
            move = start if start in starts and start != sight.begun else None
            yield part(label, *shapes, move=move, is_new=is_new)


def _trail(sight: Sight[Lamanca], places: Places, size: float) -> Iterator[Element]:
    """From where the last stone to move has left, to where it is."""
    for now, before in zip(sight.view.stones, sight.before.stones, strict=True):
        for left, reached in zip(before - now, now - before, strict=False):
            points = " ".join("{:.1f},{:.1f}".format(*places[cell]) for cell in (left, reached))
            yield shape("polyline", points=points, stroke=RED, stroke_width=3, stroke_dasharray=4)
            yield disc(*places[left], 0.15 * size, RED)
