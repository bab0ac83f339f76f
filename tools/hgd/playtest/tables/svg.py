"""The shapes of a table. They need no stylesheet, so that it is a picture too."""

from math import cos, sin, tau
from xml.etree.ElementTree import Element

from hgd.playtest.tables.colours import CHALK, GOLD, INK, IVORY

WIDTH = 360
MIDDLE = WIDTH / 2


def shape(tag: str, *children: Element, **attributes: str | float) -> Element:
    spelled = {
        name.strip("_").replace("_", "-"): value if isinstance(value, str) else f"{value:.4g}"
        for name, value in attributes.items()
    }
    element = Element(tag, spelled)
    element.extend(children)
    return element


def part(label: str, *shapes: Element, move: str | None = None, is_new: bool = False) -> Element:
    """A thing that a screen reader names. With a `move`, or the start of one, it is tapped."""
    group = shape("g", *shapes, role="img", aria_label=label)
    if move is not None:
        group.attrib |= {"role": "button", "tabindex": "0", "data-move": move}
    if is_new:
        group.set("class", "new")
    return group


def text(
    words: object,
    x: float,
    y: float,
    size: float = 13,
    fill: str = CHALK,
    anchor: str = "middle",
    **more: str,
) -> Element:
    """`y` is the middle of the line."""
    baseline = y + 0.35 * size
    line = shape("text", x=x, y=baseline, font_size=size, fill=fill, text_anchor=anchor, **more)
    line.text = str(words)
    return line


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> Element:
    """`x` and `y` are its middle."""
    place = {"x": x - width / 2, "y": y - height / 2, "rx": min(8, width / 8)}
    return shape("rect", width=width, height=height, fill=fill, **place | more)


def disc(x: float, y: float, radius: float, fill: str, **more: str | float) -> Element:
    return shape("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def corners(x: float, y: float, radius: float, count: int, turn: float = -0.25) -> str:
    """The points of a regular polygon. The first is at the top, unless it is turned."""
    angles = (tau * (turn + corner / count) for corner in range(count))
    return " ".join(f"{x + radius * cos(a):.1f},{y + radius * sin(a):.1f}" for a in angles)


def stone(x: float, y: float, radius: float, seat: int) -> Element:
    """Black for the first seat, and white for the second."""
    body = disc(x, y, radius, (INK, IVORY)[seat], stroke="#0007", stroke_width=0.8)
    return shape("g", body, disc(x - radius / 3, y - radius / 3, radius / 4, "#fff4"))


def pill(label: str, x: float, y: float, width: float, height: float) -> list[Element]:
    return [box(x, y, width, height, GOLD, rx=height / 2), text(label, x, y, 14, INK)]


def spread(count: int, step: float, middle: float = MIDDLE) -> list[float]:
    """Evenly spaced places about a middle."""
    return [middle + step * (place - (count - 1) / 2) for place in range(count)]
