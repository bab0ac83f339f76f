"""Short names for files and addresses."""

import hashlib
from collections.abc import Container
from itertools import count

from slugify import slugify

from hgd_schemas.text import case_key

# Windows cannot hold a file with one of these names.
_DEVICES = {
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
}


def slug_for(text: str, taken: Container[str] = (), fallback: str = "game") -> str:
    """A lower-case ASCII name for any text, numbered if it is already taken."""
    plain = case_key(text).replace("'", "").replace("’", "")
    base = slugify(plain, max_length=60, word_boundary=True, save_order=True)
    if not base or base in _DEVICES:
        base = f"{fallback}-{hashlib.sha256(plain.encode(errors='replace')).hexdigest()[:6]}"
    numbered = (base if n == 1 else f"{base}-{n}" for n in count(1))
    return next(slug for slug in numbered if slug not in taken)
