"""Contributors' Markdown as a tree of plain data, which layout/prose.typ draws.

A node is a string, or a dict with a `kind`. No text of theirs is ever read as Typst's markup.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import attachment_named, is_elsewhere, new_parser
from hgd.zine.pictures import Picture

Node = str | dict[str, Any]

_PARSER = new_parser()
_DEEPEST = 12  # beyond this, Typst runs out of stack and a page runs out of width


def prose_tree(text: str, pictures: Mapping[str, Picture], slug: str = "") -> list[Node]:
    """The text, and after it any of the pictures that it does not place."""
    tree = _Tree(pictures, slug)
    if why_too_costly(text):
        blocks: list[Node] = [_code(text)]
    else:
        blocks = tree.nodes(SyntaxTreeNode(_PARSER.parse(text)).children, depth=0)
    others = (picture for name, picture in pictures.items() if name not in tree.placed)
    return [*blocks, *({"kind": "picture", "alt": "", **picture} for picture in others)]


class _Tree:
    def __init__(self, pictures: Mapping[str, Picture], slug: str) -> None:
        self._pictures, self._slug = pictures, slug
        self.placed: set[str] = set()

    def nodes(self, nodes: Iterable[SyntaxTreeNode], depth: int) -> list[Node]:
        return [made for node in nodes for made in self._made_of(node, depth)]

    def _made_of(self, node: SyntaxTreeNode, depth: int) -> list[Node]:
        match node.type:
            case "text":
                return [node.content]
            case "softbreak" | "hardbreak":
                return [{"kind": "break"}]
            case "hr":
                return [{"kind": "rule"}]
            case "code_inline":
                return [{"kind": "typed", "text": node.content}]
            case "fence" | "code_block":
                return [_code(node.content)]
            case "image":
                return self._picture(node)
        return self._holder(node, depth)

    def _holder(self, node: SyntaxTreeNode, depth: int) -> list[Node]:
        if node.type == "inline" or (depth > _DEEPEST and node.type != "paragraph"):
            return self.nodes(node.children, depth)
        inside = self.nodes(node.children, depth + 1)
        if node.type == "link":
            return _link(str(node.attrs["href"]), inside, is_spelled_out=node.info == "auto")
        made = {"kind": node.type, "inside": inside, "rtl": _is_right_to_left(_words(node))}
        if node.type == "heading":
            made["level"] = int(node.tag[1])
        elif node.type == "ordered_list":
            made["start"] = node.attrs.get("start", 1)
        elif node.type in ("th", "td"):
            made["align"] = str(node.attrs.get("style", ":start")).partition(":")[2]
        return [made]

    def _picture(self, node: SyntaxTreeNode) -> list[Node]:
        address = str(node.attrs["src"])
        name = attachment_named(address, self._slug)
        if name not in self._pictures:
            return _link(address, [_words(node) or "Picture"], is_spelled_out=False)
        self.placed.add(name)
        return [{"kind": "picture", "alt": _words(node), **self._pictures[name]}]


def _link(address: str, inside: list[Node], *, is_spelled_out: bool) -> list[Node]:
    """Nobody can tap paper, so the address follows the words."""
    if is_spelled_out or inside == [address] or not is_elsewhere(address):
        return inside
    return [*inside, f" ({address.removeprefix('mailto:')})"]


def _code(text: str) -> Node:
    return {"kind": "code", "text": text.expandtabs(4).rstrip()}


def _words(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))


def _is_right_to_left(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"
