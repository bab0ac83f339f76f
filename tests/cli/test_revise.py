import shlex

import pytest

from hand_ins import photo
from hgd.archive.loading import load
from support import add_game, game_text, write

BEFORE = """\
---
# My first game.
Title:   0.10   # odd, I know
designer: Ada
date: 2012-02-01T09:00+02:00
{revisions}
# Keep these last.
tags:
    - dice
status: full
rights: designer
---

Old rules.
"""


@pytest.fixture
def revise(root, hgd, tmp_path):
    def run(*more, slug="kettle-race", rules="New rules.", code=0):
        file = write(tmp_path, "new.md", rules)
        return hgd("revise", slug, "--note", "Fix #1: ties", "--rules", file, *more, code=code)

    return run


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("revisions", "versions"),
    [
        ("", ["1", "2"]),
        ("revisions:", ["1", "2"]),
        ("Revisions: []", ["1", "2"]),
        ("revisions: [{version: 0.9}]", ["0.9", "0.10"]),
        ("revisions:\n- version: 0.10 # the tenth\n  note: No", ["0.10", "0.11"]),
        ("revisions:\n  - version: beta\n    note: |\n      Two\n      lines", ["beta", "beta 2"]),
    ],
)
def test_only_the_revisions_and_the_rules_change(root, hgd, revise, revisions, versions, newline):
    before = BEFORE.format(revisions=revisions)
    path = write(root, "content/games/kettle-race.md", before.replace("\n", newline))
    revise()
    game = load(root).games["kettle-race"]
    assert [each.version for each in game.meta.revisions] == versions
    assert (game.meta.revisions[-1].note, game.body) == ("Fix #1: ties", "New rules.")
    assert game.attachments[f"{versions[0]}.md"].read_text() == "Old rules.\n"
    after = path.read_bytes().decode()
    untouched = BEFORE.format(revisions="").splitlines()[:-1]
    remaining = iter(after.split(newline))
    assert all(line in remaining for line in untouched if line)
    assert ("# the tenth" in after) == ("# the tenth" in before)
    hgd("check")


def test_an_engine_keeps_its_options_and_its_playtest_is_noticed_as_old(samples, hgd, revise):
    revise(slug="Suwena")
    earlier, latest = load(samples).games["suwena"].meta.revisions[-2:]
    assert (latest.version, latest.options) == ("3", earlier.options)
    assert "the current rules are revision 3" in hgd("check").output


@pytest.mark.parametrize(
    ("options", "rules", "why"),
    [
        ([], "Race to the kettle.\n", "same rules"),
        ([], "é" * 524_280, "up to 1 MB"),
        ([], "", "There is no text"),
        ([], "![x](gone.png)", "no picture"),
        (["--version", "1"], "New.", "same version"),
        (["--version", "../x"], "New.", "names a file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_revision_changes_nothing(root, revise, options, rules, why):
    before = add_game(root).read_bytes()
    assert why in revise(*options, rules=rules, code=1).output
    assert [path.read_bytes() for path in root.glob("content/games/**/*.md")] == [before]


def test_pictures_beside_the_new_rules_come_along(root, hgd, revise, tmp_path):
    add_game(root)
    write(tmp_path, "my map.tiff", photo(kind="tiff"))
    revise(rules="![Map](my map.tiff)")
    hgd("check")
    assert len(load(root).games["kettle-race"].attachments) == 2


def test_a_change_made_while_the_editor_was_open_is_kept(root, hgd, terminal, monkeypatch):
    path = add_game(root)
    meanwhile = write(root, "meanwhile.md", game_text("Edited meanwhile.", players=2, minutes=5))
    script = f'cp {meanwhile} {path}; echo New. > "$0"'
    monkeypatch.setenv("EDITOR", shlex.join(["sh", "-c", script]))
    hgd("revise", "kettle-race", "--note", "Shorter.")
    game = load(root).games["kettle-race"]
    assert (game.body, game.meta.minutes) == ("New.", 5)
    assert game.attachments["1.md"].read_text() == "Edited meanwhile.\n"
