"""A saved message, opened. Any other text counts as a message with no headers."""

import email
import email.policy
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.message import EmailMessage, MIMEPart

from hgd.files import decode
from hgd.importers.people import has_email
from hgd.markup.html_to_markdown import to_markdown
from hgd_schemas.errors import BadInput

_SIGNATURE = re.compile(r"(?s)\n-- \n.*")
_GREETING = re.compile(
    r"(?i)\s*(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b[\w .'-]{0,30}[,!]? *\n"
)
# A closing word alone on its line, and then at most a few short lines: a name, a phone number.
_SIGN_OFF = re.compile(
    r"(?i)\n *(?:(?:(?:many )?thanks|thank you|cheers|(?:all the )?best(?: wishes)?|love"
    r"|(?:best |kind |warm )?regards|yours(?: \w+)?|sincerely)(?:,[\w .'-]{0,30}|[.!]?) *"
    r"(?:\n\n?.{1,60}){0,5}|sent from my .{1,30})\Z"
)
_LONGEST_HEAD = 256 * 1024


@dataclass(frozen=True)
class Email:
    text: str
    sent: datetime = field(default_factory=lambda: datetime.now(UTC))
    headers: Mapping[str, str] = field(default_factory=dict)  # the `title` and `name` they suggest
    pictures: Sequence[tuple[str, bytes]] = ()
    files: Sequence[tuple[str, bytes]] = ()  # its other attachments

    @property
    def texts(self) -> Iterator[str]:
        """The attachments that can be read as text."""
        for _, data in self.files:
            with suppress(BadInput):
                yield decode(data)


def opened(data: bytes) -> Email:
    head = email.message_from_bytes(data[:_LONGEST_HEAD], policy=email.policy.default)
    if not (head["from"] and (head["date"] or head["subject"])):
        return Email(_SIGNATURE.sub("", decode(data)))
    message = email.message_from_bytes(data, policy=email.policy.default)
    body = message.get_body(("plain", "html"))
    text = decode(_content(body), body.get_content_charset()) if body else ""
    if body and body.get_content_subtype() == "html":
        text = to_markdown(text)
    pictures, files = list[tuple[str, bytes]](), list[tuple[str, bytes]]()
    for part in message.walk():
        if part.get_content_maintype() == "image":
            pictures.append((part.get_filename() or "a picture", _content(part)))
        elif part is not body and (name := part.get_filename()):
            files.append((name, _content(part)))
    sent = (message["date"] and message["date"].datetime) or datetime.now(UTC)
    sent = sent if sent.tzinfo else sent.replace(tzinfo=UTC)  # -0000 means that it is not known
    return Email(_SIGNATURE.sub("", text), sent, _suggested(message), pictures, files)


def without_pleasantries(text: str) -> tuple[str, list[str]]:
    """The text less its greeting and sign-off, and those."""
    text = text.rstrip()
    greeting, sign_off = _GREETING.match(text), _SIGN_OFF.search(text)
    start, end = greeting.end() if greeting else 0, sign_off.start() if sign_off else len(text)
    return text[start:end], [" ".join(found[0].split()) for found in (greeting, sign_off) if found]


def _content(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _suggested(message: EmailMessage) -> dict[str, str]:
    subject = message["subject"] or ""
    is_forwarded = re.match(r"(?i)(re: *)*fwd?:", subject)  # and so not from its creator
    names = [] if is_forwarded else [each.display_name for each in message["from"].addresses]
    return {
        "title": re.sub(r"(?i)^((re|fwd?): *)+", "", subject),
        "name": next((name for name in names if not has_email(name)), ""),
    }
