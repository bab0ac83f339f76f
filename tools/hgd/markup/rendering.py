"""Contributors' Markdown as HTML in which their text can only ever be text."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from markupsafe import Markup

from hgd.markup.limits import why_too_costly
from hgd.markup.markdown import address_of, aside_in, attachment_named, is_elsewhere, new_parser
from hgd.markup.plain_paragraphs import plain_paragraphs
from hgd_schemas.text import printable

# Stands for the site's root in a link. It is never in anyone's text: `printable` spells it out.
ROOT = "\0"

_PARSER = new_parser().use(plain_paragraphs)
_PARSER.add_render_rule(
    "footnote_ref",
    lambda _, tokens, at, *__: f"<sup>{escapeHtml(printable(tokens[at].meta['label']))}</sup>",
)
_TOP_HEADING = 3  # under the page's title, and under "Rules" or an entry's title
_EXCERPT = 140
_TAG = re.compile("<[^>]*>")  # in our own HTML, where any other < is escaped


@dataclass(frozen=True)
class Prose:
    html: Markup
    excerpt: str
    pictures: frozenset[str]  # those that it shows

    @property
    def passages(self) -> list[Markup]:
        """Its paragraphs, lists and tables, without their tags and still escaped."""
        parts = re.split(r"</(?:p|ol|ul|table)>|\n\n", self.html)
        words = (_TAG.sub("", part).split() for part in parts)
        return [Markup(" ".join(each)) for each in words if each]


@dataclass(frozen=True)
class Surroundings:
    """What a text's pictures and links may point to."""

    address: str = ""
    pictures: Collection[str] = ()
    games: Collection[str] = ()
    shown: set[str] = field(default_factory=set)  # filled in while rendering


def render(text: str, around: Surroundings | None = None) -> Prose:
    around = around or Surroundings()
    if why_too_costly(text):  # the check refuses it, so this is only for text from elsewhere
        return Prose(Markup("<pre>{}</pre>\n").format(printable(text)), "", frozenset())
    blocks = _PARSER.parse(text)
    top = min((int(block.tag[1]) for block in blocks if block.type == "heading_open"), default=1)
    for block in blocks:
        block.content, block.info = printable(block.content), ""
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(int(block.tag[1]) - top + _TOP_HEADING, 6)}"
        if block.children:
            block.children = list(_made_safe(block.children, around))
    html = _PARSER.renderer.render(blocks, _PARSER.options, {})
    return Prose(Markup(html), _excerpt(blocks), frozenset(around.shown))


def _made_safe(tokens: list[Token], around: Surroundings) -> Iterator[Token]:
    in_link, in_dead_link, aside = False, False, ""
    for token in tokens:
        token.content = printable(token.content)
        if title := token.attrGet("title"):
            token.attrSet("title", printable(str(title)))
        if token.type == "link_open":
            target = _link_target(address_of(token), around)
            in_link, in_dead_link = target is not None, target is None
            if target:
                token.attrs.update(href=target, rel="nofollow ugc")
                yield token
            elif aside := aside_in(address_of(token)):
                yield _text("[")
        elif token.type == "link_close":
            if not in_dead_link:
                yield token
            elif aside:
                yield _text(f"]({aside})")
            in_link = in_dead_link = False
        elif token.type == "image":
            yield from _picture(token, around, in_link=in_link)
        else:
            yield token


def _link_target(address: str, around: Surroundings) -> str | None:
    """Where a link goes, or None if it would lead nowhere on this site."""
    if is_elsewhere(address):
        return address
    slug = unquote(address).rstrip("/").rpartition("/")[2].removesuffix(".md")
    is_to_game = slug in around.games and not address.startswith("/")
    return f"{ROOT}games/{quote(slug)}/" if is_to_game else _own_picture(address, around)


def _own_picture(address: str, around: Surroundings) -> str | None:
    name = attachment_named(address, around.address.rstrip("/").rpartition("/")[2])
    if name not in around.pictures:
        return None
    around.shown.add(name)
    return ROOT + quote(around.address + name)


def _picture(token: Token, around: Surroundings, *, in_link: bool) -> Iterator[Token]:
    """A record's own picture is shown. Any other would tell its host who is reading."""
    address = address_of(token)
    label = _text(_words(token.children or []) or "Picture")
    if source := _own_picture(address, around):
        token.attrs.update(src=source, loading="lazy")
        token.children = [label]
        yield token
    elif is_elsewhere(address) and not in_link:
        yield Token("link_open", "a", 1, attrs={"href": address, "rel": "nofollow ugc"})
        yield label
        yield Token("link_close", "a", -1)
    else:
        yield label


def _text(words: str) -> Token:
    return Token("text", "", 0, content=printable(words))


def _words(tokens: list[Token]) -> str:
    return "".join(" " if "break" in token.type else token.content for token in tokens)


def _excerpt(blocks: list[Token]) -> str:
    texts = (
        _words([token for token in block.children if token.type != "image"])
        if block.children
        else block.content
        for previous, block in zip([None, *blocks], blocks[:30], strict=False)
        if not (previous and previous.type == "heading_open")
    )
    text = " ".join(" ".join(texts)[: _EXCERPT * 4].split())
    # Text with no spaces in it, as in Chinese, has no words to shorten by.
    if len(text) <= _EXCERPT:
        return text
    return (text[:_EXCERPT].rpartition(" ")[0] or text[: _EXCERPT // 2]) + "…"
