"""What a reader finds in a blog. Whatever the blog does not say is left empty."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from hgd_schemas.records import Comment

IMPORT_ID = re.compile(r"\b(?:wordpress|markdown)-[0-9a-f]{16}\b")

_CONTROL_CODES = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ufffe\uffff]")


@dataclass(frozen=True)
class Skipped:
    label: str
    reason: str


@dataclass(frozen=True)
class Item:
    label: str  # how its owner would find it in the blog
    import_id: str
    title: str
    creators: tuple[str, ...]
    day: date | None
    body: str
    tags: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()  # every name that `--posts` may know it by
    source: str = ""
    license: str = ""
    summary: str = ""
    content_note: str = ""
    is_sketch: bool = False
    number: int | None = None
    players: str = ""
    comments: tuple[Comment, ...] = ()
    pictures: Mapping[str, Path | bytes] = field(default_factory=dict)
    remarks: tuple[str, ...] = ()  # what did not come over as it was
    lost: tuple[Skipped, ...] = ()  # pictures


def import_id(kind: str, *identity: str) -> str:
    """A digest, so that no path, login or private address shows in the record."""
    digest = hashlib.sha256("\0".join(identity).encode(errors="replace")).hexdigest()
    return f"{kind}-{digest[:16]}"


def web_address(text: str) -> str:
    """The address as a record's `source` may hold it, or nothing if it is not one."""
    address = re.sub(r"\s", "%20", text)
    return address if re.fullmatch(r"(?i)https?://[\w.:-]+([/?#]\S{0,1700})?", address) else ""


def without_control_codes(text: str) -> str:
    # Word processors break lines with a vertical tab, and pages with a form feed.
    return _CONTROL_CODES.sub("", text).replace("\v", "\n").replace("\f", "\n")
