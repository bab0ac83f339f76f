"""Commands among other programs: editors, forks, and GitHub's checks."""

import sys

import pytest

from hgd.cli.editing import text_from
from hgd.cli.next_steps import say_next_steps
from support import add_game, commit_all, git, write


@pytest.mark.parametrize("setting", ["{} --wait", "'{}' --wait", "{}"])
def test_an_editor_opens_though_its_path_has_a_space(tmp_path, monkeypatch, terminal, setting):
    script = f"#!{sys.executable}\nimport sys\nopen(sys.argv[-1], 'w').write('Roll.')"
    editor = write(tmp_path, "Program Files/my editor", script)
    editor.chmod(0o755)
    monkeypatch.setenv("EDITOR", setting.format(editor))
    assert text_from(None, "rules") == "Roll."


def test_the_way_to_a_pull_request_holds_before_and_after_forking(root, capsys):
    commit_all(root)
    git(root, "remote", "add", "origin", "https://github.com/club/games.git")
    say_next_steps(root, ["content/games/go.md"], "Add")
    assert capsys.readouterr().out.split("\n")[-4:-1] == [
        "  gh repo fork --remote",
        "  git push -u origin add-go",
        "  gh pr create --web",
    ]
    git(root, "remote", "rename", "origin", "upstream")
    git(root, "remote", "add", "origin", "git@github.com:ada/games.git")
    say_next_steps(root, ["content/games/go.md"], "Add")
    said = capsys.readouterr().out
    assert said.endswith("https://github.com/club/games/compare/ada:add-go?expand=1\n")


def test_a_pull_requests_own_advice_comes_first(root, hgd):
    for number in range(11):
        add_game(root, f"a{number}", title=f"A{number}", designers="Ada and Bo")
    commit_all(root)
    add_game(root, "zebra", designers="Cy and Dee")
    commit_all(root, "Add a game")
    marks = hgd("check", "--format", "github").stdout.splitlines()
    assert marks[0].startswith("::notice file=content/games/zebra.md,")
    assert sum(mark.startswith("::notice file=content/games/a") for mark in marks) == 11


def test_a_guess_at_the_encoding_of_the_rules_is_named(tmp_path, capsys):
    assert text_from(write(tmp_path, "a.md", "The café.".encode("cp1252")), "rules") == "The café."
    assert "Windows-1252: “café”" in capsys.readouterr().err
