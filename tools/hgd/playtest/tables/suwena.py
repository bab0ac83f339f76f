"""Two rows of pits, and a pile for each side."""

import re
from collections.abc import Iterator
from math import ceil, sqrt
from xml.etree.ElementTree import Element

from hgd.engines.games.suwena import EMPTY, ROWS, SIDES, STONE, Stones, Suwena
from hgd.engines.protocol import changed
from hgd.playtest.tables.colours import INK, IVORY, SHADE, WOOD
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import MIDDLE, box, disc, part, pill, spread, stone, text

_HEIGHT, _CENTRE = 380, 190


def draw(sight: Sight[Suwena]) -> Table:
    game, shapes = sight.view, [box(MIDDLE, _CENTRE, 350, 178, WOOD, rx=34)]
    pits, before, next_pit = game.pits, sight.before.pits, None
    prompt, buttons = "Tap a pit to sow it, or bank it.", {}
    if game.must_sow:
        prompt = "That ended in an empty pit. Tap a pit to sow again."
    if game.lifted is not None and sight.moves:
        path, pits = game.path_from(game.lifted), changed(pits, game.lifted, EMPTY)
        for pit, colour in zip(path, sight.begun, strict=False):
            pits = changed(pits, pit, pits[pit].plus(STONE[colour]))
        before, next_pit = game.pits, path[len(sight.begun)]
        sowing = f"{SIDES[game.mover]} sows pit {game.lifted + 1}"
        prompt = f"{sowing}. Choose the stone for pit {next_pit + 1}."
        buttons = _colour_buttons(game.pits[game.lifted], sight.begun)
    for seat, toward in ((sight.seat, 1), (1 - sight.seat, -1)):
        places = list(zip(ROWS[seat], spread(5, 68 * toward), strict=True))
        for pit, x in places:
            move = f"sow {pit + 1}" if f"sow {pit + 1}" in sight.moves else None
            label = f"{'Sow pit' if move else 'Pit'} {pit + 1}: {_counted(pits[pit])}"
            gain, y = sum(pits[pit]) - sum(before[pit]), _CENTRE + 50 * toward
            hollow = _pit(pits[pit], x, y, is_lit=bool(move) or pit == next_pit, gain=gain)
            shapes += [part(label, *hollow, move=move, is_new=gain != 0)]
            shapes += [text(pit + 1, x, _CENTRE + 8 * toward, 11, INK, aria_hidden="true")]
        shapes += [
            part(f"Bank pit {pit + 1}", *pill("Bank", x, _CENTRE + 112 * toward, 60, 36), move=move)
            for pit, x in places
            if (move := f"bank {pit + 1}") in sight.moves
        ]
        arrow = "→" if toward > 0 else "←"
        shapes += [
            text(arrow, x, _CENTRE + 8 * toward, 11, INK, aria_hidden="true") for x in spread(4, 68)
        ]
        shapes += [_pile(game.piles[seat], sight.before.piles[seat], seat, _CENTRE + 160 * toward)]
    return Table(_HEIGHT, shapes, prompt, buttons, _with_colours)


def _with_colours(news: str) -> str:
    """The terminal's `as BBW`, in words. Stones of one colour have no order to tell."""

    def spelled(found: re.Match[str]) -> str:
        colours = [{"B": "black", "W": "white"}[letter] for letter in found[1]]
        return f" ({', '.join(colours)})" if len(set(colours)) > 1 else ""

    return re.sub(r" as ([BW]+)\b", spelled, news)


def _colour_buttons(lifted: Stones, begun: str) -> dict[str, str]:
    """A colour's last stone leaves nothing more to choose, so its button carries the whole move."""
    left = {colour: count - begun.count(colour) for colour, count in zip("bw", lifted, strict=True)}
    buttons = {}
    for colour, other, name in (("b", "w", "Black"), ("w", "b", "White")):
        rest = other * left[other] if left[colour] == 1 else ""
        buttons[begun + colour + rest] = f"{name} ({left[colour]})"
    return buttons | ({begun[:-1]: "Undo"} if begun else {})


def _pit(stones: Stones, x: float, y: float, *, is_lit: bool, gain: int) -> Iterator[Element]:
    yield disc(
        x, y, 30, "#96693a", stroke="#ffe066" if is_lit else "#6b4821", stroke_width=2 + 3 * is_lit
    )
    seats = [0] * stones.black + [1] * stones.white
    across = ceil(sqrt(len(seats))) or 1
    step = min(17, 43 / across)
    rows = [seats[start : start + across] for start in range(0, len(seats), across)]
    for row, row_y in zip(rows, spread(len(rows), step, y), strict=True):
        for seat, stone_x in zip(row, spread(len(row), step, x), strict=True):
            yield stone(stone_x, row_y, 0.47 * step, seat)
    if gain:
        yield disc(x + 22, y - 23, 10, SHADE)
        yield text(f"{gain:+}", x + 22, y - 23, 11, IVORY)


def _pile(stones: Stones, before: Stones, seat: int, y: float) -> Element:
    """Each black stone lies over a white one, so that the pairs can be seen."""
    laid = [
        stone(88 + 11.3 * place, y - 8 + 16 * colour, 6.5, colour)
        for colour, count in enumerate(stones)
        for place in range(count)
    ]
    return part(
        f"{SIDES[seat]}'s pile: {_counted(stones)}, scoring {stones.score}",
        box(MIDDLE, y, 350, 46, "#b98c55", rx=23),
        text(SIDES[seat], 22, y, 15, INK, "start"),
        *laid,
        text(stones.score, 328, y, 20, INK),
        is_new=stones != before,
    )


def _counted(stones: Stones) -> str:
    return f"{stones.black} black, {stones.white} white" if stones != EMPTY else "empty"
