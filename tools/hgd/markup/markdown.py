"""Contributors' Markdown. It has no HTML, keeps its line breaks, and fetches nothing."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.token import Token

from hgd.markup.limits import why_too_costly

_ELSEWHERE = re.compile(r"(?i)https?://|mailto:")
# The address in `[words](address "title")`, or in `[name]: address`.
_ADDRESS = re.compile(r"(\]\(\s*|\]:\s*)(<[^<>\n]*>|(?:[^\s()\[\]]|\([^\s()]*\))+)")
# A picture as people type it. Markdown would end the address at its first space.
SPACED_PICTURE = re.compile(
    r"""(?i)(!\[[^\[\]\n]*\]\()([^\s<>()"\[\]](?:[^\n<>()"\[\]]|\(\d+\)){0,200}?\.[a-z]{3,4})\)"""
)


class _Linkify(LinkifyIt):  # type: ignore[misc]
    def pretest(self, text: str) -> bool:
        """The usual test for "might hold an address" is a third of the cost of rendering."""
        return "//" in text or "@" in text


def new_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "linkify": True})
    parser.enable(["table", "strikethrough", "linkify"])
    # Only addresses that are spelled out: `roll.it` is a typo more often than a site.
    parser.linkify = _Linkify(options={"fuzzy_link": False, "fuzzy_email": False})
    return parser


_PARSER = new_parser()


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
    for block in _PARSER.parse(text):
        line = block.map[0] if block.map else line
        for token in block.children or ():
            line += token.type in ("softbreak", "hardbreak")
            if token.type == "image" and not is_elsewhere(address := address_of(token)):
                yield attachment_named(address, slug), line


def with_spaces_mended(text: str) -> str:
    """`![Board](my board.png)` as Markdown needs it: `![Board](<my board.png>)`."""
    return SPACED_PICTURE.sub(lambda m: f"{m[1]}<{m[2]}>)" if " " in m[2] else m[0], text)


def with_pictures_renamed(text: str, names: Mapping[str, str], slug: str = "") -> str:
    """The text, pointing to each picture by its new name."""

    def renamed(found: re.Match[str]) -> str:
        old = attachment_named(found[2].removeprefix("<").removesuffix(">"), slug)
        return found[0] if names.get(old, old) == old else found[1] + quote(names[old])

    return _ADDRESS.sub(renamed, text)


def address_of(token: Token) -> str:
    return str(token.attrGet("src" if token.type == "image" else "href"))
