"""Stars that multiply or mark a note, blanks, and emphasis in scripts that have no spaces."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

_RUN = re.compile(r"\*+|_+|~{3,}|`")
_CJK = re.compile("[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")
_LETTER = r"A-Za-z\xc0-\u1fff"
# Each is tried on the character before a run, the run, and a few characters after it.
_ONLY_TEXT = re.compile(
    rf"(?s).(?:\*{{4}}|_{{4}}|~)|[{_LETTER}]`[{_LETTER}]|[0-9)]\*\*[0-9]"
    rf"|[0-9)\]%{_LETTER}\u3040-\u9fff]\*[-$]?[0-9]|[0-9)\]]\*[(\[]"
)
_STOP = r"""(?:[)\]},;:!?/]|\.(?!\.)|["”'’](?![0-9A-Za-z])|['’]s|-[a-z])"""
_OPENS_NOTHING = re.compile(
    rf"(?s)(?:.__+|[^ \n][*_]){_STOP}|.___[0-9]|[0-9)\]%?¼-¾{_LETTER}]\*[^*]"
)
_NOTE = re.compile(r"(?m)\n\*+[^*\n]+$")  # a line that starts with its only stars


def marks_as_typed(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("backticks", "marks", _marks)


def _marks(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _RUN.match(state.src, state.pos, state.posMax)):
        return False
    run, before = found[0], state.src[state.pos - 1] if state.pos else " "
    after = state.src[found.end() : min(found.end() + 2, state.posMax)] or " "
    if _ONLY_TEXT.match(before + run + after):
        state.pending += run
    elif run == "`":
        return False
    else:
        opens, closes, _ = state.scanDelims(state.pos, run[0] == "*")
        if run[0] == "*" and _CJK.search(before + after[0]):
            opens, closes = not after[0].isspace(), not before.isspace()
        is_note = state.delimiters and _NOTE.match(state.src, state.pos - 1)
        opens = opens and not is_note and not _OPENS_NOTHING.match(before + run + after)
        for mark in run:
            state.push("text", "", 0).content = mark
            at = len(state.tokens) - 1
            state.delimiters.append(Delimiter(ord(mark), len(run), at, -1, opens, closes))
    state.pos += len(run)
    return True
