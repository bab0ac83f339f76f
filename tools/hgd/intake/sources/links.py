"""Reading the links and hand-ins that phones make. docs/formats.md describes them."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TypeVar

from pydantic import ValidationError

from hgd.files import MAX_RECORD, MB
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import FORMAT, MAX_ITEMS, HandIn, Shared
from hgd_tracker.clock import FUTURE_GRACE

S = TypeVar("S", bound=Shared)

# Mail programs break a long link over lines, and a reply quotes each of them.
_LINK = re.compile(
    r"/read/?(?:index\.html)?(?:\?[^\s#]{0,200})?(?:#|%23)(\d{1,4})\."
    r"([\w-]*+(?>(?:[ \t]*+\n[> \t]*+[\w-]++(?=>?[ \t]*$))*))",
    re.ASCII | re.MULTILINE,
)
_MARK = re.compile(r"""["“”]hourly_game_day["“”]\s*:\s*["“”]([\w-]+)""")
_NEWER = "This {} is from a newer version of Hourly Game Day. Upgrade, and try it again."


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def is_only_links(text: str) -> bool:
    return has_link(text) and all(map(has_link, _LINK.sub(r"/read/#1.", text).split()))


def links_in(text: str) -> Iterator[Shared]:
    return (_validated(Shared, each, "link") for each in json_in_links(text))


def json_in_links(text: str) -> Iterator[bytes]:
    found = _LINK.findall(text)
    if len(found) > MAX_ITEMS:
        raise BadInput(f"A file may hold up to {MAX_ITEMS} links.")
    for format_, wrapped in found:
        if int(format_) not in (1, 2):
            raise BadInput(_NEWER.format("link"))
        data = re.sub(r"[>\s]", "", wrapped)
        yield _inflated(re.sub(r"(.{200})-", r"\1", data) if int(format_) == 2 else data)


def is_from_a_phone(text: str) -> bool:
    """Whether it is meant as a hand-in or a backup, however damaged."""
    return bool(_MARK.search(text))


def read_hand_in(text: str) -> HandIn:
    if (mark := _MARK.search(text)) and mark[1] == "backup":
        raise BadInput(
            "This is a backup. It holds private notes and drafts, so nothing is published from it. "
            "Its owner can make a hand-in, with Publish on the site."
        )
    # Pasted into a message, it has words or a code fence around it.
    text = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    try:
        head = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("This hand-in is cut off or damaged. Ask for it again, as a file.") from None
    if isinstance(head, dict) and isinstance(head.get("format"), int) and head["format"] > FORMAT:
        raise BadInput(_NEWER.format("hand-in"))
    if not isinstance(head, dict) or head.get("consent") is not True:
        raise BadInput("This hand-in has no Yes in it. Nothing is published without that.")
    return _validated(HandIn, text, "hand-in")


def _inflated(data: str) -> bytes:
    # Whatever follows the end of the stream, such as a word from the next line, is passed over.
    whole = data[:-1] if len(data) % 4 == 1 else data
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(whole + "=="), MAX_RECORD + 1)
    except zlib.error:
        raise BadInput("This link is damaged. Ask for it again.") from None
    if len(text) > MAX_RECORD:
        raise BadInput(f"This link holds more than the limit of {MAX_RECORD // MB} MB.")
    if not inflater.eof:
        raise BadInput("This link is cut off. Ask for it again, or for a hand-in file.")
    return text


def _validated(model: type[S], text: str | bytes, what: str) -> S:
    try:
        shared = model.model_validate_json(text)
    except ValidationError as failure:
        error = failure.errors(include_input=False)[0]
        *place, last = [p + 1 if isinstance(p, int) else p for p in error["loc"]] or ["JSON"]
        where = " ".join(map(str, [*place, last]))
        if limit := error.get("ctx", {}).get("max_length"):
            unit = f"characters in its {last}" if error["type"] == "string_too_long" else last
            within = f", in {' '.join(map(str, place))}" if place else ""
            raise BadInput(f"This {what} is over the limit of {limit:,} {unit}{within}.") from None
        why = error["msg"].removeprefix("Value error, ").rstrip(".")
        raise BadInput(f"This {what} cannot be read ({where}: {why}).") from None
    if shared.made > datetime.now(UTC) + FUTURE_GRACE:  # it would outrank every No until then
        raise BadInput(
            f"This {what} is dated {shared.made:%Y-%m-%d %H:%M %z}, which is in the future. "
            "Its sender should set their phone's clock, and send it again."
        )
    return shared
