"""Telling what someone sent: a hand-in, links, a log, an issue or an email."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hgd.archive.contents import Archive
from hgd.files import MB, decode
from hgd.intake.changes import Change
from hgd.intake.plans import Line
from hgd.intake.sources import links, phones, records
from hgd.intake.sources.answers import (
    Issue,
    NeedsPermission,
    Submission,
    answers_of,
    from_issue,
    issue_in,
    require_no_address,
)
from hgd.intake.sources.emails import Email, opened
from hgd.intake.sources.forms import Form
from hgd.intake.sources.uploads import uploaded_files, with_uploaded_pictures
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import Shared

MAX_SENT = 50 * MB  # a hand-in of 25 MB, as an email's attachment
MAX_HAND_IN = 25 * MB

_LOG_KEY = r"""(?im)^[ \t]*["']?{}["']?[ \t]*:"""


@dataclass(frozen=True)
class FromPhone:
    """A hand-in or a link, with the terms on which it may be published."""

    shared: Shared
    permission: str | None = None
    is_public: bool = False  # it came in an issue


Parcel = FromPhone | Submission | Line


def changes_in(parcels: Sequence[Parcel], archive: Archive) -> Iterator[Change | Line]:
    for parcel in parcels:
        match parcel:
            case FromPhone(shared, permission, is_public):
                yield from phones.changes_in(shared, archive, permission, is_public=is_public)
            case Submission():
                yield from records.changes_in(parcel, archive)
            case Line():
                yield parcel


def parcels_in(
    data: bytes,
    forms: Sequence[Form],
    permission: str | None = None,
    title: str | None = None,
    by: str | None = None,
) -> list[Parcel]:
    """Links and emails are nobody's Yes, so they need `permission`: who asked, and when."""
    require_no_address(permission or "")
    email = opened(data)
    if not email.headers and not email.text.strip():
        raise BadInput("This file is empty.")
    if _is_an_event(email.text) and permission is None:
        return parcels_of_issue(issue_in(data), forms)
    if hand_ins := _hand_ins_in(email):
        return [FromPhone(_hand_in(text)) for text in hand_ins]
    if not (title or by) and (logs := _logs_in(email)):
        hours = next(form for form in forms if form.name == "hours")
        is_dated = bool(email.headers)
        return [Submission(hours, {"log": log}, email.sent, "", is_dated=is_dated) for log in logs]
    is_links = links.has_link(email.text) and not (title or by or _has_key("title", email.text))
    if permission is None and is_links:
        raise NeedsPermission("A link may have been made for a friend, so it is not a Yes.")
    if permission is None:
        raise NeedsPermission("This is not a hand-in or a log.")
    if is_links:
        return [FromPhone(each, permission) for each in links.links_in(email.text)]
    return [answers_of(email, forms, permission, title, by)]


def parcels_of_issue(issue: Issue, forms: Sequence[Form]) -> list[Parcel]:
    """The tick in its form is its sender's Yes, to a link in it too."""
    sent = from_issue(issue, forms)
    answer = sent.answers.get(sent.form.questions[-1].id, "")
    if sent.form.name == "hand-in" or links.is_only_links(re.sub(r"(?m)^```.*", "", answer)):
        files, unfetched = uploaded_files(answer)
        texts = [*map(decode, files), *filter(links.is_from_a_phone, [answer])]
        if not (shared := [*links.links_in(answer), *map(_hand_in, texts)]):
            why = " ".join(unfetched) or "There is no link or hand-in here."
            raise BadInput(f"{sent.form.label_of('link')}: {why}")
        notes = [Line("note", each) for each in unfetched]
        return [*(FromPhone(each, is_public=True) for each in shared), *notes]
    if "text" not in sent.answers:
        return [sent]
    text, pictures, remarks = with_uploaded_pictures(answer)
    answers = {**sent.answers, "text": text}
    return [replace(sent, answers=answers, pictures=pictures, remarks=remarks)]


def _is_an_event(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(re.search(r'"issue"\s*:\s*\{', text))


def _hand_ins_in(email: Email) -> list[str]:
    return [text for text in (email.text, *email.texts) if links.is_from_a_phone(text)]


def _logs_in(email: Email) -> list[str]:
    texts = (email.text, *email.texts)
    logs = (text for text in texts if _has_key("person", text) and _has_key("entries", text))
    return [text for text in logs if not re.search("(?m)^### ", text)]  # that is a whole form


def _has_key(key: str, text: str) -> bool:
    return bool(re.search(_LOG_KEY.format(key), text))


def _hand_in(text: str) -> Shared:
    if len(text) > MAX_HAND_IN:
        raise BadInput(f"A hand-in may be up to {MAX_HAND_IN // MB} MB. Ask for it in parts.")
    return links.read_hand_in(text)
