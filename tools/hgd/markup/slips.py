"""Places where Markdown will not show what its writer probably meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it.token import Token

from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import SPACED_PICTURE, new_parser

Slip = tuple[int, str]  # its line, counted from 0, and what to do

_PARSER = new_parser()
_PRODUCT = re.compile(r"(?a)[\w)]\*[\w(]")
_NUMBERED = re.compile(r"(?m)^[ \t>]*(\d{1,9})[.)](?!\S)")
_DEFINITION = re.compile(r"(?m)^[ \t>]*\[([^\[\]\n]+)\]:")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def slips_in(text: str) -> Iterator[Slip]:
    if not _may_have_slips(text) or why_too_costly(text):
        return
    found: dict[str, dict[str, dict[str, list[int]]]] = {}
    blocks, lines = _PARSER.parse(text, found), text.split("\n")
    for line, before, token, after in _inline_tokens(blocks):
        if token.type == "em_open" and _PRODUCT.fullmatch(
            f"{before[-1:]}{token.markup}{after[:1]}"
        ):
            yield line, "The stars in a sum like 2*3*4 will vanish. Write 2 * 3 * 4, or 2×3×4."
        if token.type == "text" and (picture := SPACED_PICTURE.search(token.content)):
            proper = f"{picture[1]}<{picture[2]}>)"
            yield line, f"This picture will not show, as its name has a space. Write: {proper}"
    yield from _renumbered_items(blocks)
    yield from _lost_cells(blocks, lines)
    for definition in found.get("references", {}).values():
        line = definition["map"][0]
        if (name := _DEFINITION.match(lines[line])) and text.lower().count(
            f"[{name[1].lower()}]"
        ) < 2:
            yield (
                line,
                f"This line names a link, so it will not show. Write: \\{lines[line].strip()}",
            )


def _may_have_slips(text: str) -> bool:
    """Most texts have none, and parsing them all would double the time that a check takes."""
    numbers = [int(number) for number in _NUMBERED.findall(text)]
    return (
        any(after not in (1, before, before + 1) for before, after in pairwise(numbers))
        or ("*" in text and bool(_PRODUCT.search(text)))
        or ("![" in text and any(" " in found[2] for found in SPACED_PICTURE.finditer(text)))
        or "]:" in text
        or ("|" in text and "-" in text)
    )


def _inline_tokens(blocks: Sequence[Token]) -> Iterator[tuple[int, str, Token, str]]:
    """Each with its line, and the text on either side."""
    line = 0
    for block in blocks:
        line, tokens = block.map[0] if block.map else line, block.children or []
        texts = ["", *(token.content for token in tokens), ""]
        for position, token in enumerate(tokens):
            line += token.type in ("softbreak", "hardbreak")
            yield line, texts[position], token, texts[position + 2]


def _renumbered_items(blocks: Sequence[Token]) -> Iterator[Slip]:
    """A list counts on from its first number, whatever the others say, as in a table of rolls."""
    lists: dict[int, list[Token]] = {}
    for block in blocks:
        if block.type == "list_item_open" and block.info:
            lists.setdefault(block.level, []).append(block)
        elif block.type == "ordered_list_close":
            items = lists.pop(block.level + 1)
            typed = [int(item.info) for item in items]
            for shown, (number, item) in enumerate(zip(typed, items, strict=True), typed[0]):
                if number != shown and len(set(typed)) > 1 and item.map:
                    advice = f"To keep the numbers, write each like {number}\\{item.markup}"
                    yield item.map[0], f"This {number} will show as {shown}. {advice}"
                    break


def _lost_cells(blocks: Sequence[Token], lines: Sequence[str]) -> Iterator[Slip]:
    width = 0
    for block in blocks:
        width = 0 if block.type == "table_open" else width + (block.type == "th_open")
        if block.type == "tr_open" and width and block.map:
            row = lines[block.map[0]].lstrip(" \t>").removeprefix("|")
            if "".join(_CELL_EDGE.split(row)[width:]).strip():
                yield block.map[0], "This row is wider than its heading, so its end will not show."
