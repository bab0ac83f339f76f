"""The few places where only the writer knows what was meant. The editor asks the same."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hgd.markup.as_typed.lines import prose_of

_AMOUNTS = re.compile(r"(?m)^(?:[ \t]*- +d?[0-9].*\n)+")
_PENALTY = re.compile(r"- +([0-9d]+)(?: points?)? (?:if|when|unless|per|for|to [a-z]+)\b")
_ITEM = re.compile(r"[ \t]*[-*] ")
_PRODUCT = re.compile(r"(?m)^[^`*\n]*?(?<![A-Za-z])([A-Za-z]*[a-z](?:\*[a-z]+){2,})")
_COMPARISON = re.compile(r"(?m)(?:\A|^(?![ \t]*>).*\n)(> [0-9]+)(?: |$)")
_HINTS = (_PENALTY, re.compile(r"\*[a-z]+\*[a-z]"), re.compile("> [0-9]"))  # quick to look for


class Question(NamedTuple):
    line: int  # counted from 0
    words: str
    answers: dict[str, str]  # what to write in its place, for each meaning


def questions_in(text: str) -> Iterator[Question]:
    if not any(hint.search(text) for hint in _HINTS):
        return
    prose = prose_of(text)
    lines = ["", *prose.split("\n"), ""]
    for found in _AMOUNTS.finditer(prose):
        line, typed = prose.count("\n", 0, found.start()), found[0].removesuffix("\n")
        neighbours = lines[line], lines[line + 1 + found[0].count("\n")]
        if (penalty := _PENALTY.search(typed)) and not any(map(_ITEM.match, neighbours)):
            marks = {"Minus": "-", "A bullet": "* "}
            answers = {k: re.sub(r"(?m)^([ \t]*)- +", rf"\1{v}", typed) for k, v in marks.items()}
            yield Question(line, f"Is the dash in “{penalty[0]}…” a minus, or a bullet?", answers)
    for found in _PRODUCT.finditer(prose):
        words = f"Do the stars in “{found[1]}” mean times, or slanted letters?"
        answers = {"Times": found[1].replace("*", " × "), "Slanted": found[1]}
        yield Question(prose.count("\n", 0, found.start()), words, answers)
    for found in _COMPARISON.finditer(prose):
        words = f"Does “{found[1]}…” mean more than, or is it a quotation?"
        answers = {"More than": found[1].replace(" ", ""), "A quotation": found[1]}
        yield Question(prose.count("\n", 0, found.start(1)), words, answers)
