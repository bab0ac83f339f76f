import io
import json
import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from hgd.archive.loading import load
from hgd.markup.rendering import render
from hgd.zine import make_zine
from hgd.zine.folding import sides
from support import HOSTILE, add_event, add_game, add_samples, empty_archive, write

MARKUP = '#read("/data.json") $x^2$ @ref <label> ] */ // = \\ ~ --- "q"'
CELLS = [f"heading{n}" for n in range(24)]
AWKWARD = f"""{MARKUP}

7. seventh
8. eighth, with [a link](https://example.org/rules) and ![the map](map.png)

|{"|".join(CELLS)}|
|{"-|" * len(CELLS)}
|{"|".join(cell.replace("heading", "value") for cell in CELLS)}|

```
+---+---+
| a | b |
{"=" * 300}codeend
```

{"W" * 150}wordend

{"> " * 18}deepest

{" ".join(f"word{n}" for n in range(900))}
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    root = add_samples(empty_archive(tmp_path_factory.mktemp("zine") / "archive"))
    text = json.dumps(MARKUP)
    add_event(root, "club", "2020-05-05", f"theme: {text}\nplace: {json.dumps(HOSTILE)}")
    fields = dict.fromkeys(("title", "designers", "summary", "content_note", "license"), text)
    add_game(root, "awkward", event="club", body=AWKWARD, **fields)
    add_game(root, "far", event="club", title="Far", body="Roll \U0010fffd twice in Łódź ♠.")
    for name in ("map.png", "unplaced.webp"):
        (root / "content/games/awkward").mkdir(exist_ok=True)
        Image.new("RGB", (900, 300 + len(name)), "teal").save(root / "content/games/awkward" / name)
    log = "person: Bo\nentries: [{at: '9:10', mode: play, game: far, with_others: yes}]"
    write(root, "content/logs/2020-05-05/bo.yml", log)
    return load(root)


@pytest.fixture(scope="module")
def awkward(archive):
    return make_zine(archive, "club", fold=True)


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def pieces(page):
    """Each run of text, with how far it starts from the left edge."""
    found = []

    def keep(text, cm, tm, *_):
        found.append((tm[4] * cm[0] + cm[4], text))

    page.extract_text(visitor_text=keep)
    return [(x, text) for x, text in found if text.strip()]


def test_every_word_of_every_game_is_on_the_page_that_the_contents_give(archive):
    (archive.root / "mkdocs.yml").write_text("site_name: Tuesday Club\n")
    cover, contents, *_ = pages = texts(make_zine(archive, "2012").pdf)
    assert "Tuesday Club" in cover
    assert "Hourly Game Day 2012" in cover
    games = [game for game in archive.games.values() if game.meta.event == "2012"]
    assert len(games) == 14
    for game in games:
        number = int(re.search(rf"{re.escape(game.meta.title)}\D*(\d+)", contents)[1])
        meta, rules = game.meta, [each.unescape() for each in render(game.body).passages]
        written = [meta.title, meta.summary or "", *meta.designers, *meta.inspired_by, *rules]
        words = set(re.findall(r"\w+", " ".join(written)))
        assert words - set(re.findall(r"\w+", pages[number - 1])) == set()
    assert "Two players get ten cards" in " ".join(pages)
    assert re.search("The day’s scores.* 1 Ines Varga 13.5", pages[-2])


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 595)), ("letter", (792, 612))])
def test_a_folded_pile_reads_in_order(archive, paper, size):
    zine = make_zine(archive, "2012-02-01", fold=True, paper=paper)
    printed = PdfReader(io.BytesIO(zine.pdf)).pages
    assert {(round(side.mediabox.width), round(side.mediabox.height)) for side in printed} == {size}
    assert zine.pages == 2 * len(printed)

    def half(side, *, right):
        return " ".join(text for x, text in pieces(side) if (x > size[0] / 2) == right).split()

    # Leaf in to the middle by the right of each front and the left of each back, and then out.
    inwards = [half(side, right=n % 2 == 0) for n, side in enumerate(printed)]
    outwards = [half(side, right=n % 2 == 1) for n, side in enumerate(printed)]
    front, *inside, back = inwards + outwards[::-1]
    assert "14 games by" in " ".join(front)
    assert "Pick a day" in " ".join(back)
    for number, words in enumerate(inside, 2):
        assert words[-1 if number % 2 else -5] == str(number)


@given(st.integers(1, 60))
def test_each_page_is_printed_once_and_backs_on_to_its_neighbour(sheets):
    order = sides(4 * sheets)
    assert sorted(page for side in order for page in side) == list(range(4 * sheets))
    for (left, right), behind in zip(order[::2], order[1::2], strict=True):
        assert behind == (right + 1, left - 1)


def test_markup_is_text(awkward):
    # The theme, twice in the contents, and the game's own fields, rules and credit.
    assert "".join(texts(awkward.pdf)).replace(" ", "").count(MARKUP.replace(" ", "")) >= 10


def test_nothing_is_cut_off_or_runs_over_the_edge(awkward):
    everything = " ".join(texts(awkward.pdf))
    values = [cell.replace("heading", "value") for cell in CELLS]
    words = {*CELLS, *values, "deepest", *(f"word{n}" for n in range(900))}
    assert words - set(everything.split()) == set()
    assert "7. seventh" in everything
    assert "a link (https://example.org/rules)" in everything
    assert "W" * 150 + "wordend" in everything.replace(" ", "")
    assert "=" * 300 + "codeend" in everything.replace(" ", "")
    assert "W" * 50 not in everything
    sides = PdfReader(io.BytesIO(awkward.pdf)).pages
    assert all(20 < x % 421 < 401 for side in sides for x, _ in pieces(side))
    assert len({image.image.size for side in sides for image in side.images}) == 2


def test_what_no_font_can_show_is_named_and_reported(awkward):
    (warning,) = awkward.warnings
    assert "U+10FFFD" in warning
    assert "“Far”" in warning
    assert "Roll [U+10FFFD] twice in Łódź ♠" in " ".join(texts(awkward.pdf))


def test_the_command_says_how_to_print_and_what_it_left_out(samples, hgd):
    add_game(samples, "broken", event="2012", status="half")
    reply = hgd("zine", "2012", "--fold")
    assert "short edge" in reply.stdout
    assert "content/games/broken.md has errors, and was left out" in reply.stderr
    assert (samples / "2012.pdf").read_bytes().startswith(b"%PDF")
    assert "is not a PDF" in hgd("zine", "2012", "--out", "mkdocs.yml", code=1).output
    assert "outside content/" in hgd("zine", "2012", "--out", "content/z.pdf", code=1).output
    assert "outside site/" in hgd("zine", "2012", "--out", "site/z.pdf", code=1).output


def test_a_zine_that_cannot_be_made_says_why(samples, hgd, monkeypatch):
    add_event(samples, "empty", "2020-01-01")
    assert "no games" in hgd("zine", "empty", code=1).output
    assert "Did you mean `empty`" in hgd("zine", "emty", code=1).output
    assert "no event on 2020-01-02" in hgd("zine", "2020-01-02", code=1).output
    monkeypatch.setitem(sys.modules, "typst", None)
    assert "pip install typst pypdf" in hgd("zine", "2012", code=1).output
