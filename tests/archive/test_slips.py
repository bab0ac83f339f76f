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


@pytest.mark.parametrize(
    ("body", "line", "advice"),
    [
        ("Roll.\nScore 2*3*4.", 10, "2 * 3 * 4"),
        ("Gain d6*10, or STR*2.", 9, "2 * 3 * 4"),
        ("![Board](my board.png)", 9, "![Board](<my board.png>)"),
        (
            "2. Rain\n7. Sun\n12. Snow",
            10,
            "This 7 will show as 3. To keep the numbers, write each like 7\\.",
        ),
        ("Roll.\n\n[Attack]: 3", 11, "\\[Attack]: 3"),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", 11, "wider than its heading"),
    ],
)
def test_markdown_that_would_not_show_as_typed_gets_advice(body, line, advice):
    [finding] = markdown_advice(read(body=body))
    assert (finding.line, finding.severity) == (line, "advice")
    assert advice in finding.message


@pytest.mark.parametrize(
    "body",
    [
        "Score 2*3, `2*3*4`, 2\\*3\\*4 or 2 * 3 * 4, with *d6*s.",
        "![Board](<my board.png>) and `![Board](my board.png)`",
        "1. One\n1. Two\n   1. Within\n1. Three\n\nThen\n\n5. Five\n6. Six\n\n2\\. Rain\n7\\. Sun",
        "See [the map][map].\n\n[Map]: https://club.example",
        "| a | b |\n|---|---|\n| 1 \\| 2 | 3 | |",
    ],
)
def test_markdown_that_shows_as_typed_gets_none(body):
    assert list(markdown_advice(read(body=body))) == []


def test_a_slip_in_the_revisions_is_not_blamed_on_their_files(root):
    write(root, "content/games/game.md", game_text(revisions="[{version: 1}, {version: a/b}]"))
    write(root, "content/games/game/1.md", "Walk.")
    assert [each.field for each in check(load(root))] == ["revisions.version"]
