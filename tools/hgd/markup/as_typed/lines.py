"""Lines that only look like Markdown, and tables that are nearly Markdown."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

# Put at the start of a line, it makes the line plain text. The parser has replaced any typed one.
SHIELD = "\0"
# A picture as people type it. Markdown would end the address at its first space.
_SPACED_PICTURE = re.compile(
    r"""(?i)(!\[[^\[\]\n]*\]\()([^\s<>()"\[\]](?:[^\n<>()"\[\]]|\(\d+\)){0,200}?\.[a-z]{3,4})\)"""
)

_FENCE = re.compile(r"[ \t>]*(?:(?:[-+*]|[0-9]+[.)]) +)?(`{3,}(?![^`]*`)|~{3,})[ \t]*(.*)")
_LANGUAGE = re.compile(r"(?a)(?:[a-z][\w+#-]*(?: \w+=.*)?|[A-Z]{1,10}|\{.*\})? *")
_ONLY_TEXT = re.compile(
    r"(?am)^[ \t]*(?:"
    r"(?=(?:[-+*] +){3}.*[^-+* \n])"  # - - - cut here
    r"|(?=[-+*=] *$|# of |0\d+[.)]|(?:_ ){3}_)"
    r"|(?:[-+*]|\d+[.)]) +(?=[-+>] *\d|___+ *$))"  # an item that starts with a sign
)
_ANGLES = re.compile(r"(?m)^(?:< .*\n)?[ \t]*>.*(?:\n[ \t]*>.*)*(?:\n< )?")
# A quotation has a space after its sign, and is no comparison: > 10 wins, or a line beside a <.
_NO_QUOTE = re.compile(r"(?as)<|.*\n< |[ \t]*>(?:\S| -?d?\d++(?![.)] ))")
_DIVIDER = re.compile(r"(?m)([.!] *\n|^[A-Za-z0-9].*\n.*[^\n -] *\n)(?:(--+)|==+) *$")
_BULLETS = re.compile(r"(?m)^([ \t]*)[-+*] .*(?:\n+\1[-+*] .*)*")
_AMOUNT = re.compile(r"[-+*] +d?[0-9]")
PENALTY = re.compile(r"- +[0-9d]+(?: points?)? (?:if|when|unless|per|for|to [a-z]+)\b")
_DEFINITION = re.compile(r"(?m)^([ \t>]*(?:[-+*] +)?)\[([^\[\]\n]+)\]:[ \t\n]*([^ \t\n]*)")
_LABEL = re.compile(r"\[([^\[\]\n]+)\]")
_ADDRESS = re.compile(r"(?ai)https?:|mailto:|\.*/|[<#]|.*(?:\.[a-z]{2,4}|/)$")
_TABLE_RULE = re.compile(r"([ \t>]*)((?:\| *)?:?[-—–]+:? *(?:\| *:?[-—–]+:? *)*(?:\| *)?)")
_ITEM = re.compile(r"[ \t>]*(?:[-+*]|[0-9]+[.)]) ")


def lines_as_typed(parser: MarkdownIt) -> None:
    parser.core.ruler.before("block", "shield", _shield)
    parser.core.ruler.after("block", "unshield", _unshield)


def with_spaces_mended(text: str) -> str:
    """`![Board](my board.png)` as Markdown needs it: `![Board](<my board.png>)`."""
    return _SPACED_PICTURE.sub(lambda m: f"{m[1]}<{m[2]}>)" if " " in m[2] else m[0], text)


def prose_of(text: str) -> str:
    """The lines as the parser will meet them, with those of code left empty."""
    parts = enumerate(_prose_and_code(text))
    return "".join("\n" * part.count("\n") if at % 2 else _mended(part) for at, part in parts)


def _shield(state: StateCore) -> None:
    text = state.src.replace("\u2028", "\n").replace("\u2029", "\n")
    parts = list(_prose_and_code(text)) if "```" in text or "~~~" in text else [text]
    parts[::2] = map(_mended, parts[::2])
    text = "".join(parts)
    state.src = _with_only_real_definitions(text) if "]:" in text else text


def _unshield(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "fence" and not _LANGUAGE.fullmatch(words := token.info.strip(" \t")):
            token.content, token.info = f"{words}\n{token.content}", ""
        token.content = token.content.replace(SHIELD, "")


def _prose_and_code(text: str) -> Iterator[str]:
    """Each in turn. A wavy line is only decoration, unless it is short and is closed later."""
    lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
    fences = {row: found for row, line in enumerate(lines) if (found := _FENCE.match(line))}
    last_wave = max((row for row, each in fences.items() if "~" in each[1]), default=0)
    start, opening = 0, ""
    for row, fence in fences.items():
        is_wave = "~" in fence[1] and (
            len(fence[1]) > 4 or row == last_wave or not _LANGUAGE.fullmatch(fence[2])
        )
        if opening:
            if fence[1].startswith(opening) and not fence[2]:
                yield "".join(lines[start : row + 1])
                start, opening = row + 1, ""
        elif is_wave:
            lines[row] = lines[row].replace("~", f"{SHIELD}~", 1)
        else:
            yield "".join(lines[start:row])
            start, opening = row, fence[1]
    yield "".join(lines[start:])


def _mended(text: str) -> str:
    if "|" in text:
        text = "\n\n".join(map(_with_whole_table, text.split("\n\n")))
    if "\n--" in text or "\n==" in text:  # under a sentence or a sum, it makes no heading
        text = _DIVIDER.sub(lambda m: m[1] + ("___" if m[2] else SHIELD + m[0][len(m[1]) :]), text)
    if "![" in text:
        text = re.sub(r"(?m)^[^`\n]*", lambda line: with_spaces_mended(line[0]), text)
    if ">" in text:
        text = _ANGLES.sub(_with_angles_kept, text)
    text = _ONLY_TEXT.sub(lambda found: found[0] + SHIELD, text)
    return _BULLETS.sub(_with_signs_kept, text) if "+ " in text or PENALTY.search(text) else text


def _with_angles_kept(found: re.Match[str]) -> str:
    lines = found[0]
    return re.sub(r"(?m)^([ \t]*)>", rf"\1{SHIELD}>", lines) if _NO_QUOTE.match(lines) else lines


def _with_signs_kept(bullets: re.Match[str]) -> str:
    """Marks are signs where `+` and `-` are mixed, or in amounts with a bonus or a penalty."""
    groups = [
        [line.lstrip(" \t") for line in each.split("\n")] for each in bullets[0].split("\n\n")
    ]
    marks = [{line[:1] for line in group} for group in groups]
    are_amounts = [all(_AMOUNT.match(line) for line in group if line) for group in groups]
    has_bonus = any("+" in each and is_so for each, is_so in zip(marks, are_amounts, strict=True))
    for group, each, is_so in zip(groups, marks, are_amounts, strict=True):
        has_sign = has_bonus or any(map(PENALTY.match, group))
        shield = SHIELD * ((has_sign and is_so) or {"+", "-"} <= each)
        group[:] = [line and bullets[1] + shield + line for line in group]
    return "\n\n".join(map("\n".join, groups))


def _with_only_real_definitions(text: str) -> str:
    """`[name]: …` is hidden only if it gives a link its address, or is a comment."""
    used = {label.lower() for label in _LABEL.findall(_DEFINITION.sub(r"\3", text))}
    linked = {label.lower() for label in re.findall(rf"\]{_LABEL.pattern}", text)}
    has_links = any(found[2].lower() in used for found in _DEFINITION.finditer(text))
    defined = set()

    def shielded(found: re.Match[str]) -> str:
        label, address = found[2].lower(), found[3]
        is_link = label in linked or (has_links and _ADDRESS.match(address))
        if label.startswith("^") or address in ("#", "<>") or (is_link and label not in defined):
            defined.add(label)
            return found[0]
        return found[1] + SHIELD + found[0][len(found[1]) :]

    return _DEFINITION.sub(shielded, text)


def _with_whole_table(paragraph: str) -> str:
    """The heading becomes as wide as the widest row, and a phone's long dashes become short."""
    lines = paragraph.split("\n")
    rows = (row for row in range(1, len(lines)) if "|" in lines[row - 1] and "|" in lines[row])
    at, rule = next(((r, m) for r in rows if (m := _TABLE_RULE.fullmatch(lines[r]))), (0, None))
    if not rule or _ITEM.match(lines[at - 1]):
        return paragraph
    heading, dashes = _cells(lines[at - 1]), _cells(re.sub("[—–]", "-", rule[2]))
    width = max(len(heading), *(len(_cells(line.rstrip("| "))) for line in lines[at:]))
    if width * (len(lines) - at) > len(paragraph):  # mostly empty cells, and costly to draw
        lines[at] = rule[1] + SHIELD + rule[2]
    else:
        if len(heading) < width:
            lines[at - 1] = f"{rule[1]}|{'|'.join(heading)}|" + " |" * (width - len(heading))
        lines[at] = f"{rule[1]}|{'|'.join(dashes)}|" + "-|" * (width - len(dashes))
    return "\n".join(lines)


def _cells(row: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", row.lstrip(" \t>").rstrip(" \t").removeprefix("|"))
    return cells if cells[-1] else cells[:-1]
