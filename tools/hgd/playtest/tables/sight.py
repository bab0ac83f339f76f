"""What a table is drawn from, and what the drawing gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple
from xml.etree.ElementTree import Element, tostring

from hgd.engines.protocol import Move, View
from hgd.playtest.tables.colours import FELT
from hgd.playtest.tables.svg import WIDTH, shape


@dataclass(frozen=True)
class Sight(Generic[View]):
    """All that a drawing is told."""

    view: View
    before: View  # the same, as it was before the last move
    seat: int  # the one at the near edge
    moves: Sequence[Move] = ()  # none, unless it is the turn of whoever is looking
    begun: str = ""  # what the last tap carried, if that was less than a whole move


class Table(NamedTuple):
    height: float
    shapes: Sequence[Element]
    prompt: str = ""
    buttons: Mapping[str, str] = {}  # what each one carries, and its label
    reword: Callable[[str], str] = str  # the engine's news, in this table's signs

    def svg(self) -> str:
        felt = shape("rect", width=WIDTH, height=self.height, fill=FELT)
        whole = shape(
            "svg",
            felt,
            *self.shapes,
            xmlns="http://www.w3.org/2000/svg",
            role="group",  # as a picture, its buttons could be hidden from a screen reader
            viewBox=f"0 0 {WIDTH} {self.height:.0f}",
            font_family="system-ui, sans-serif",
            font_weight=600,
        )
        return tostring(whole, encoding="unicode")
