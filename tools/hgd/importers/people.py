"""Who made something, and what of theirs is not ours to publish."""

import ipaddress
import re

from hgd_schemas.names import split_names
from hgd_schemas.text import tidy

ANONYMOUS = "Anonymous"

_EMAIL = re.compile(r"(?:mailto:)?(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)+")
_MAYBE_IP = re.compile(
    r"(?i)(?<![\w.])(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{1,4}(?::[\da-f]{0,4}){2,7})(?!\.?\w)"
)


def names_in(byline: str, *, commas_always_part: bool = False) -> tuple[str, ...]:
    """Each person in a line such as `Ada Okoro, Ph.D. & Bo Lind`."""
    return tuple(map(public_name, split_names(byline, commas_always_part=commas_always_part)))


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


def _is_ip(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True
