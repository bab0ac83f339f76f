"""HTML as Markdown that shows the same words. A newline in the HTML is a line break."""

import re
import textwrap
from collections.abc import Callable
from pathlib import PurePosixPath
from urllib.parse import unquote

from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from hgd.markup import html_tags
from hgd.markup.markdown import is_elsewhere
from hgd.markup.source import fenced, link, literal, shown_text
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

_MARKS = {"strong": "**", "em": "*", "del": "~~"}
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
_PICTURE_NAME = re.compile(r"(?i)\.(png|jpe?g|webp|gif)$")
_BLANK_START = re.compile(r"\A\s*\n")
_CELL_END = re.compile(r"(?<!\\)\|")


def to_markdown(
    markup: str, locate: Callable[[str], str] = str, *, holds_markdown: bool = False
) -> str:
    """`locate` makes an address whole. With `holds_markdown`, the text is not escaped."""
    converter = _Converter(locate, holds_markdown)
    try:
        soup = html_tags.parse(markup)
        markdown = converter.convert_soup(soup)
    except RecursionError:
        raise BadInput("Its HTML is nested too deeply to read.") from None
    # Markdown cannot start or end emphasis everywhere. Plain words are better than stray stars.
    if soup.find(list(_MARKS)) and _marks_in(shown_text(markdown)) > _marks_in(soup.get_text()):
        for tag in soup.find_all(list(_MARKS)):
            tag.unwrap()
        soup.smooth()
        markdown = converter.convert_soup(soup)
    return markdown.strip()


def file_name(address: str) -> str:
    return unquote(PurePosixPath(re.split("[?#]", address)[0]).name)


def picture_label(description: str, address: str) -> str:
    return literal(f"Picture: {tidy(description) or file_name(address)}", in_link=True)


def _marks_in(text: str) -> int:
    return text.count("*") + text.count("~")


