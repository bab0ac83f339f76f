"""GitHub's issue forms, and the answers in an issue that was made with one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hgd.archive.documents import trim_blank_lines
from hgd.archive.findings import BadRecords
from hgd.archive.yaml.reader import parse_yaml
from hgd.files import read_text
from hgd.starter import STARTER
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key

FOLDER = ".github/ISSUE_TEMPLATE"
NAMES = ("game", "post", "hours", "hand-in")

_UNANSWERED = "_No response_"
_HEADING = re.compile(r"(?m)^###[^\S\n]+(.+)$")


@dataclass(frozen=True)
class Question:
    id: str
    label: str
    is_required: bool


@dataclass(frozen=True)
class Form:
    name: str
    questions: Sequence[Question]  # the last one takes the long answer

    @property
    def credit(self) -> str:
        return "authors" if self.name == "post" else "designers"

    def label_of(self, field: str) -> str:
        return next((each.label for each in self.questions if each.id == field), field)

    def answers_in(self, body: str) -> dict[str, str]:
        """By id. Whatever follows the last question's heading is its answer, headings and all."""
        ids = {name_key(each.label): each.id for each in self.questions}
        headings = list(_HEADING.finditer(body))
        answers: dict[str, str] = {}
        for heading, following in zip(headings, [*headings[1:], None], strict=True):
            id_ = ids.get(name_key(heading[1]))
            if id_ is None or id_ in answers:
                raise BadInput(
                    f"The heading `{heading[0]}` is not one of the form's, or is there twice. "
                    f"Your own headings belong under `### {self.questions[-1].label}`."
                )
            is_last = id_ == self.questions[-1].id
            end = None if is_last or not following else following.start()
            answer = trim_blank_lines(body[heading.end() : end])
            answers[id_] = "" if answer.strip() == _UNANSWERED else answer
            if is_last:
                break
        return answers


def forms_of(root: Path) -> list[Form]:
    """The archive's own forms, which a club may have reworded, or else the usual ones."""
    return [
        _read(name, root if (root / FOLDER / f"{name}.yml").exists() else STARTER) for name in NAMES
    ]


def form_used_in(body: str, forms: Sequence[Form]) -> Form | None:
    """The first long answer's heading tells: any later one is part of that answer."""
    by_label = {name_key(form.questions[-1].label): form for form in forms}
    headings = (name_key(found[1]) for found in _HEADING.finditer(body))
    return next((by_label[heading] for heading in headings if heading in by_label), None)


def is_ticked(answer: str) -> bool:
    boxes = re.findall(r"(?m)^\s*[-*] \[(.)\]", answer)
    return bool(boxes) and all(box in "xX" for box in boxes)


def _read(name: str, root: Path) -> Form:
    file = f"{FOLDER}/{name}.yml"
    parsed = parse_yaml(read_text(root / file), file)
    if parsed.findings:
        raise BadRecords(parsed.findings)
    try:
        questions = list(_questions(parsed.data["body"]))
    except (KeyError, TypeError, AttributeError):
        questions = []
    if not questions or questions[-1].id not in ("text", "log", "link"):
        raise BadInput(
            f"In {file}, each question needs an id and a label, and the long one is last."
        )
    return Form(name, questions)


def _questions(elements: list[dict[str, dict[str, str]]]) -> Iterator[Question]:
    for element in elements:
        if str(element["type"]) != "markdown":
            is_required = element.get("validations", {}).get("required") == "true"
            yield Question(str(element["id"]), element["attributes"]["label"], is_required)
