"""Contributors' Markdown. It has no HTML, keeps its line breaks, and fetches nothing."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from hgd.markup.as_typed.blocks import blocks_as_typed
from hgd.markup.as_typed.lines import lines_as_typed
from hgd.markup.as_typed.lines import with_spaces_mended as with_spaces_mended
from hgd.markup.as_typed.marks import marks_as_typed
from hgd.markup.limits import why_too_costly

_ELSEWHERE = re.compile(r"(?i)https?://|mailto:")
# The address in `[words](address "title")`, or in `[name]: address`.
_ADDRESS = re.compile(r"(\]\(\s*|\]:\s*)(<[^<>\n]*>|(?:[^\s()\[\]]|\([^\s()]*\))+)")
# What follows `[Attack]` in `[Attack](3)`. Links of ours have a dot or a slash, or name a game.
_ASIDE = re.compile(r"[^/.:#]+|[^A-Za-z#]+")


class _Linkify(LinkifyIt):  # type: ignore[misc]
    def pretest(self, text: str) -> bool:
        """The usual test for "might hold an address" is a third of the cost of rendering."""
        return "//" in text or "@" in text


def new_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "linkify": True})
    parser.enable(["table", "strikethrough", "linkify"])
    # Only addresses that are spelled out: `roll.it` is a typo more often than a site.
    parser.linkify = _Linkify(options={"fuzzy_link": False, "fuzzy_email": False})
    # A note stays where it was typed, under its own label, so none is lost or renumbered.
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.core.ruler.after("inline", "footnote_labels", _label_footnotes)
    return parser.use(lines_as_typed).use(blocks_as_typed).use(marks_as_typed)


def _label_footnotes(state: StateCore) -> None:
    """Each `[^1]`, and the start of its note, becomes a `footnote_ref` with that label."""
    if "[^" not in state.src:
        return
    blocks, label = [], None
    for block in state.tokens:
        if block.type == "footnote_reference_open":
            label = Token("footnote_ref", "", 0, meta=block.meta)
        elif block.type == "footnote_reference_close":
            blocks += [Token("inline", "", 0, children=[label])] if label else []
            label = None
        else:
            if label and block.children:
                block.children[:0], label = [label, Token("text", "", 0, content=" ")], None
            blocks.append(block)
    state.tokens = blocks


def aside_in(address: str) -> str:
    """The words in `[Roll](twice)`, or nothing if they may be a link's address."""
    return unquote(address) if _ASIDE.fullmatch(address) else ""


PARSER = new_parser()


def is_elsewhere(address: str) -> bool:
    """Whether an address is one that we link to: on the web, or for email."""
    return bool(_ELSEWHERE.match(address))


def attachment_named(address: str, slug: str) -> str:
    """The file that a picture's address means: `board.png` and `<slug>/board.png` are the same."""
    return str(PurePosixPath(unquote(address))).removeprefix(f"{slug}/")


def local_pictures(text: str, slug: str) -> Iterator[tuple[str, int]]:
    """The attachments that a text shows, each with its line, counted from 0."""
    if "![" not in text or why_too_costly(text):
        return
    line = 0
    for block in PARSER.parse(text):
        line = block.map[0] if block.map else line
        for token in block.children or ():
            line += token.type in ("softbreak", "hardbreak")
            if token.type == "image" and not is_elsewhere(address := address_of(token)):
                yield attachment_named(address, slug), line


def with_pictures_renamed(text: str, names: Mapping[str, str], slug: str = "") -> str:
    """The text, pointing to each picture by its new name."""

    def renamed(found: re.Match[str]) -> str:
        old = attachment_named(found[2].removeprefix("<").removesuffix(">"), slug)
        return found[0] if names.get(old, old) == old else found[1] + quote(names[old])

    return _ADDRESS.sub(renamed, text)


def address_of(token: Token) -> str:
    return str(token.attrGet("src" if token.type == "image" else "href"))