class _Converter(MarkdownConverter):
    def __init__(self, locate: Callable[[str], str], holds_markdown: bool) -> None:
        super().__init__(heading_style="atx", bullets="-")
        self._locate, self._holds_markdown = locate, holds_markdown

    def process_text(self, el: NavigableString, parent_tags: set[str]) -> str:
        if "pre" in parent_tags:
            return str(el)
        if "_noformat" in parent_tags:
            return re.sub(r"[ \t\n]+", " ", el)
        text = re.sub(r" ?\n ?", "\n", re.sub(r"[ \t\r\f]+", " ", el))
        text = re.sub(r"\n\s*\n", "\n\n", text)
        if "_inline" in parent_tags:
            text = re.sub(r"\n+", " ", text)
        before, after = el.previous_sibling, el.next_sibling
        text = text.lstrip(" \n") if _is_one_of(html_tags.BLOCKS, before) else text
        text = text.rstrip() if _is_one_of(html_tags.BLOCKS, after) else text
        if self._holds_markdown:
            return text
        words_before = (
            before.get_text() if before and not _is_one_of(html_tags.BLOCKS, before) else ""
        )
        starts_line = not re.search(r"\S *\Z", words_before)
        text = literal(text, starts_line=starts_line, in_link="a" in parent_tags)
        text = _indented(text, starts_line)
        if "_inline" in parent_tags:  # Markdown trims `#` from the end of a heading
            text = re.sub(r"(?<=\s)#(?=#*\s*\Z)", r"\\#", text)
        # Just before a link, `!` would make a picture of it.
        return re.sub(r"!\Z", r"\\!", text) if _is_one_of({"a", "img"}, after) else text

    def convert_ul(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # Only a list that starts at 1 may follow a line of text directly.
        is_tight = "li" in parent_tags and text.lstrip().startswith(("- ", "1. "))
        return ("\n" if is_tight else "\n\n") + text.strip() + "\n\n"

    convert_ol = convert_ul

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if not (value := str(el.get("value", ""))):
            return str(super().convert_li(el, text, parent_tags))  # type: ignore[misc]
        mark = f"{value}. " if re.fullmatch("[0-9]{1,9}", value) else "- "
        return mark + textwrap.indent(text.strip(), " " * len(mark)).lstrip() + "\n"

    def convert_blockquote(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        quote = super().convert_blockquote(el, text, parent_tags)  # type: ignore[misc]
        return re.sub(r"(?m)^> (?=-?d?\d)", ">  ", quote)  # with one space, it says "more than"

    def convert_strong(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "_noformat" in parent_tags:
            return text
        after, outside = el.next_sibling, ""
        if after and after.get_text()[:1].isalnum():  # `**Setup:**Deal` is not emphasis
            inside = text.rstrip(":.,?")
            text, outside = inside, text[len(inside) :]
        mark = _MARKS[el.name]
        return re.sub(r"\S(?:.*\S)?", lambda line: f"{mark}{line[0]}{mark}", text) + outside

    convert_em = convert_del = convert_strong

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = self._address(el.get("href"))
        if "_noformat" in parent_tags or not address or not text.strip():
            return text
        if inside := el.find(["img", *html_tags.BLOCKS]):  # links cannot hold links or blocks
            is_same_picture = inside.name == "img" and _PICTURE_NAME.search(file_name(address))
            return text if is_same_picture else f"{text} ({link('link', address)})"
        if el.get_text() == address and is_elsewhere(address) and not re.search(r"[\s<>]", address):
            return f"<{address}>"
        return re.sub(r"\S(?:.*\S)?", lambda line: link(line[0], address), text)

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address, description = self._address(el.get("src")), str(el.get("alt", ""))
        is_emoji = re.search("smiley|emoji", str(el.get("class", "")))
        if is_emoji or not address or "_noformat" in parent_tags:
            return literal(description)
        if is_elsewhere(address):
            return link(picture_label(description, address), address)
        return "!" + link(literal(tidy(description), in_link=True), address)

    def convert_video(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        source = el.find("source", src=True) or el
        address = self._address(source.get("src") or source.get("data"))
        label = literal(tidy(str(el.get("title", ""))) or address, in_link=True)
        return f"\n\n{link(label, address)}\n\n" if address else text

    convert_audio = convert_embed = convert_iframe = convert_object = convert_video

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "_inline" in parent_tags:
            return f" {literal(tidy(text))} "
        if "pre" in parent_tags or not text.strip():
            return text
        return f"\n\n{fenced(_BLANK_START.sub('', text).rstrip())}\n\n"

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Run together, 2 to the power of 6 would read as 26."""
        words = el.get_text().strip()
        if re.fullmatch(r"[\d+-]+", words) and not el.find("a"):
            return words.translate(_RAISED if el.name == "sup" else _LOWERED)
        is_plain = el.name == "sub" or words in ("", "st", "nd", "rd", "th")
        return text if is_plain else f"^{text}"

    convert_sub = convert_sup

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "_inline" in parent_tags:  # a table within a cell is only its words
            return f" {text} "
        words = " ".join(text.split()).replace("|", r"\|")
        return f" {words} |"

    convert_th = convert_td

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text if "_inline" in parent_tags else f"\n|{text}\n"

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        rows = [row for row in text.split("\n") if row.strip("| ")]
        if "_inline" in parent_tags or not rows:
            return text if rows else ""
        # Cells beyond the heading's width would be dropped, and a table must have a heading.
        width = max(1, *(len(_CELL_END.findall(row)) - 1 for row in rows))
        first = el.find("tr")
        has_heading = first and (first.find_parent("thead") or not first.find("td"))
        heading = rows.pop(0) if has_heading else "|"
        heading += " |" * (width + 1 - len(_CELL_END.findall(heading)))
        return "\n".join(["\n", heading, "|" + " --- |" * width, *rows, "\n"])

    def _address(self, typed: object) -> str:
        address = str(typed or "").strip()
        if not address or re.match(r"(?i)#|(?!https?:|mailto:)[a-z]+:", address):
            return ""
        return self._locate(address)


def _is_one_of(names: set[str], node: object) -> bool:
    return isinstance(node, Tag) and node.name in names


def _indented(text: str, starts_line: bool) -> str:
    """No-break spaces are how people indent, and Markdown keeps them only as entities."""
    start = r"(?m)^" if starts_line else r"(?<=\n)"
    return re.sub(rf"{start}\xa0[\xa0 ]*(?=\S)", lambda found: "&nbsp;" * len(found[0]), text)
