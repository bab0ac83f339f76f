import json
from itertools import count

import pytest
from ruamel.yaml import YAML

from support import add_event, write

USUAL = {
    "game": {"title": "Kettle Race", "designers": "Ada", "status": "full", "text": "Run."},
    "post": {"title": "A report", "authors": "Ada", "kind": "report", "text": "We ran."},
    "hours": {},
    "hand-in": {},
}


@pytest.fixture
def issue_body(root):
    """The Markdown that GitHub makes of a filled-in form."""

    def render(form="game", consent="X", **answers):
        answers = USUAL[form] | answers
        elements = YAML(typ="safe").load(root / f".github/ISSUE_TEMPLATE/{form}.yml")["body"]
        sections = []
        for element in elements:
            about, answer = element["attributes"], answers.get(element["id"])
            if element["type"] == "checkboxes":
                answer = f"- [{consent}] {about['options'][0]['label']}"
            elif "render" in about:
                answer = f"```{about['render']}\n{answer}\n```"
            sections.append(f"### {about['label']}\n\n{answer or '_No response_'}")
        return "\n\n".join(sections)

    return render


@pytest.fixture
def event_file(tmp_path):
    def save(body, number=7, sent="2012-02-01T15:00:00Z"):
        user = {"login": "ada-l", "id": 42}
        issue = {"number": number, "body": body, "user": user, "created_at": sent}
        return write(tmp_path, "event.json", json.dumps({"action": "labeled", "issue": issue}))

    return save


@pytest.fixture
def submit(root, hgd, tmp_path):
    """Take in some texts as files, in an archive that has their event. Gives what was said."""
    add_event(root)
    numbers = count()

    def run(*texts, options=(), code=0):
        files = [write(tmp_path, f"sent-{next(numbers)}.txt", text) for text in texts]
        return " ".join(hgd("submission", *files, *options, code=code).output.split())

    return run
