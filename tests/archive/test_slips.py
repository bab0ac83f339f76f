"""Slips that YAML or Markdown would let pass, and show as something else."""

import re

import pytest

from hgd.archive.checks import check
from hgd.archive.findings import BadRecords
from hgd.archive.loading import load, read_record
from hgd.archive.text_checks import examples_left_in, markdown_advice
from hgd.repository import TEMPLATE
from hgd_schemas.records import Game
from support import game_text, write


def read(**fields):
    return read_record(Game, "game.md", game_text(**fields))


@pytest.mark.parametrize(
    ("fields", "line", "proper"),
    [
        ({"designers": "\n  - Ada\n    - Bo"}, 5, "“  - Bo”"),
        ({"designers": "\n  - Ada\n    Bo"}, 5, "“  - Bo”"),
        ({"designers": "Ada\n  - Bo"}, 4, "designers: [Ada, Bo]"),
        ({"designers": "\n  Ada\n  Bo"}, 5, "designers: [Ada, Bo]"),
        ({"designers": "\n  -Ada\n  -Bo"}, 4, "designers: [Ada, Bo]"),
        ({"designers": "[Ada\n  Bo]"}, 4, "designers: [Ada, Bo]"),
        ({"materials": "\n  • two dice\n  • paper"}, 8, "materials: [two dice, paper]"),
    ],
)
def test_a_list_that_would_be_one_item_is_shown_as_it_should_be(fields, line, proper):
    with pytest.raises(BadRecords) as refusal:
        read(**fields)
    [finding] = refusal.value.findings
    assert finding.line == line
    assert finding.message.endswith(proper)


def test_long_values_may_still_be_wrapped():
    wrapped = {"summary": "Quick\n  - and loud", "materials": "\n  - a very\n    long rope"}
    game = read(tags="dice,\n  party", **wrapped).meta
    assert (game.summary, game.materials) == ("Quick - and loud", ("a very long rope",))
    assert game.tags == ("dice", "party")


def test_the_templates_examples_are_errors(root):
    examples = re.findall(r"(?m)^# (summary|content_note): (.*)", TEMPLATE.read_text())
    write(root, "content/games/game.md", game_text(**dict(examples)))
    assert [(each.line, each.severity) for each in check(load(root))] == [
        (7, "error"),
        (8, "error"),
    ]
    [finding] = examples_left_in(read(summary="One sentence that makes people want to play."))
    assert (finding.field, finding.severity) == ("summary", "error")


def test_the_check_asks_what_the_editor_asks():
    [finding] = markdown_advice(read(body="Roll.\n- 2 if hurt\n- 1 if tired"))
    assert (finding.line, finding.severity) == (10, "advice")
    assert finding.message == (
        "Is the dash in “- 2 if…” a minus, or a bullet? "
        "Minus: write “-2 if hurt”. A bullet: write “* 2 if hurt”."
    )


def test_a_slip_in_the_revisions_is_not_blamed_on_their_files(root):
    write(root, "content/games/game.md", game_text(revisions="[{version: 1}, {version: a/b}]"))
    write(root, "content/games/game/1.md", "Walk.")
    assert [each.field for each in check(load(root))] == ["revisions.version"]
