"""Contributors' Markdown as a tree of plain data, which layout/prose.typ draws.

A node is a string, or a dict with a `kind`. No text of theirs is ever read as Typst's markup.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import aside_in, attachment_named, is_elsewhere, new_parser
from hgd.zine.pictures import Picture
from hgd_schemas.errors import BadInput

Node = str | dict[str, Any]

_PARSER = new_parser()
_DEEPEST = 12  # beyond this, Typst runs out of stack and a page runs out of width
_BREAK: Node = {"kind": "break"}
_LONG_LINE = 80  # about as much as fits across a page
_SENTENCE_END = re.compile(r"[.!?:…。][\"”’)]? *$")


def prose_tree(text: str, pictures: Mapping[str, Picture], slug: str = "") -> list[Node]:
    """The text, and after it any of the pictures that it does not place."""
    if why_too_costly(text):
        return plain_tree(text, pictures, slug)
    tree = _Tree(pictures, slug)
    blocks = tree.nodes(SyntaxTreeNode(_PARSER.parse(text)).children, depth=0)
    others = (picture for name, picture in pictures.items() if name not in tree.placed)
    return [*blocks, *({"kind": "picture", "alt": "", **picture} for picture in others)]


def plain_tree(text: str, pictures: Mapping[str, Picture], slug: str = "") -> list[Node]:
    """The same with no Markdown read, for a text that cannot be laid out."""
    return [_code(text), *prose_tree("", pictures, slug)]


class _Tree:
    def __init__(self, pictures: Mapping[str, Picture], slug: str) -> None:
        self._pictures, self._slug = pictures, slug
        self.placed: set[str] = set()

    def nodes(self, nodes: Iterable[SyntaxTreeNode], depth: int) -> list[Node]:
        return [made for node in nodes for made in self._made_of(node, depth)]

    def _made_of(self, node: SyntaxTreeNode, depth: int) -> list[Node]:
        match node.type:
            case "text":
                return [node.content.replace("\t", "\u2002")]  # Typst would drop a tab
            case "softbreak" | "hardbreak":
                return [_BREAK]
            case "hr":
                return [{"kind": "rule"}]
            case "code_inline":
                return [{"kind": "typed", "text": node.content}]
            case "fence" | "code_block":
                return [_code(node.content)]
            case "footnote_ref":
                return [{"kind": "raised", "text": node.meta["label"]}]
            case "image":
                return self._picture(node)
        return self._holder(node, depth)

    def _holder(self, node: SyntaxTreeNode, depth: int) -> list[Node]:
        if depth > _DEEPEST and node.type == "list_item" and node.info:
            raise BadInput("Its steps are nested too deeply to keep their numbers.")
        if node.type == "inline" or (depth > _DEEPEST and node.type != "paragraph"):
            return self.nodes(node.children, depth)
        inside = self.nodes(node.children, depth + 1)
        if node.type == "link":
            return _link(str(node.attrs["href"]), inside, is_spelled_out=node.info == "auto")
        made = {"kind": node.type, "inside": inside, "rtl": node.attrs.get("dir") == "rtl"}
        if node.type == "paragraph" and not node.hidden:
            return [made | {"inside": part} for part in _paragraphs(inside)]
        if node.type == "heading":
            made["level"] = int(node.tag[1])
        elif node.type == "ordered_list":
            made["start"] = node.attrs.get("start", 1)
        elif node.type == "list_item" and "value" in node.attrs:
            made["number"] = node.attrs["value"]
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
    if aside := aside_in(address):
        return ["[", *inside, f"]({aside})"]
    if is_spelled_out or inside == [address] or not is_elsewhere(address):
        return inside
    return [*inside, f" ({address.removeprefix('mailto:')})"]


def _paragraphs(inside: list[Node]) -> list[list[Node]]:
    """People often end a paragraph with one Enter. Once its lines wrap, only a gap shows that."""
    breaks = [-1, *(at for at, node in enumerate(inside) if node == _BREAK), len(inside)]
    lines = [inside[start + 1 : end] for start, end in pairwise(breaks)]
    texts = [_text_of(line) for line in lines]
    if max(map(len, texts)) <= _LONG_LINE:
        return [inside]
    paragraphs = [lines[0]]
    for (before, after), line in zip(pairwise(texts), lines[1:], strict=True):
        if max(len(before), len(after)) > 2 * _LONG_LINE or _SENTENCE_END.search(before):
            paragraphs.append(line)
        else:
            paragraphs[-1] += [_BREAK, *line]
    return paragraphs


def _text_of(nodes: list[Node]) -> str:
    return "".join(n if isinstance(n, str) else _text_of(n.get("inside", [])) for n in nodes)


def _code(text: str) -> Node:
    return {"kind": "code", "text": text.expandtabs().rstrip()}


def _words(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))
