"""Who made something, and what of theirs is not ours to publish."""

import ipaddress
import re

from hgd_schemas.text import tidy

ANONYMOUS = "Anonymous"

_EMAIL = re.compile(r"(?:mailto:)?(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)+")
_MAYBE_IP = re.compile(
    r"(?i)(?<![\w.])(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{1,4}(?::[\da-f]{0,4}){2,7})(?!\.?\w)"
)
_SUFFIX = (
    r"(?:[JS]n?r|I{2,3}|IV|Ph\.? ?D|Ed\.?D|M\.?D|D\.?D\.?S|[MB]\.[AS]|M\.?[FB]\.?A|[MB]\.?Sc"
    r"|J\.?D|R\.?N|Esq|Inc|Ltd|LLC|Co|dba|aka|a\.k\.a)(?![\w'’-])"
)
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_AND = re.compile(rf"(?:,? (?:and|[&+]) |;){_OUTSIDE_BRACKETS}", re.IGNORECASE)
_COMMA = re.compile(rf",(?! ?{_SUFFIX}){_OUTSIDE_BRACKETS}", re.IGNORECASE)
_SLASH = re.compile(rf"/{_OUTSIDE_BRACKETS}")


def names_in(byline: str, *, commas_always_part: bool = False) -> tuple[str, ...]:
    """Each person in a line such as `Ada Okoro, Ph.D. & Bo Lind`."""
    names = _AND.split(tidy(byline))
    # Alone, `Okoro, Ada` is one person. So is `Inkwell/Ada Okoro`, a handle and its owner.
    if commas_always_part or len(names) > 1 or not re.fullmatch(r"[^\s,]+, ?[^\s,]+", names[0]):
        names = [name for part in names for name in _COMMA.split(part)]
    names = [name for part in names for name in _full_names(part)]
    return tuple(public_name(name) for name in names if name.strip())


def public_name(name: str) -> str:
    """A name without the address that may be beside it, or in its place."""
    public = without_addresses(name, "")
    if public != name:
        public = re.sub(r"[<(\[]\s*[>)\]]", "", public).strip(" ,-")
        public = re.sub(r"^\((.*)\)$", r"\1", public)  # RSS has `address (Name)`
    return tidy(public) or ANONYMOUS


def has_email(text: str) -> bool:
    return "@" in text and bool(_EMAIL.search(text))


def without_addresses(text: str, instead: str = "(address removed)") -> str:
    text = _EMAIL.sub(instead, text)
    return _MAYBE_IP.sub(lambda found: instead if _is_ip(found[0]) else found[0], text)


def _full_names(text: str) -> list[str]:
    parts = _SLASH.split(text)
    return parts if all(" " in part.strip() for part in parts) else [text]


def _is_ip(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True
