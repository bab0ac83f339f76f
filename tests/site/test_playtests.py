"""The rulings and the chart on a game's page."""

import json

import pytest
from bs4 import BeautifulSoup

from hgd.site.build.building import build_site


@pytest.fixture
def page_of(samples, monkeypatch):
    monkeypatch.setattr("hgd.engines.matches.Match.play", None)  # nothing may be played

    def build(*slugs):
        site = build_site(samples, samples.parent / "public")
        texts = ((site / f"games/{slug}/index.html").read_text("utf-8") for slug in slugs)
        return [BeautifulSoup(text, "lxml") for text in texts]

    return build


def test_pages_show_rulings_and_what_was_saved(samples, page_of):
    games = samples / "content/games"
    saved = json.loads((games / "suwena/playtest.json").read_text())
    (games / "lamanca/playtest.json").unlink()
    dice = (games / "dice-fighters.md").read_text("utf-8")
    revised = dice.replace("engine:", "revisions: [{version: 1}, {version: 2}]\nengine:")
    (games / "dice-fighters.md").write_text(revised, "utf-8")
    rummy = games / "picket-rummy/playtest.json"
    rummy.write_text(rummy.read_text().replace('"Blocks"', '"<i>Blocks"'))

    suwena, lamanca, dice, rummy, tag = page_of(
        "suwena", "lamanca", "dice-fighters", "picket-rummy", "puddle-tag"
    )

    assert "ours, not the designer’s" in suwena.select_one(".rulings").text
    assert "300 sowings" in suwena.select_one(".rulings li:has(.badge)").text
    assert saved["command"] in suwena.select_one(".playtest").text
    for bar, matchup in zip(suwena.select(".matchup"), saved["matchups"], strict=True):
        counts = (matchup["wins"][0], matchup["draws"], matchup["wins"][1])
        widths = [float(rect["width"].rstrip("%")) for rect in bar.select("rect")]
        assert widths == pytest.approx([100 * n / matchup["games"] for n in counts], abs=0.06)
    assert not suwena.select(".playtest .notice")
    assert "an earlier revision" in dice.select_one(".playtest .notice").text
    assert "<i>Blocks won" in rummy.select_one(".matchup").text
    assert (len(lamanca.select(".rulings")), lamanca.select(".playtest")) == (1, [])
    assert not tag.select(".rulings")
