"""Records as people really save and type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgd.archive.findings import BadRecords
from hgd.archive.loading import load, read_record
from hgd_schemas.records import Game
from support import add_game, game_text, write

CLEAN = game_text(title="Café Race", players="2-4", tags="[dice, party]", body="One\n\n---\n\nTwo")


def read(text):
    return read_record(Game, "game.md", text)


def problems(text):
    with pytest.raises(BadRecords) as refusal:
        read(text)
    return refusal.value.findings


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n \n" + CLEAN,
        CLEAN.replace("title:", "Title:").replace("full", "FULL"),
        CLEAN.replace("designers: [Ada]", "designer: Ada"),
        CLEAN.replace("2-4", "2 to 4"),
        CLEAN.replace("[dice, party]", "Dice, Party"),
        CLEAN.replace("2012-02-01", "February 1, 2012"),
        CLEAN.replace("status: full", "status: full # or sketch\nsummary:\nminutes: ~"),
        CLEAN.replace(": ", ":\xa0"),
        CLEAN.replace("é", "e\u0301"),
    ],
)
def test_a_file_as_saved_reads_like_a_clean_one(root, saved):
    write(root, "content/games/game.md", saved)
    game = load(root).games["game"]
    assert (game.meta, game.body) == (read(CLEAN).meta, "One\n\n---\n\nTwo")


@pytest.mark.parametrize("typed", ["52", "No", "0.10", "null", "2012-02-30", "1e3", "C#", "12:30"])
def test_titles_stay_as_typed(typed):
    assert read(game_text(title=typed)).meta.title == typed


def test_versions_stay_as_typed_and_may_count_past_nine():
    game = read(game_text(revisions="[{version: 0.9}, {version: 0.10}]")).meta
    assert [revision.version for revision in game.revisions] == ["0.9", "0.10"]


@pytest.mark.parametrize(
    ("fields", "line", "advice"),
    [
        ({"title": "Catch #22"}, 2, 'title: "Catch #22"'),
        ({"title": "#Resist"}, 2, 'title: "#Resist"'),
        ({"title": "Dice: the game"}, 2, 'title: "Dice: the game"'),
        ({"title": "*Stars*"}, 2, 'title: "*Stars*"'),
        ({"title": "!Bang"}, 2, 'title: "!Bang"'),
        ({"title": "[Untitled]"}, 2, 'title: "[Untitled]"'),
        ({"title": '"Hi" there'}, 2, r'title: "\"Hi\" there"'),
        ({"title": "x" * 201}, 2, "limit of 200"),
        ({"designers": "[Ada"}, 3, "designers: [Ada]"),
        ({"date": "01/02/2012"}, 4, "`date: 2012-01-02` or `date: 2012-02-01`"),
        ({"date": "2012-02-30"}, 4, "not a date"),
        ({"status": "skech"}, 5, "Did you mean `sketch`?"),
        ({"Title": "Again"}, 7, "already given on line 2"),
        ({"designer": "Bo"}, 7, "given twice"),
        ({"player": "2"}, 7, "Did you mean `players`?"),
        ({"tags": "\n\t- dice"}, 8, "tabs"),
        ({"tags": "\n  - #dice"}, 8, '"#dice"'),
        ({"tags": "&a [x]\nmaterials: *a"}, 7, "aliases"),
        ({"tags": "[" * 5000 + "]" * 5000}, 7, "nested"),
        ({"summary": "a\x07b"}, 7, "control character"),
        ({"source": "javascript:alert(1)"}, 7, "https://"),
        ({"revisions": "[{version: ../x}]"}, 7, "names a file"),
        ({"revisions": "[{version: 2}, {version: 1}]"}, 7, "put 1 before 2"),
        ({"comments": "\n  - author: Bo\n    text: Hi\n    when: now"}, 10, "author, date, text"),
        ({"rights": None}, 2, "add a `rights:` line"),
        ({"rights": "permission"}, 2, "needs a `permission:` line"),
    ],
)
def test_a_slip_is_reported_at_its_line_with_the_way_to_fix_it(fields, line, advice):
    [finding] = problems(game_text(**fields))
    assert finding.line == line
    assert advice in finding.message


def test_a_missing_space_after_a_colon_is_named():
    [finding] = problems(CLEAN.replace("date: ", "date:"))
    assert (finding.line, finding.message) == (4, "Put a space after the colon: date: 2012-02-01")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (game_text(title="Café").encode() + b"\xe9", "Line 10 is not utf-8"),
        (b"\x89PNG\0\0\0\r", "UTF-8"),
        (game_text(body="x" * 2**20), "limit of 1 MB"),
        ("", "Start the file"),
        ("---\ntitle: x\n", "never end"),
    ],
    ids=range(5),
)
def test_an_unreadable_file_names_the_cause(root, content, cause):
    write(root, "content/games/game.md", content)
    [finding] = load(root).findings
    assert cause in finding.message


@given(st.integers(4, 90), st.text("[]{}:#&*!|>'\"%@`,-?\\ \t\nax1\x85\u2028", max_size=8))
def test_no_damage_gives_a_traceback(position, damage):
    try:
        title = read(CLEAN[:position] + damage + CLEAN[position:]).meta.title
    except BadRecords as refusal:
        title = refusal.findings[0].file
    assert title


def test_the_cache_follows_edits_and_may_be_damaged(root, tmp_path):
    add_game(root, comments="[{author: Bo, text: Only such YAML is cached}]", title="One")
    load(root)
    add_game(root, comments="[{author: Bo, text: Only such YAML is cached}]", title="Two")
    assert load(root).games["kettle-race"].meta.title == "Two"
    [cache] = (tmp_path / "cache").iterdir()
    for damaged in (cache.read_bytes().replace(b"Two", b"Twa"), b"[1, 2", b""):
        assert damaged != cache.read_bytes()
        cache.write_bytes(damaged)
        assert load(root).games["kettle-race"].meta.title == "Two"
