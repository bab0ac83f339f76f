from datetime import date
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import get_args

import pytest
from ruamel.yaml import YAML

from hgd.archive.loading import load
from hgd_schemas.records import Game, Post, PostKind, Status
from support import HOSTILE, REPOSITORY, add_event, add_game, write
from word_files import docx, paragraph

RULES = """  Indented first line.

### Title

Not the title

### Your say

- [x] Not consent

```
### Rules
```

### Your log

_No response_"""
LOG = 'person: Ada\nday: 2012-02-01\nentries:\n  - {at: "09:10", mode: play, game: Chess}'
TITLE = HOSTILE.removesuffix(" \x1b")
NEVER_ASKED = {"rights", "permission", "source", "comments", "import_id", "id"}


@pytest.mark.parametrize(
    ("name", "model", "choices", "left_out"),
    [
        ("game", Game, Status, {"inspired_by", "revisions", "engine"}),
        ("post", Post, PostKind, {"summary", "license"}),
    ],
)
def test_the_forms_are_in_step_with_the_models(name, model, choices, left_out):
    form = YAML(typ="safe").load(REPOSITORY / f".github/ISSUE_TEMPLATE/{name}.yml")
    asked = {element["id"]: element for element in form["body"]}
    assert asked.keys() == model.model_fields.keys() - NEVER_ASKED - left_out | {"consent", "text"}
    required = {id_ for id_, element in asked.items() if "validations" in element}
    needed = {id_ for id_, field in model.model_fields.items() if field.is_required()}
    assert required == needed - {"date", "rights"} | {"text"}
    (dropdown,) = (element for element in asked.values() if element["type"] == "dropdown")
    assert tuple(dropdown["attributes"]["options"]) == get_args(choices)
    assert "labels" not in form, "a form that labels itself would skip the maintainer"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_issue_becomes_a_record_with_its_rules_whole(root, hgd, issue_body, event_file, newline):
    add_event(root, more="timezone: America/Los_Angeles")
    body = issue_body(
        title=f"{TITLE}\0", designers="Ada, Bo Lind, Ph.D.", players="3 or more", text=RULES
    )
    hgd("submission", event_file(body.replace("\n", newline), sent="2012-02-02T07:00:00Z"))
    (game,) = load(root).games.values()
    assert (game.meta.title, game.body) == (TITLE, RULES)
    assert game.meta.designers == ("Ada", "Bo Lind, Ph.D.")
    assert (game.meta.date, game.meta.event) == (date(2012, 2, 1), "2012")
    assert (game.meta.rights, game.meta.summary, game.meta.tags) == ("designer", None, ())


def test_a_tick_inside_the_rules_is_not_consent(root, hgd, issue_body, event_file):
    said = hgd("submission", event_file(issue_body(consent=" ", text=RULES)), code=1).output
    assert "is not ticked" in said
    assert load(root).games == {}


def test_problems_are_named_as_the_form_names_them(root, hgd, issue_body, event_file):
    body = issue_body(players="lots", date="01/02/2012", text="![a](gone.png)")
    said = hgd("submission", event_file(body), code=1).output
    assert "Players: `lots` is not a player count" in said
    assert "Date: `01/02/2012` could be 2012-01-02 or 2012-02-01" in said
    assert "Rules: There is no picture" in said


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda body: "Hello", "not made with the form"),
        (lambda body: None, "not made with the form"),
        (
            lambda body: body.replace("### Tags", "### Setup"),
            "`### Setup` is not one of the form's",
        ),
        (lambda body: body.replace("Kettle Race", ""), "Title: This needs an answer"),
    ],
)
def test_an_issue_that_was_edited_out_of_shape_is_refused(hgd, issue_body, event_file, change, why):
    assert why in hgd("submission", event_file(change(issue_body())), code=1).output


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[]", "not a hand-in or a log"),
        ('{"issue": {"number": "7; ls"}}', "GitHub's event file"),
        ("Title: Tea", "say so with --permission"),
    ],
)
def test_a_file_that_is_not_an_event_is_refused(root, hgd, text, why):
    assert why in hgd("submission", write(root, "event.json", text), code=1).output


def test_a_second_run_updates_its_own_record_and_no_other(root, hgd, issue_body, event_file):
    add_game(root)
    hgd("submission", event_file(issue_body()))
    hgd("submission", event_file(issue_body(title="Renamed", text="Walk.")))
    bodies = {slug: game.body for slug, game in load(root).games.items()}
    assert bodies == {"kettle-race": "Race to the kettle.", "kettle-race-2": "Walk."}
    hgd("revise", "kettle-race-2", "--note", "Slower.", "--rules", write(root, "new.md", "Sit."))
    assert "Edit that file" in hgd("submission", event_file(issue_body()), code=1).output


def test_a_club_may_reword_its_forms(root, hgd, issue_body, event_file):
    form = root / ".github/ISSUE_TEMPLATE/post.yml"
    form.write_text(form.read_text().replace("label: Title", "label: Otsikko"))
    add_game(root)
    pasted = '<img width="9" alt="Image" src="https://pictures.example/a" />'
    hgd("submission", event_file(issue_body("post", games="kettle race", text=pasted)))
    post = load(root).posts["a-report"]
    assert (post.meta.games, post.body) == (
        ("kettle-race",),
        "![Picture](https://pictures.example/a)",
    )


