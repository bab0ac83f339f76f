"""Two hands of dice, face to face, and the box that they come from."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hgd.engines.games.dice_fighters import FACES, HAND, HITS_TO_WIN, SIDES, SYMBOL, Corner, read
from hgd.playtest.tables.colours import BLUE, CHALK, GOLD, INK, IVORY, RED, SHADE
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import MIDDLE, box, corners, disc, part, shape, spread, text

_COLOURS = (RED, BLUE)
_CORNERS = {4: 3, 6: 4, 8: 4, 10: 5, 12: 10, 20: 6}  # of each die's outline, by its sides


def draw(sight: Sight[Corner]) -> Table:
    corner, rival = sight.view, 1 - sight.seat
    shapes = [
        _score(sight, rival, 22),
        *_hand(sight, rival, corner.revealed[rival], 82),
        text(f"Round {corner.rounds or 1}", 152, 22),
        *_hand(sight, sight.seat, corner.dice, 186),
        _score(sight, sight.seat, 260),
        box(MIDDLE, 341, 348, 122, SHADE),
    ]
    places = [(x, y) for y in (312, 370) for x in spread(6, 57)]
    for die, (x, y) in zip(FACES, places, strict=True):
        move = next((m for m in (f"take {die}", f"{sight.begun} {die}") if m in sight.moves), None)
        outline = _die(die, x, y, 25, IVORY if move else "#8fb0aa", is_lit=bool(move))
        label = f"{'Take a' if move else 'In the box:'} {_spoken(die)}"
        shapes.append(part(label, outline, text(_name(die), x, y + 2, 11, INK), move=move))
    prompt = f"Take die {len(corner.dice) + 1} of {HAND}. A ★ die has a picture for its 1."
    buttons = {}
    if sight.begun:
        prompt, buttons = "Tap the die to take in its place.", {"": "Undo"}
    elif "keep" in sight.moves:
        prompt = "Roll, or first tap one of your dice to trade it." if sight.moves[1:] else "Roll."
        buttons = {"keep": "Roll these"}
    return Table(408, shapes, prompt, buttons, _without_dice_names)


def _without_dice_names(news: str) -> str:
    return re.sub(r" \(d\w+\)", "", news).replace("*", "★")


def _hand(sight: Sight[Corner], seat: int, dice: tuple[str, ...], y: float) -> Iterator[Element]:
    corner, places = sight.view, spread(HAND, 96)
    rolled, is_new = corner.rolled[seat], corner.rounds != sight.before.rounds
    for x in places[len(dice) :]:
        yield part("A die not yet seen", _die("d6", x, y, 38, SHADE), text("?", x, y, 26))
    for place, (die, x) in enumerate(zip(dice, places, strict=False)):
        face = rolled[place] if rolled and corner.revealed[seat][place] == die else None
        in_combo, start = face in read(*rolled).combo, f"swap {die}"
        label = f"{SIDES[seat]}'s {_spoken(die)}"
        if face is not None:
            label += f", showing {face or 'its picture'}"
        is_chosen = seat == sight.seat and start == sight.begun and place == dice.index(die)
        can_trade = seat == sight.seat and any(m.startswith(f"{start} ") for m in sight.moves)
        yield part(
            label,
            _die(
                die, x, y, 38, _COLOURS[seat], is_lit=is_chosen or (can_trade and not sight.begun)
            ),
            text("" if face is None else "★" if face == SYMBOL else face, x, y, 26, IVORY),
            text(_name(die) + " · combo" * in_combo, x, y + 46, 12, GOLD if in_combo else CHALK),
            move=start if can_trade and not sight.begun else None,
            is_new=is_new,
        )


def _score(sight: Sight[Corner], seat: int, y: float) -> Element:
    hits = sight.view.hits[seat]
    marks = [
        disc(x, y, 9, GOLD if hit < hits else SHADE, stroke=CHALK)
        for hit, x in enumerate(spread(HITS_TO_WIN, 24, 288))
    ]
    return part(
        f"{SIDES[seat]} has {hits} of {HITS_TO_WIN} hits",
        box(46, y, 68, 26, _COLOURS[seat], rx=13),
        text(SIDES[seat], 46, y, 15, IVORY),
        *marks,
        is_new=hits != sight.before.hits[seat],
    )


def _die(die: str, x: float, y: float, size: float, fill: str, is_lit: bool = False) -> Element:
    sides = len(FACES[die])
    if sides == 4:  # a triangle looks small, and high
        y, size = y + 0.15 * size, 1.2 * size
    turn = -1 / 8 if sides == 6 else -1 / 4  # a d6 lies flat, and a d8 stands on a corner
    points = corners(x, y, size, _CORNERS[sides], turn)
    edge, thickness = (GOLD, 3.5) if is_lit else ("#fff6", 1.5)
    return shape(
        "polygon",
        points=points,
        fill=fill,
        stroke=edge,
        stroke_width=thickness,
        stroke_linejoin="round",
    )


def _name(die: str) -> str:
    return die.replace("s", "★")


def _spoken(die: str) -> str:
    return die.replace("s", " with a picture")
