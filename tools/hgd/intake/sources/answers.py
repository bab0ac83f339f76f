"""What someone sent, as GitHub's event file or as an email, read as the answers to a form."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from hgd.archive.pictures.images import for_the_web
from hgd.files import decode
from hgd.importers import word
from hgd.importers.items import import_id, without_control_codes
from hgd.importers.people import has_email
from hgd.intake.sources.emails import Email, without_pleasantries
from hgd.intake.sources.forms import Form, form_used_in, is_ticked
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import parse_yes_no
from hgd_schemas.text import name_key

# What GitHub puts in a form when a picture is pasted. Records hold no HTML.
_PASTED_PICTURE = re.compile(r'<img [^<>]*?src="(https://[^\s"<>()]+)"[^<>]*>')
_ALSO_CALLED = {"by": "designers", "time": "minutes", "sketch": "sketch"}
_GREETINGS = 2  # paragraphs that may come before an email's fields


class NeedsPermission(BadInput):
    """What was sent carries no Yes of its own."""


class NeedsCredit(BadInput):
    """An email does not say what it is called, or who made it."""


class User(BaseModel):
    login: str = Field(pattern=r"^[\w-]{1,60}$")
    id: int | None = None


class Issue(BaseModel):
    number: int = Field(gt=0)
    body: str | None = None
    user: User
    created_at: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


class _Event(BaseModel):
    issue: Issue


@dataclass(frozen=True)
class Submission:
    form: Form
    answers: Mapping[str, str]
    sent: datetime
    import_id: str  # the same each time that it is taken in
    remarks: Sequence[str] = field(default_factory=list)
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    is_dated: bool = True  # or else `sent` is only when it was read


def issue_in(data: bytes) -> Issue:
    try:
        return _Event.model_validate_json(decode(data)).issue
    except ValidationError as failure:
        error = failure.errors()[0]
        where = ".".join(map(str, error["loc"])) or "JSON"
        raise BadInput(
            f"This is not GitHub's event file for an issue ({where}: {error['msg']})."
        ) from None


def from_issue(issue: Issue, forms: Sequence[Form]) -> Submission:
    body = without_control_codes(re.sub(r"\r\n?", "\n", issue.body or ""))
    body = _PASTED_PICTURE.sub(r"![Picture](\1)", body)
    if not (form := form_used_in(body, forms)):
        raise BadInput(
            "This was not made with the form for a game, a post, a day's hours or a hand-in."
        )
    answers = form.answers_in(body)
    _require_consent(answers.pop("consent", ""), form)
    answers["rights"] = "designer"
    return Submission(form, answers, issue.created_at, f"issue-{issue.number}")


def answers_of(
    email: Email, forms: Sequence[Form], permission: str, title: str | None, by: str | None
) -> Submission:
    """A saved message, or its text: a filled-in form, or `Title: …` lines and then the rules."""
    headers, remarks = email.headers, list[str]()
    text, attached = email.text, _attached_rules(email, remarks)
    # `### Rules` alone is only a heading that its writer chose.
    if (form := form_used_in(text, forms)) and f"### {form.questions[0].label}" in text:
        answers = form.answers_in(text)
        if "consent" in answers:
            _require_consent(answers.pop("consent"), form)
    else:
        form, answers = _fields_and_text(text, forms)
        answers["text"], pleasantries = without_pleasantries(answers["text"])
        remarks += [f"Left out: “{each}”" for each in pleasantries]
    answers["text"] = attached.text or answers.get("text", "")
    answers["title"] = title or answers.get("title") or headers.get("title", "")
    answers[form.credit] = by or answers.get(form.credit) or headers.get("name", "")
    if form.name != "hours" and not (answers["title"] and answers[form.credit]):
        raise NeedsCredit(
            "This needs a title and its creator's name. "
            "Whoever forwards a message is not taken for its creator."
        )
    if form.name == "game":
        answers["status"] = answers.get("status") or "full"
    if lines := answers.get("text", "").strip().splitlines():
        first, last = (
            textwrap.shorten(line, 70, placeholder="…") for line in (lines[0], lines[-1])
        )
        remarks.append(f"Its text begins “{first}”" + f" and ends “{last}”" * (len(lines) > 1))
    if has_email(answers.get("text", "")):
        remarks.append("Its text has an email address. Remove it, unless it is meant to be public.")
    answers |= {"rights": "permission", "permission": permission}
    id_ = import_id("email", text + attached.text, *headers.values())
    pictures = attached.pictures | _pictures_of(email, remarks)
    return Submission(form, answers, email.sent, id_, remarks, pictures)


def require_no_address(permission: str) -> None:
    if has_email(permission):
        raise BadInput("The permission is published. Say who asked and when, without the address.")


def _require_consent(answer: str, form: Form) -> None:
    if not is_ticked(answer):
        raise BadInput(
            f"The box under “{form.label_of('consent')}” is not ticked. "
            "Nothing is published without its creator's say."
        )


def _attached_rules(email: Email, remarks: list[str]) -> word.Rules:
    """An attached Word document is the rules. The message then gives only fields, such as `By:`."""
    names = [name for name, _ in email.files]
    document = next((each for each in email.files if each[0].lower().endswith(word.SUFFIX)), None)
    remarks += [f"Left out: {name}" for name in names if not document or name != document[0]]
    if document:
        rules = word.read_word(document[1])
        remarks += [f"Its text is {document[0]}. The message's is left out.", *rules.left_out]
        return rules
    if email.headers and not email.text.strip():
        raise BadInput("This message has no text. Save its attachment, and give that instead.")
    return word.Rules()


def _pictures_of(email: Email, remarks: list[str]) -> dict[str, bytes]:
    pictures = {}
    for number, (label, data) in enumerate(email.pictures, 1):
        try:
            name, pictures[name] = for_the_web(f"picture-{number}", data)
        except BadInput as problem:
            remarks.append(f"Left out: {label}. {problem}")
    if pictures:
        remarks.append("Its pictures are on its page. Delete any that is only a signature's logo.")
    return pictures


def _fields_and_text(text: str, forms: Sequence[Form]) -> tuple[Form, dict[str, str]]:
    """The fields are in one paragraph near the top. Whatever else is there stays in the text."""
    game, post = forms[:2]
    questions = [q for form in (game, post) for q in form.questions[:-1] if q.id != "consent"]
    ids = _ALSO_CALLED | {name_key(name): q.id for q in questions for name in (q.id, q.label)}

    def field_in(line: str) -> str | None:
        label, colon, _ = line.partition(":")
        return ids.get(name_key(label)) if colon else None

    paragraphs = [paragraph.split("\n") for paragraph in re.split(r"\n[^\S\n]*\n", text)]
    lines = next((each for each in paragraphs[: _GREETINGS + 1] if any(map(field_in, each))), [])
    answers = {}
    for line in list(lines):
        if id_ := field_in(line):
            if id_ in answers:
                raise BadInput(f"`{line}` gives a field for the second time. Keep one.")
            answers[id_] = line.partition(":")[2].strip()
            lines.remove(line)
    if "sketch" in answers:
        answers["status"] = "sketch" if parse_yes_no(answers.pop("sketch")) else "full"
    form = post if "kind" in answers else game
    if name := answers.pop("designers", "") or answers.pop("authors", ""):
        answers[form.credit] = name
    return form, answers | {"text": "\n\n".join("\n".join(each) for each in paragraphs if each)}
