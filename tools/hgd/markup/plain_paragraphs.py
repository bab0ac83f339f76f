"""A short cut for paragraphs with no Markdown in them, which are most of what people write.

The parser would try each of its rules on each of their lines. This finds a whole run of them with
one pattern, and gives the same HTML.
"""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml, unescapeAll
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from hgd.markup.as_typed.blocks import RIGHT_TO_LEFT

_NO_BLOCK_START = r"(?![\s#>+=:|-]|\d+[.)])"
_ESCAPED = r"\\[-!#()*+.<=>\[\]_`|~]|&emsp;"  # as the importers write them
_DRAWN = r"\t\u2500-\u257f"
_NO_MARKS = rf"(?>(?:[^\0\n\\`*_~\[<&@/{_DRAWN}{RIGHT_TO_LEFT}]++|&(?= )|/(?!/)|{_ESCAPED})+)"
_LINE = rf"{_NO_BLOCK_START}(?!.*?(?:  |\+[-=])){_NO_MARKS}(?<!\s)"
_PARAGRAPH = rf"{_LINE}(?>(?:\n{_LINE})*)(?=\n\n|\n?\Z)"
_RUN = re.compile(rf"{_PARAGRAPH}(?>(?:\n\n{_PARAGRAPH})*)")


def plain_paragraphs(parser: MarkdownIt) -> None:
    """A plugin. Each run becomes one `plain` token, whose content is its text."""
    parser.block.ruler.before("too_deep", "plain", _found)
    parser.add_render_rule("plain", _html)


def _found(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if state.level or not (run := _RUN.match(state.src, state.bMarks[line])):
        return False
    state.push("plain", "", 0).content = unescapeAll(run[0])
    state.line = line + run[0].count("\n") + 1
    return True


def _html(renderer: object, tokens: Sequence[Token], at: int, *_: object) -> str:
    paragraphs = escapeHtml(tokens[at].content).split("\n\n")
    return "".join(["<p>" + each.replace("\n", "<br />\n") + "</p>\n" for each in paragraphs])