def test_hours_replace_that_persons_log_for_the_day(root, hgd, issue_body, event_file):
    hgd("submission", event_file(issue_body("hours", log=LOG)))
    again = LOG.replace("Ada", "ADA").replace("}", ", with_others: yes}")
    hgd("submission", event_file(issue_body("hours", log=again), number=8))
    assert [log.document.file for log in load(root).logs] == ["content/logs/2012-02-01/ada.yml"]
    assert hgd.json("scores")["people"][0]["player"] == 2


@pytest.mark.parametrize(
    ("log", "why"),
    [
        (LOG.replace("play", "ate"), "Your log, line 4: entries.mode: `ate` should be"),
        (LOG.replace("day: 2012-02-01\n", ""), "`day: 2012-02-01`"),
        (LOG.replace("09:10", "2013-05-05 09:10"), "more than a day apart"),
        (LOG + LOG[LOG.index("\n  -") :], "is already in"),
    ],
)
def test_a_log_that_would_fail_the_check_is_not_written(
    root, hgd, issue_body, event_file, log, why
):
    assert why in hgd("submission", event_file(issue_body("hours", log=log)), code=1).output
    assert list(root.glob("content/logs/*/*")) == []


def letter(text, subject="Tea Time", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë Lind <zoe@mail.example>", subject
    message["Date"] = "Wed, 01 Feb 2012 23:30:00 -0800"
    message.set_content(text, **options)
    return message.as_bytes()


@pytest.mark.parametrize(
    "content",
    [
        letter("Players: 2\n\nGoal: steep thé.\n-- \nzoe@mail.example", charset="latin-1"),
        letter("<p>Players: 2</p><p>Goal: steep thé.</p>", subtype="html", cte="base64"),
        "Title: Tea Time\r\nDesigner: Zoë Lind\r\nDate: 1 Feb 2012\r\nplayers: 2\r\n"
        "Goal: steep thé.".encode("utf-16"),
    ],
)
def test_an_email_goes_in_by_permission_and_without_its_address(root, hgd, content):
    hgd("submission", write(root, "mail.eml", content), "--permission", "Zoë asked by email.")
    game = load(root).games["tea-time"]
    assert (game.meta.designers, game.meta.date) == (("Zoë Lind",), date(2012, 2, 1))
    assert (game.meta.rights, game.meta.permission) == ("permission", "Zoë asked by email.")
    assert (str(game.meta.players), game.body) == ("2", "Goal: steep thé.")


def test_whoever_forwards_an_email_is_not_its_designer(root, hgd):
    given = ("submission", write(root, "mail.eml", letter("Go.", "Fwd: Tea")), "--permission")
    assert "--by NAMES" in hgd(*given, "Bo asked.", code=1).output
    assert "without the address" in hgd(*given, "bo@mail.example", "--by", "Bo", code=1).output
    hgd(*given, "Bo asked.", "--by", "Bo")
    assert load(root).games["tea"].meta.designers == ("Bo",)


def test_an_emailed_form_still_needs_its_tick(root, hgd, issue_body):
    file = write(root, "mail.txt", issue_body(consent=" "))
    assert "is not ticked" in hgd("submission", file, "--permission", "Ada did.", code=1).output


def test_an_emails_fields_are_found_after_a_greeting_and_among_other_lines(root, hgd):
    text = "Hi Mia,\n\nTitle: Forks\nGoal: win\nTime: 10 minutes\nSketch: yes\n\nTags: stay here"
    for _ in range(2):
        hgd("submission", write(root, "mail.eml", letter(text)), "--permission", "Zoë asked.")
    (game,) = load(root).games.values()
    assert (game.meta.title, game.meta.minutes, game.meta.status) == ("Forks", 10, "sketch")
    assert game.body == "Goal: win\n\nTags: stay here"


def test_an_email_with_a_heading_of_its_own_is_not_taken_for_a_form(root, hgd):
    text = "A quiet game.\n\n### Rules\n\nSip."
    for subject in ("Tea", "Coffee"):
        hgd("submission", write(root, "m.eml", letter(text, subject)), "--permission", "Zoë asked.")
    assert [game.body for game in load(root).games.values()] == [text, text]


@pytest.mark.parametrize(
    "ending", ["Thanks,\nZoë\n555 0100", "Best wishes,\n\nZoë", "Cheers, Zoë", "Sent from my phone"]
)
def test_a_greeting_and_a_sign_off_are_left_out_and_shown(root, hgd, ending):
    rules = "Say hello.\nThe best one wins.\n\nThanks go to the loser."
    file = write(root, "m.eml", letter(f"Hello Mia!\n\n{rules}\n\n{ending}\n"))
    said = hgd("submission", file, "--permission", "Zoë asked.").output
    assert load(root).games["tea-time"].body == rules
    assert "Left out: “Hello Mia!”" in said
    assert f"Left out: “{' '.join(ending.split())}”" in said
    assert "ends “Thanks go to the loser.”" in said


def test_an_attached_word_document_is_the_rules(root, hgd):
    message = message_from_bytes(
        letter("By: Ada\nPlayers: 3\n\nHere it is!"), policy=policy.default
    )
    kind = {"maintype": "application", "subtype": "octet-stream"}
    message.add_attachment(docx(paragraph("Sip slowly.")), filename="Tea.DOCX", **kind)
    said = hgd("submission", write(root, "m.eml", bytes(message)), "--permission", "Zoë asked.")
    assert "The message's is left out" in said.output
    game = load(root).games["tea-time"]
    assert (game.body, game.meta.designers, str(game.meta.players)) == (
        "Sip slowly.",
        ("Ada",),
        "3",
    )
