"""WordPress's own additions to HTML. Any other `[brackets]` are the writer's, and are kept."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from hgd.markup.html_tags import unescaped
from hgd.markup.limits import require_convertible

_CODE = "code|sourcecode"
_EMBEDS = "audio|video|embed|youtube|vimeo|soundcloud|googlevideo|dailymotion|tweet|gist"
_SHORTCODE = re.compile(
    r"(?P<verbatim><(?P<tag>pre|code)\b(?:(?!<(?P=tag)).)*?</(?P=tag)>)"
    rf"|(?P<escape>\[)?\[(?P<name>(?:wp_)?caption|gallery|playlist|slideshow|{_CODE}|{_EMBEDS})"
    r"""(?P<options>[ =](?>(?:"[^"\n]*"|[^\[\]])*))?\]"""
    r"(?:(?P<inside>(?:(?!\[(?P=name)\b).)*?)\[/(?P=name)\])?(?(escape)\])",
    re.DOTALL,
)
_OPTION = re.compile(r"""([\w-]+) ?= ?(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ADDRESS = re.compile(r"""https?://[^\s"'<>\]]+""")
_PICTURE = re.compile(r"<img[^>]*>(?:\s*</a>)?")
_REUSED_BLOCK = re.compile(r'<!-- wp:block \{[^>]*?"ref":(\d+)[^>]*?/-->')
_BREAK = re.compile(
    r"<!--\s*(?:nextpage|/?wp:[^\s<]+)\s(?:(?!<!--).)*?-->|<!--nextpage-->", re.DOTALL
)
_MORE = re.compile(r"(?m)^<!--more.*?-->\n(?=.)")


@dataclass(frozen=True)
class Attachment:
    address: str
    description: str
    post_id: str

    def as_html(self) -> str:
        return f'<img src="{html.escape(self.address)}" alt="{html.escape(self.description)}">'


@dataclass(frozen=True)
class Library:
    """What posts refer to by id."""

    attachments: Mapping[str, Attachment]
    blocks: Mapping[str, str]

    @cached_property
    def attached_to(self) -> dict[str, list[str]]:
        """The ids of each post's attachments."""
        ids: dict[str, list[str]] = {}
        for name, attachment in self.attachments.items():
            ids.setdefault(attachment.post_id, []).append(name)
        return ids


def options_in(text: str) -> dict[str, str]:
    return {key.lower(): "".join(value) for key, *value in _OPTION.findall(text)}


def as_html(content: str, post_id: str, library: Library, remarks: list[str]) -> str:
    """Whatever the library lacks is told in `remarks`."""
    reused = [library.blocks.get(each) for each in _REUSED_BLOCK.findall(content)]
    if None in reused:
        remarks.append("A reusable block is not in the export, and was left out.")
    require_convertible(content, more=sum(len(block or "") for block in reused))
    content = _REUSED_BLOCK.sub(lambda found: library.blocks.get(found[1], ""), content)
    content = _SHORTCODE.sub(lambda found: _expanded(found, post_id, library, remarks), content)
    return _BREAK.sub("\n\n", _MORE.sub("", content))


def _expanded(found: re.Match[str], post_id: str, library: Library, remarks: list[str]) -> str:
    if found["verbatim"] or found["escape"]:
        return found["verbatim"] or found[0][1:-1]
    name, inside, options = found["name"], found["inside"], options_in(found["options"] or "")
    if name.endswith("caption") and inside is not None:
        apart = _PICTURE.sub(r"\g<0></p><p>", inside, count=1)
        return f"<p>{apart} {options.get('caption', '')}</p>"
    if name in _CODE.split("|") and inside is not None:
        return f"<pre>{html.escape(unescaped(inside))}</pre>"
    if name in ("gallery", "playlist", "slideshow") and (options or not found["options"]):
        ids = re.findall(r"\d+", options.get("ids") or options.get("include", ""))
        ids = ids or library.attached_to.get(options.get("id", post_id), [])
        shown = [library.attachments[each] for each in ids if each in library.attachments]
        if len(shown) < len(ids) or (options and not shown):
            remarks.append("Some of a gallery's pictures are not in the export, and were left out.")
        listed = "".join(f"<li>{each.as_html()}</li>" for each in shown)
        return f"<ul>{listed}</ul>" if shown or options else found[0]
    if name in _EMBEDS.split("|") and (address := _ADDRESS.search(found[0].split("[/")[0])):
        return f'<a href="{address[0]}">{address[0]}</a>'
    return found[0]
