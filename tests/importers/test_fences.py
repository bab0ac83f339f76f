import pytest

from hgd.importers.fences import unfenced
from hgd.markup.source import shown_text

RULE = "Roll two dice and move."


def fence(text, language=""):
    return f"```{language}\n{text}\n```"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Then stop.\n\n\nPass left.", "Then stop.\n\nPass left."),
        ("=====\nSetup\n=====\nDeal.", "## Setup\n\nDeal."),
        ("* * *\nDeal.", "---\n\nDeal."),
        (
            "Pick:\n•\tTea\n    - Hot\n      or not\n* Cake\nEat.",
            "Pick:\n- Tea\n  - Hot\n    or not\n- Cake\n\nEat.",
        ),
        ("3.\tDeal.\n1.\tDraw.", "3\\. Deal.\n1\\. Draw."),
        ("  Turn:\n        Draw.\n  End.", "Turn:\n&emsp;Draw.\nEnd."),
        ("Stop.  Look.  Go.", "Stop. Look. Go."),
    ],
)
def test_prose_comes_out_of_its_fence(typed, written):
    game = fence(f"{RULE}\n\n{typed}")
    assert unfenced(f"Hi.\n{game}\nBye.") == f"Hi.\n\n{RULE}\n\n{written}\n\nBye."


@pytest.mark.parametrize(
    "line",
    [
        "Score 2*3*4, _or_ **more** with `dice`.",
        "# of players: 2",
        "> 4 wins",
        "[1]: Turn to page two.",
        "Say ![this](a.png) &amp; <your name>.",
        "I am the ____ friend of ____.",
        "+ 1 for a six",
    ],
)
def test_nothing_in_the_prose_is_taken_for_markdown(line):
    assert shown_text(unfenced(fence(f"{RULE}\n{line}"))).strip() == f"{RULE}\n{line}"


@pytest.mark.parametrize(
    "drawing",
    [
        "Roll   Beast\n1      Moth\n\n2      Heron",
        "-----------\nd6 | Beast\n1  | Moth\n-----------",
        "+---+---+\n| a |   |\n+---+---+",
        "X . O\n. X .\nO . X",
        " /\\_/\\\n( o.o )\n > ^ <",
        "┌─┐\n└─┘",
        "North     East     South",
        "if (six) {\n  again();\n}",
    ],
)
def test_a_drawing_keeps_its_shape(drawing):
    typed = fence(f"{RULE}\n{drawing}\nThe first home wins.")
    assert unfenced(typed) == f"{RULE}\n\n{fence(drawing)}\n\nThe first home wins."


@pytest.mark.parametrize("text", [fence(RULE, "text"), fence("d6 + 2"), f"> ```\n> {RULE}\n> ```"])
def test_other_fences_are_left_alone(text):
    assert unfenced(text) == text
