"""Liquid tags and Hugo shortcodes. Nothing is run: each becomes what it plainly stands for."""

import html
import re
import textwrap
from dataclasses import dataclass, field

from hgd.archive.documents import trim_blank_lines
from hgd.importers.front_matter import Fields
from hgd.importers.shortcodes import options_in
from hgd.markup.source import fenced, replace_in_prose

# Liquid's `{% tag %}`, and Hugo's `{{< tag >}}` and `{{% tag %}}`.
_OPENING, _CLOSING = r"(?:\{\{[<%]|\{%-?)\s*", r"(?:[>%]\}\}|-?%\})"


def _pair(name: str) -> re.Pattern[str]:
    return re.compile(
        rf"{_OPENING}{name}\b *(?P<first>\w*)[^{{}}]*?{_CLOSING}"
        rf"(?P<inside>(?:(?!{_OPENING}{name}\b).)*?)"
        rf"{_OPENING}(?:end|/ ?){name}\s*{_CLOSING}",
        re.DOTALL,
    )


_RAW, _COMMENT, _HIGHLIGHT = _pair("raw"), _pair("comment"), _pair("highlight")
_SITE = re.compile(r"(?:\{\{-?\s*(?:site\.(?:github\.)?(?:base)?url|\.Site\.BaseURL)\s*-?\}\})+")
_VALUE = re.compile(
    r"""\{\{-?\s*(?:(?P<quote>["'])(?P<text>[^{}]*?)(?P=quote)|(?P<owner>page|site)\.(?P<key>[\w.]+))"""
    r"\s*(?P<filters>\|[^{}]*)?-?\}\}"
)
_TAG = re.compile(
    rf"{_OPENING}(?P<name>/? ?[\w.-]+)(?P<rest>(?:[^{{}}]|\{{\{{[^{{}}]*\}}\}})*?){_CLOSING}"
)
_QUOTED_SHORTCODE = re.compile(r"(\{\{[<%])/\*(.*?)\*/([>%]\}\})")
_KRAMDOWN = re.compile(r"(?m)^[*-] .*\n\{: ?toc\}|\{: ?(?:[.#:]|\w+=)[^{}\n]*\}| \{#[\w-]+\}$")
_EMBEDS = {"youtube": "https://www.youtube.com/watch?v=", "vimeo": "https://vimeo.com/"}
_HELD = "\ue000"  # stands for `{` in raw text, until the tags around it are dealt with


@dataclass
class Template:
    page: Fields
    site: Fields
    address: str  # the site's, with no slash at its end
    dropped: list[str] = field(default_factory=list)

    def filled(self, text: str) -> str:
        text = _RAW.sub(lambda found: _raw(found["inside"]), text)
        text = _COMMENT.sub("", text)
        text = _HIGHLIGHT.sub(_code, text)
        text = _SITE.sub(self._site_address, text)
        for pattern, replace in ((_VALUE, self._value), (_TAG, self._tag)):
            text = replace_in_prose(pattern, replace, text)
        text = replace_in_prose(_KRAMDOWN, lambda _: "", text)
        return _QUOTED_SHORTCODE.sub(r"\1\2\3", text).replace(_HELD, "{")

    def _site_address(self, found: re.Match[str]) -> str:
        after = found.string[found.end() : found.end() + 20]
        if re.match(r"/?\{%-? ?(post_url|link) ", after):  # where that post was is not known
            return ""
        return self.address + "/" * after[:1].isalnum()

    def _value(self, found: re.Match[str]) -> str:
        if found["quote"]:
            is_address = "url" in (found["filters"] or "")
            return f"{self.address}/{found['text'].lstrip('/')}" if is_address else found["text"]
        value = (self.page if found["owner"] == "page" else self.site).text(found["key"].lower())
        if not value or "email" in found["key"]:
            self.dropped.append(f"{found['owner']}.{found['key']}")
            return ""
        return value

    def _tag(self, found: re.Match[str]) -> str:
        name, options = found["name"], options_in(found["rest"])
        first = next(iter(found["rest"].split()), "").strip("\"'")
        if name in ("link", "post_url", "ref", "relref"):
            return first
        if name in _EMBEDS:
            return f"<{_EMBEDS[name]}{options.get('id', first)}>"
        if picture := _picture(name, options):
            return picture
        if not name.startswith(("end", "/")):
            self.dropped.append(f"include {first}" if name == "include" else name)
        return ""


def _raw(text: str) -> str:
    # Tags on lines of their own leave no blank lines behind.
    return re.sub(r"\A\n(.*)\n\Z", r"\1", text, flags=re.DOTALL).replace("{", _HELD)


def _code(found: re.Match[str]) -> str:
    return f"\n{fenced(trim_blank_lines(textwrap.dedent(found['inside'])), found['first'])}\n"


def _picture(name: str, options: dict[str, str]) -> str:
    address = next((options[key] for key in ("src", "image_path", "url") if key in options), "")
    if not address or name not in ("figure", "img", "image", "include"):
        return ""
    caption = " ".join(options[key] for key in ("title", "caption", "attr") if key in options)
    picture = f'<img src="{html.escape(address)}" alt="{html.escape(options.get("alt", ""))}">'
    return f"{picture}\n{caption}".strip()
