"""Prose that was put in a code fence to keep its line breaks, as prose. Drawings stay fenced."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from hgd.markup.markdown import new_parser
from hgd.markup.plain_paragraphs import plain_paragraphs
from hgd.markup.source import fenced, literal

_PARSER = new_parser().use(plain_paragraphs).disable(["inline", "linkify"])  # only blocks matter
_SENTENCE = re.compile(r"(?:[^\W\d_]\S* +){3}[^\W\d_]|[\u3040-\u9fff]{12}|^https?://")
_RULE = re.compile(r"\s*([-=_*~#—–])(?: *\1){2,}")
_BULLET = re.compile(r"\s*(?:[-*]\s+|[•●·]\s*)(?=\S)")
_MARKER = re.compile(r"\s*(?:(?:[^\w\s]{1,2}|\(?\w{1,2}[.):-]|o)\s+)?")
_GAP = re.compile(r"(?<=\S)(?:\s*\t\s*| {3,}|(?<![.!?:,;\"”)]) {2})(?=\S)")
_LINE_ART = re.compile(r"[\u2500-\u257f]|^\s*\|.*\|$|\+[-=]{2,}\+|\w ?(?:\.{5,}|-{5,}) ?\(?\w")
_CODE = re.compile(r"(?:\{|\);)$|^\s*(?:\}|(?:def|function) \w+\(|(?:[\w.]+ = )?[\w.]+\(.*\)$)")
_WIDEST_ROW = 110  # of text, without its padding: anything longer is a paragraph
_DEEPEST_INDENT = 6


def unfenced(markdown: str) -> str:
    """A fence that names a language, or is inside a list or a quotation, is left alone."""
    lines = markdown.split("\n")
    for token in reversed(_PARSER.parse(markdown)):
        if token.type != "fence" or token.level or token.info.strip() or not token.map:
            continue
        if prose := _as_prose(token.content):
            start, end = token.map
            before = [""] if start and lines[start - 1].strip() else []
            after = [""] if end < len(lines) and lines[end].strip() else []
            lines[start:end] = [*before, prose, *after]
    # Seen alone, what was taken for a drawing may turn out to have prose in it too.
    return markdown if (once := "\n".join(lines)) == markdown else unfenced(once)


def _as_prose(text: str) -> str:
    """Nothing, if outside its drawings the text has no sentence."""
    lines = [line.rstrip() for line in text.replace("\xa0", " ").split("\n")]
    drawn = _drawn_rows(lines)
    if not any(_SENTENCE.search(line) for row, line in enumerate(lines) if row not in drawn):
        return ""
    blocks: list[str] = []
    for is_drawn, rows in groupby(range(len(lines)), key=drawn.__contains__):
        part = [lines[row] for row in rows]
        if is_drawn:
            blocks.append(fenced(textwrap.dedent("\n".join(line.expandtabs() for line in part))))
        else:
            blocks += (block for paragraph in _paragraphs(part) for block in _blocks(paragraph))
    return "\n\n".join(blocks)


def _drawn_rows(lines: Sequence[str]) -> set[int]:
    """The rows of tables, boards and pictures, whose meaning is in how they line up."""
    groups: list[list[int]] = []
    for row in (row for row in range(len(lines)) if _looks_drawn(lines, row)):
        between = lines[groups[-1][-1] + 1 : row] if groups else []
        if groups and len(between) <= 3 and not any(map(_is_paragraph, between)):
            groups[-1].append(row)
        else:
            groups.append([row])
    drawn: set[int] = set()
    for first, last in ((group[0], group[-1]) for group in groups):
        if first < last or _is_drawing_alone(lines[first]):
            while first and _is_edge(lines[first - 1]):
                first -= 1
            while last + 1 < len(lines) and _is_edge(lines[last + 1]):
                last += 1
            drawn.update(range(first, last + 1))
    return drawn


def _looks_drawn(lines: Sequence[str], row: int) -> bool:
    line = lines[row]
    if not line or _RULE.fullmatch(line):
        return False
    if _is_drawing_alone(line) or _CODE.search(line):
        return True
    words = line.split()
    bars = {column for column, each in enumerate(line) if each == "|"}
    near = (*lines[max(row - 1, 0) : row], *lines[row + 1 : row + 2])
    return (
        (_gaps(line) > 0 and not _is_paragraph(line))
        or any(other[column : column + 1] == "|" for other in near for column in bars)
        or (len(words) > 2 and sum(map(len, words)) < 1.4 * len(words))  # X . O
        or (len(re.findall(r"[^\W_]", line)) < 0.4 * len("".join(words)) and "__ " not in line)
    )


def _is_drawing_alone(line: str) -> bool:
    return not _is_paragraph(line) and (_gaps(line) > 1 or bool(_LINE_ART.search(line)))


def _is_edge(line: str) -> bool:
    """A table's border, or the end of a cell that ran over."""
    return bool(_RULE.fullmatch(line)) or (_indent(line) >= 12 and not _is_paragraph(line))


def _is_paragraph(line: str) -> bool:
    return len(" ".join(re.findall(r"[^\W_]+", line))) > _WIDEST_ROW


def _gaps(line: str) -> int:
    return len(_GAP.findall(_MARKER.sub("", line, count=1)))


def _indent(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip())


def _paragraphs(lines: Sequence[str]) -> Iterator[list[str]]:
    return (list(paragraph) for has_text, paragraph in groupby(lines, key=bool) if has_text)


def _blocks(paragraph: list[str]) -> Iterator[str]:
    """A short line that is underlined is a heading. Any other rule stays a rule."""
    parts = [list(part) for _, part in groupby(paragraph, key=lambda x: bool(_RULE.fullmatch(x)))]
    is_heading = [
        len(part) == 1
        and at + 1 < len(parts)
        and bool(re.fullmatch(r"\s*\w.{0,50}(?<!#)", part[0]))
        and not _RULE.fullmatch(part[0])
        for at, part in enumerate(parts)
    ]
    for at, part in enumerate(parts):
        if is_heading[at]:
            yield f"## {literal(part[0].strip(), starts_line=False)}"
        elif not _RULE.fullmatch(part[0]):
            yield "\n".join(_lines(part))
        elif not any(is_heading[max(at - 1, 0) : at + 2]):
            yield "---"


def _lines(lines: Sequence[str]) -> Iterator[str]:
    """Bullets become a list. Numbers stay as text, since Markdown would renumber them."""
    margins: list[int] = []  # the indents of the lines that this one is under
    bullets: list[int] = []
    for line in lines:
        indent, bullet, was_list = _indent(line), _BULLET.match(line), bool(bullets)
        bullets = [each for each in bullets if each < indent]
        margins = [*(each for each in margins if each < indent - 1), indent]
        text = literal(" ".join(line[bullet.end() if bullet else 0 :].split()))
        if bullet:
            yield f"{'  ' * len(bullets)}- {text}"
            bullets = [*bullets, indent][:_DEEPEST_INDENT]
        elif bullets:
            yield "  " * len(bullets) + text
        else:
            # Markdown drops spaces from the start of a line, and has no other way to indent one.
            yield "\n" * was_list + "&emsp;" * min(len(margins) - 1, _DEEPEST_INDENT) + text
