"""Where only the writer knows what was meant: a dash before an amount. The editor asks the same.

Until they answer, it shows as it was typed.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hgd.markup.as_typed.lines import PENALTY, SHIELD, prose_of

_DASHES = re.compile(rf"(?m)^(?:[ \t]*{SHIELD}- +d?[0-9].*\n)+")
_MARKS = {"Minus": "-", "A bullet": "* "}


class Question(NamedTuple):
    line: int  # counted from 0
    words: str
    typed: str
    answers: dict[str, str]  # what to write in its place, for each meaning


def questions_in(text: str) -> Iterator[Question]:
    # Where there is a bonus, a dash is plainly a minus.
    if not PENALTY.search(text) or f"{SHIELD}+ " in (prose := prose_of(text)):
        return
    lines = text.split("\n")
    for found in _DASHES.finditer(prose):
        if penalty := PENALTY.search(found[0]):
            line = prose.count("\n", 0, found.start())
            typed = "\n".join(lines[line : line + found[0].count("\n")])
            answers = {k: re.sub(r"(?m)^([ \t]*)- +", rf"\1{v}", typed) for k, v in _MARKS.items()}
            words = f"Is the dash in “{penalty[0]}…” a minus, or a bullet?"
            yield Question(line, words, typed, answers)
