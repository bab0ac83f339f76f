"""Whether a line names one person or several."""

import re

from hgd_schemas.text import tidy

_SUFFIX = (
    r"(?:[JS]n?r|I{2,3}|IV|Ph\.? ?D|Ed\.?D|M\.?D|D\.?D\.?S|[MB]\.[AS]|M\.?[FB]\.?A|[MB]\.?Sc"
    r"|J\.?D|R\.?N|Esq|Inc|Ltd|LLC|Co|dba|aka|a\.k\.a)(?![\w'’-])"
)
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_AND = re.compile(rf"(?:,? (?:and|[&+]) |;){_OUTSIDE_BRACKETS}", re.IGNORECASE)
_COMMA = re.compile(rf",(?! ?{_SUFFIX}){_OUTSIDE_BRACKETS}", re.IGNORECASE)
_SLASH = re.compile(rf"/{_OUTSIDE_BRACKETS}")


def split_names(line: str, *, commas_always_part: bool = True) -> tuple[str, ...]:
    """Each person in a line such as `Ada Okoro, Ph.D. & Bo Lind`."""
    names = _AND.split(tidy(line))
    # As a byline, `Okoro, Ada` is one person. So is `Inkwell/Ada Okoro`, a handle and its owner.
    if commas_always_part or len(names) > 1 or not re.fullmatch(r"[^\s,]+, ?[^\s,]+", names[0]):
        names = [name for part in names for name in _COMMA.split(part)]
    return tuple(name.strip() for part in names for name in _full_names(part) if name.strip())


def may_be_two(name: str) -> bool:
    return len(split_names(name)) > 1


def _full_names(text: str) -> list[str]:
    parts = _SLASH.split(text)
    return parts if all(" " in part.strip() for part in parts) else [text]
