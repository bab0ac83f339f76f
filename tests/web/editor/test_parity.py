"""The browser reads text as Python does, so a preview is what the site will publish."""

import json
from pathlib import Path

import pytest

from hgd.markup.limits import why_too_costly
from hgd.markup.rendering import ROOT, Surroundings, render
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import parse_minutes
from hgd_schemas.players import Players
from typed_rules import in_node

CASES = json.loads(Path(__file__).with_name("markdown-cases.json").read_text("utf-8"))
AROUND = """{
  pictures: new Map([["photo-1.jpg", "/games/race/photo-1.jpg"]]),
  gameAddress: (slug) => (slug === "suwena" ? "/games/suwena/" : undefined),
}"""


def on_the_site(text):
    around = Surroundings("games/race/", ["photo-1.jpg"], ["suwena"])
    return str(render(text, around).html).replace(ROOT, "/")


@pytest.fixture(scope="module")
def previews():
    html = in_node("markdown.js", f"it.render(text, {AROUND})", list(CASES.values()))
    return dict(zip(CASES, html, strict=True))


@pytest.mark.parametrize("case", CASES)
def test_the_preview_is_the_sites_html(previews, case):
    assert previews[case] == on_the_site(CASES[case])


def test_both_refuse_the_same_costly_text():
    table = "|a" * 100 + "|\n" + "|-" * 100 + "|\n"
    link = "[a]: https://a.example/" + "x" * 1_000
    at_and_past_each_limit = [
        *(table + "x\r" * rows for rows in (98, 99)),
        *("[" * count for count in (5_000, 5_001)),
        *("*\n" * count for count in (25_000, 25_001)),
        *(f"{link}\n\n" + "[a] " * count for count in (1_961, 1_962)),
    ]
    reasons = [why_too_costly(text) for text in at_and_past_each_limit]
    assert [bool(reason) for reason in reasons] == [False, True] * 4
    assert in_node("limits.js", "it.whyTooCostly(text)", at_and_past_each_limit) == reasons


def read_with(parse, text):
    try:
        return parse(text)
    except BadInput:
        return None


def test_both_read_players_and_minutes_alike():
    typed = "2|3-6|3 – 6|2 to four players|3+|1 or more|Any|solo|two people|2-2|0|6-3|lots|20 min"
    texts = [*typed.split("|"), "1 hour", "2h", "10-15", "1.5", "", "constructor"]
    players = [read_with(lambda text: str(Players.parse(text)), text) for text in texts]
    assert in_node("drafts.js", "it.playersOf(text)", texts) == players
    minutes = [read_with(parse_minutes, text) for text in texts]
    assert in_node("drafts.js", "it.minutesOf(text)", texts) == minutes
