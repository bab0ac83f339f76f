"""The others' hands, the stock and the discard, the melds, and your own hand."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hgd.engines.cards import cards_named, shown
from hgd.engines.games.picket_rummy import arranged_hand, laid_blocks, laid_runs
from hgd.engines.games.picket_rummy.rules import Seat, roles
from hgd.engines.protocol import Move, seat_names
from hgd.playtest.tables.cards import face, spoken, with_pips
from hgd.playtest.tables.colours import SHADE
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import MIDDLE, WIDTH, box, part, spread, text

_MELDS_TOP, _MELD_ROW, _MELD_CARD = 152, 42, 25
_HAND_ROW, _IN_A_ROW = 76, 6


def draw(sight: Sight[Seat]) -> Table:
    seat, melds = sight.view, [m for m in sight.moves if m.startswith(("block", "run"))]
    laid, rows = _melds(sight)
    height = max(rows, 2) * _MELD_ROW + 6
    hand_top = _MELDS_TOP + height + 26
    name = seat_names(roles(len(seat.hand_sizes)))[seat.number]
    shapes = [
        *_rivals(seat),
        *_piles(sight),
        box(MIDDLE, _MELDS_TOP + height / 2, 348, height, SHADE),
        *(laid or [text("No blocks or runs yet", MIDDLE, _MELDS_TOP + height / 2)]),
        text(f"Your hand, as {name}", MIDDLE, hand_top - 13),
        *_hand(sight, melds, hand_top),
    ]
    buttons = {move: _laying(move) for move in melds}
    if "draw" in sight.moves:
        prompt = "Tap the stock or the discard to pick up a card."
    elif "pass" in sight.moves:
        prompt, buttons = "You have nothing to discard.", buttons | {"pass": "End my turn"}
    elif len(melds) == len(sight.moves):
        prompt = "You have to lay cards of your own kind."
    else:
        prompt = f"Tap a card to discard it{', or lay a block first' if melds else ''}."
    return Table(hand_top + 2 * _HAND_ROW + 4, shapes, prompt, buttons, with_pips)


def _laying(move: Move) -> str:
    kind, _, names = move.partition(" ")
    cards = cards_named(names)
    return with_pips(f"Lay {shown(cards)} {'as' if cards[1:] else 'on'} a {kind}")


def _rivals(seat: Seat) -> Iterator[Element]:
    names = seat_names(roles(len(seat.hand_sizes)))
    rivals = [number for number in range(len(names)) if number != seat.number]
    room = WIDTH / len(rivals)
    for number, middle in zip(rivals, spread(len(rivals), room), strict=True):
        size = seat.hand_sizes[number]
        backs = [face(None, x, 41, 22) for x in spread(size, min(14, room / 13), middle)]
        caption = text(f"{names[number]} ({size})", middle, 14)
        yield part(f"{names[number]} holds {size}", caption, *backs)


def _piles(sight: Sight[Seat]) -> Iterator[Element]:
    seat, can_draw, top = sight.view, "draw" in sight.moves, sight.view.top_discard
    backs = [face(None, 143, 107, 52), face(None, 140, 104, 52, can_draw)]
    yield text(f"Stock: {seat.stock_size}", 102, 104, anchor="end")
    yield part("The stock", *backs, move="draw" if can_draw else None)
    yield box(216, 104, 52, 71, SHADE)
    yield text("Discard", 254, 104, anchor="start")
    if top:
        move = f"take {top.typed}" if f"take {top.typed}" in sight.moves else None
        card, is_new = face(top, 216, 104, 52, bool(move)), top != sight.before.top_discard
        yield part(f"The discard: {spoken([top])}", card, move=move, is_new=is_new)


def _melds(sight: Sight[Seat]) -> tuple[list[Element], int]:
    """They flow like words. It gives the number of rows too."""
    old = sight.before.table.blocks | sight.before.table.runs
    shapes, left, row = [], 14, 0
    for meld in (*laid_blocks(sight.view), *laid_runs(sight.view)):
        if left + len(meld) * _MELD_CARD > WIDTH - 10:
            left, row = 14, row + 1
        y = _MELDS_TOP + 3 + _MELD_ROW * (row + 0.5)
        cards = [
            face(card, left + _MELD_CARD * (place + 0.5), y, _MELD_CARD, card not in old)
            for place, card in enumerate(meld)
        ]
        shapes.append(part(f"Laid: {spoken(meld)}", *cards, is_new=not old.issuperset(meld)))
        left += len(meld) * _MELD_CARD + 9
    return shapes, row + 1


def _hand(sight: Sight[Seat], melds: list[Move], top: float) -> Iterator[Element]:
    hand = arranged_hand(sight.view)
    can_lay = {card for move in melds for card in cards_named(move.partition(" ")[2])}
    cut = len(hand) if len(hand) <= _IN_A_ROW else (len(hand) + 1) // 2
    for row, cards in enumerate((hand[:cut], hand[cut:])):
        y = top + _HAND_ROW * (row + 0.5)
        for card, x in zip(cards, spread(len(cards), 57), strict=True):
            move = f"discard {card.typed}" if f"discard {card.typed}" in sight.moves else None
            shapes = [face(card, x, y, 51, bool(move) or card in can_lay)]
            if is_new := card == sight.view.drawn:
                shapes += [box(x + 14, y - 33, 28, 14, SHADE), text("new", x + 14, y - 34, 10)]
            label = f"{'Discard' if move else 'You hold'} {spoken([card])}"
            yield part(label, *shapes, move=move, is_new=is_new)
