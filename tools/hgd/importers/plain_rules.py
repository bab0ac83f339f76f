"""Files that hold only a game's rules: Markdown or text with no front matter, and Word's."""

import re
from pathlib import Path

from hgd.importers import word
from hgd.importers.sites.files import DATED_NAME, MARKDOWN
from hgd.markup.source import shown_text
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

SUFFIXES = {*MARKDOWN, ".txt", word.SUFFIX}
UNREADABLE = {".doc", ".gdoc", ".odt", ".pages", ".pdf", ".rtf"}

_NOT_RULES = re.compile(r"(?i)licen[cs]e|copying|changelog|contributing|code.of.conduct|robots")
_NAMES_NO_GAME = re.compile(
    r"(?i)(the )?(game |full |basic )?(rules?|rulebook|instructions|readme|index|main|game|text"
    r"|doc(ument)?|untitled( document)?|draft|final|play|how to play|set ?up|intro(duction)?"
    r"|overview|about|goal|aim|components|materials|players|(what )?you need)\W*v?[\d.]*\W*"
)
_HEADING = re.compile(r"(?m)^(?:(?P<marks>#{1,6}) +(?P<atx>.+?)[ #]*|(?P<setext>.+)\n=+ *)$")


def require_rules(file: Path, root: Path, is_alone: bool) -> None:
    """What lies beside rules in a folder, and is no game."""
    if file.suffix.lower() in UNREADABLE:
        raise BadInput("It cannot be read. Save it as .docx, Markdown or plain text.")
    is_guide = file.stem.lower() == "readme" and file.parent == root and not is_alone
    if is_guide or _NOT_RULES.fullmatch(file.stem):
        raise BadInput("It is about the folder, and is not a game.")


def titled(file: Path, text: str) -> tuple[str, str]:
    """The heading, file or folder that names the game, and the rules without such a heading."""
    text, named = text.lstrip("\n"), words_of(file.stem)
    is_file_named = not _NAMES_NO_GAME.fullmatch(named)
    first, _, rest = text.partition("\n")
    if _letters(first) == _letters(named) and is_file_named and not _HEADING.match(text):
        return tidy(shown_text(first)), rest
    if heading := _HEADING.match(text):
        title, rest = tidy(shown_text(heading["atx"] or heading["setext"])), text[heading.end() :]
        # One of several headings of its size is a section's, and so may a small one be.
        is_top = all(_level(other) > _level(heading) for other in _HEADING.finditer(rest))
        is_title = is_top and (_level(heading) == 1 or not is_file_named)
        is_title = is_title or _letters(title) == _letters(named)
        if is_title and not _NAMES_NO_GAME.fullmatch(title):
            return title, rest
    return named if is_file_named else words_of(file.parent.name), text


def words_of(name: str) -> str:
    """A file's or folder's name as a title."""
    dated = DATED_NAME.fullmatch(name)
    words = tidy(re.sub("[-_]", " ", dated["words"] if dated else name))
    return words[:1].upper() + words[1:]


def _level(heading: re.Match[str]) -> int:
    return len(heading["marks"] or "#")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()
