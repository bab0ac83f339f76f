"""Telling what someone sent: a hand-in, links, a log, an issue or an email."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from hgd.files import MB, decode
from hgd.submissions import links
from hgd.submissions.emails import Email, opened
from hgd.submissions.forms import Form
from hgd.submissions.parsing import (
    Issue,
    NeedsPermission,
    Submission,
    answers_of,
    from_issue,
    issue_in,
    require_no_address,
)
from hgd.submissions.shared_writings import Terms
from hgd.submissions.uploads import uploaded_files, with_uploaded_pictures
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import Shared

MAX_SENT = 50 * MB  # a hand-in of 25 MB, as an email's attachment
MAX_HAND_IN = 25 * MB

_LOG_KEY = r"""(?im)^[ \t]*["']?{}["']?[ \t]*:"""


@dataclass(frozen=True)
class FromPhone:
    """A hand-in or a link, with the terms on which it may be published."""

    shared: Shared
    terms: Terms

    @property
    def sent(self) -> datetime:
        return self.shared.made


Parcel = FromPhone | Submission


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
    if hand_ins := _hand_ins_in(email):
        return [_hand_in(text, Terms()) for text in hand_ins]
    if not (title or by) and (logs := _logs_in(email)):
        hours = next(form for form in forms if form.name == "hours")
        return [Submission(hours, {"log": log}, datetime.now(UTC), "") for log in logs]
    if email.text.lstrip().startswith("{") and permission is None:
        return parcels_of_issue(issue_in(data), forms)
    is_links = links.has_link(email.text) and not (title or by or _has_key("title", email.text))
    if permission is None and is_links:
        raise NeedsPermission("A link may have been made for a friend, so it is not a Yes.")
    if permission is None:
        raise NeedsPermission("This is not GitHub's event file, a hand-in or a log.")
    if is_links:
        return _links(email.text, Terms(permission))
    return [answers_of(email, forms, permission, title, by)]


def parcels_of_issue(issue: Issue, forms: Sequence[Form]) -> list[Parcel]:
    """The tick in its form is its sender's Yes, to a link in it too."""
    sent, terms = from_issue(issue, forms), Terms(is_numbered=False)
    answer = sent.answers.get(sent.form.questions[-1].id, "")
    if links.is_only_links(re.sub(r"(?m)^```.*", "", answer)):
        return _links(answer, terms)
    if sent.form.name == "hand-in":
        texts = [decode(data) for data in uploaded_files(answer)]
        if not texts and not links.has_link(answer):
            raise BadInput(f"{sent.form.label_of('link')}: There is no link or hand-in here.")
        return [*_links(answer, terms), *(_hand_in(text, terms) for text in texts)]
    if "text" not in sent.answers:
        return [sent]
    text, pictures, remarks = with_uploaded_pictures(answer)
    answers = {**sent.answers, "text": text}
    return [replace(sent, answers=answers, pictures=pictures, remarks=remarks)]


def _hand_ins_in(email: Email) -> list[str]:
    return [text for text in (email.text, *email.texts) if links.is_from_a_phone(text)]


def _logs_in(email: Email) -> list[str]:
    texts = (email.text, *email.texts)
    logs = (text for text in texts if _has_key("person", text) and _has_key("entries", text))
    return [text for text in logs if not re.search("(?m)^### ", text)]  # that is a whole form


def _has_key(key: str, text: str) -> bool:
    return bool(re.search(_LOG_KEY.format(key), text))


def _hand_in(text: str, terms: Terms) -> Parcel:
    if len(text) > MAX_HAND_IN:
        raise BadInput(f"A hand-in may be up to {MAX_HAND_IN // MB} MB. Ask for it in parts.")
    return FromPhone(links.read_hand_in(text), terms)


def _links(text: str, terms: Terms) -> list[Parcel]:
    return [FromPhone(each, replace(terms, has_pictures=False)) for each in links.links_in(text)]
