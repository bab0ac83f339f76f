"""Indents, columns, numbers and direction, as they were typed."""

import re
from collections import Counter
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from hgd.markup.as_typed.lines import SHIELD

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"

_DEEPEST = 18  # at 20, the parser drops the rest of the text
_MARKER = re.compile(r"(?a)[ \t]*(?:[^\w \t|+]|\(?\w{1,2}[.)]|o)[ \t]+")
_GAP = re.compile(r"[^ \t](?: *\t[ \t]*| {3,})(?=[^ \t])|[^ \t.!?:,;]  (?=[^ \t])")
_LINE_ART = re.compile(r"[\u2500-\u257f]|^ *\|.*\| *$|\+[-=]{2,}\+")
_SENTENCE = re.compile(r"[A-Za-z\xc0-\u1fff]{3},? [^ ]|[a-z][.!?]$|[\u3040-\ud7af]{4}")
_LONG_SENTENCE = re.compile(r"(?: [A-Za-z\xc0-\u1fff][^ ]*){6}|[\u3040-\ud7af]{12}")
_CODE = re.compile(r"[{}]$|\);$|^[^ ]+ = |^[A-Za-z_.]+\(.*\)$")
_MARKED_UP = re.compile(r"[*`\\]|\]\(|&[a-z]+;|://")
_STROKE = re.compile(r"(?>(?:[^\\]|\\[^ /\n])*)\\[ /\n]")  # a backslash that escapes nothing
_RTL_WORD = re.compile(f"[{RIGHT_TO_LEFT}]+")
_DIRECTED = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "table", "blockquote"}


def blocks_as_typed(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "too_deep", _too_deep)
    parser.block.ruler.before("table", "banner", _banner)
    parser.block.ruler.before("table", "indented", _indented)
    parser.block.ruler.before("paragraph", "columns", _columns)
    parser.core.ruler.after("unshield", "attributes", _attributes)


def _too_deep(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if state.level < _DEEPEST:
        return False
    if state.tokens[-1].type == "paragraph_close":  # in a list, the two would share a line
        state.push("hardbreak", "br", 0)
    return paragraph(state, line, end, silent)


def _banner(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Lines between two empty ones are a drawing if they have more strokes than letters."""
    if state.level or (line and not state.isEmpty(line - 1)):
        return False
    last = next((row for row in range(line, end) if state.isEmpty(row)), end)
    text = "".join(f"{_line(state, row)}\n" for row in range(line, last))
    if not _STROKE.match(text) or "```" in text or "~~~" in text:
        return False
    if len(re.findall(r"[\\/|_]", text)) <= len(re.findall("[0-9A-Za-z]", text)):
        return False
    state.push("code_block", "code", 0).content = text
    state.tokens[-1].map, state.line = [line, last], last
    return True


def _indented(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Indented sentences and lists are not code, so the next rules see them unindented."""
    last, indent = line, state.sCount[line] - state.blkIndent
    if indent < 4:
        return False
    while last < end and (state.isEmpty(last) or state.sCount[last] - state.blkIndent >= 4):
        last += 1
    lines = [text for row in range(line, last) if (text := _line(state, row).strip(" \t"))]
    sentences = [each for each in lines if _SENTENCE.search(each) or _MARKER.match(each)]
    if (
        2 * len(sentences) >= len(lines)
        and not _is_drawn(lines)
        and not any(map(_CODE.search, lines))
    ):
        margin = state.tShift[line]
        for row in range(line, last):
            state.bMarks[row] += (shift := min(state.tShift[row], margin))
            state.tShift[row] -= shift
            state.sCount[row] = max(state.sCount[row] - indent, state.blkIndent)
    return False


def _columns(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A paragraph whose lines were lined up with spaces or tabs keeps its shape."""
    if state.level or not paragraph(state, line, end, silent):
        return False
    lines = [_line(state, row) for row in range(line, state.line)]
    if len(lines) > 1 and not any(map(_MARKED_UP.search, lines)) and _is_drawn(lines):
        del state.tokens[-3:]
        token = state.push("code_block", "code", 0)
        token.content, token.map = "\n".join(lines) + "\n", [line, state.line]
    return True


def _line(state: StateBlock, row: int) -> str:
    return state.src[state.bMarks[row] : state.eMarks[row]].replace(SHIELD, "")


def _is_drawn(lines: Sequence[str]) -> bool:
    """Whether half of the lines, and at least two, share a column or are a diagram."""
    if any(_LONG_SENTENCE.search(line) and len(_GAP.findall(line)) < 2 for line in lines):
        return False  # it would have to be read by scrolling sideways
    columns = Counter(column for line in lines for column in _columns_of(line))
    return max(columns.values(), default=0) >= max(2, len(lines) / 2)


def _columns_of(line: str) -> set[int]:
    """Where words start after a gap. All tabs and line art count as one column."""
    if _LINE_ART.search(line):
        return {0}
    start = marker.end() if (marker := _MARKER.match(line)) else 0
    return {0 if "\t" in gap[0] else gap.end() for gap in _GAP.finditer(line, start)}


def _attributes(state: StateCore) -> None:
    lines = state.src.split("\n") if _RTL_WORD.search(state.src) else []
    lists: list[list[Token]] = []
    for token in state.tokens:
        if token.type == "ordered_list_open":
            lists.append([])
        elif token.type == "list_item_open" and token.info:
            lists[-1].append(token)
        elif token.type == "ordered_list_close":
            _number(lists.pop())
        elif token.tag == "code" and _may_wrap(token.content.split("\n")):
            token.attrSet("class", "wraps")
        if lines and token.map and token.tag in _DIRECTED:
            _direct(token, " ".join(lines[slice(*token.map)]))


def _may_wrap(lines: Sequence[str]) -> bool:
    """Sentences wrap on a narrow screen. Columns and drawings scroll, to keep their shape."""
    is_long = any(map(_LONG_SENTENCE.search, lines))
    return is_long and sum(bool(_columns_of(line)) for line in lines) < 2


def _number(items: Sequence[Token]) -> None:
    """Each item has the number that was typed, except that 1, 1, 1 counts up."""
    typed = [int(item.info) for item in items]
    if set(typed) != {1}:
        for item, number, before in zip(items[1:], typed[1:], typed, strict=False):
            if number != before + 1:
                item.attrSet("value", number)


def _direct(token: Token, text: str) -> None:
    """By most of its words. A browser goes by the first letter, which may be the d of 2d6."""
    if words := len(_RTL_WORD.findall(text)):
        others = len(re.findall("[A-Za-z]{2,}", re.sub("https?://[^ ]*", "", text)))
        token.attrSet("dir", "rtl" if words >= others else "ltr")
