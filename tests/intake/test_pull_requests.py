"""The workflows' own commands, run in scratch repositories. Only GitHub's `gh` is a stand-in."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from hand_ins import ID, game, link
from support import REPOSITORY, add_event, add_game, commit_all, git, write

GH = f"""#!{sys.executable}
import json, os, sys
with open(os.environ["GH_CALLS"], "a+") as calls:
    calls.seek(0)
    ours = [{{"number": 8, "isCrossRepository": False}}] * ('"create"' in calls.read())
    print(json.dumps([sys.argv[1:], sys.stdin.read() if "-" in sys.argv else ""]), file=calls)
if sys.argv[1:3] == ["pr", "list"]:
    print(json.dumps([{{"number": 99, "isCrossRepository": True}}, *ours]))
"""
NASTY = "Fixes #1 @everyone $(touch hacked) | <b>x</b> [a](b) `c` https://x.example"


@pytest.fixture
def github(root, tmp_path):
    """Runs a workflow's shell steps in a fresh clone, until one fails."""
    add_event(root)
    commit_all(root)
    git(tmp_path, "clone", "--quiet", "--bare", root, "origin.git")
    write(tmp_path, "bin/gh", GH).chmod(0o755)
    path = os.pathsep.join([str(tmp_path / "bin"), str(Path(sys.executable).parent)])
    files = {"GH_CALLS": "calls", "GITHUB_EVENT_PATH": "event.json", "GITHUB_STEP_SUMMARY": "sum"}
    env = os.environ | {name: str(tmp_path / file) for name, file in files.items()}
    env["PATH"] = path + os.pathsep + env["PATH"]

    def run(workflow, branch="main"):
        clone = tmp_path / f"run-{len(list(tmp_path.glob('run-*')))}"
        origin = (tmp_path / "origin.git").as_uri()
        git(tmp_path, "clone", "--quiet", "--depth", "2", "--branch", branch, origin, clone)
        (job,) = YAML(typ="safe").load(clone / f".github/workflows/{workflow}.yml")["jobs"].values()
        script = "\n".join(step["run"] for step in job["steps"] if "run" in step)
        done = subprocess.run(
            ["bash", "-ec", script], cwd=clone, env=env, capture_output=True, text=True
        )
        return clone, done

    def sent_to(*command):
        calls = map(json.loads, (tmp_path / "calls").read_text().splitlines())
        return [(args, text) for args, text in calls if tuple(args[:2]) == command]

    run.sent_to, run.origin = sent_to, tmp_path / "origin.git"
    return run


def shown(markdown):
    return MarkdownIt("gfm-like").render(markdown).replace("\u2060", "")


def test_from_event_file_to_branch_to_site_and_again(github, issue_body, event_file):
    event_file(issue_body(title=NASTY, status="sketch"))
    clone, done = github("submission")
    assert done.returncode == 0, done.stderr
    (page,) = clone.glob("site/games/fixes-*/index.html")
    assert "Run." in page.read_text()
    assert not (clone / "hacked").exists()
    ((arguments, body),) = github.sent_to("pr", "create")
    assert "#1" not in " ".join(arguments)
    assert body.startswith("Sent in by @ada-l")
    assert "Closes #7" in body
    assert "designer 0.5, posts 1, in Day 2012" in body
    assert "@everyone" not in body
    assert f"<td>{NASTY.replace('<', '&lt;').replace('>', '&gt;')}</td>" in shown(body)

    event_file(issue_body(text="Walk."))
    assert github("submission")[1].returncode == 0
    assert len(github.sent_to("pr", "create")) == 1
    assert [arguments[2] for arguments, _ in github.sent_to("pr", "edit")] == ["8"]
    commits = git(github.origin, "log", "--format=%ae %s", "--name-only", "main..submission/7")
    subject, _, record, memory = commits.splitlines()
    assert subject == "42+ada-l@users.noreply.github.com Add games/kettle-race"
    assert (record, Path(memory).parent.name) == ("content/games/kettle-race.md", "memory")


def test_a_link_that_revises_a_game_says_whose_it_is(github, root, issue_body, event_file):
    add_game(root, id=ID)
    commit_all(root, "Add a game")
    git(root, "push", "--quiet", github.origin, "main")
    event_file(issue_body("hand-in", link=link(games=[game("Walk.", first=2, by=["Eve"])])))
    _, done = github("submission")
    assert done.returncode == 0, done.stderr
    ((_, body),) = github.sent_to("pr", "create")
    assert body.startswith("> [!CAUTION]")
    assert "Eve changes “Kettle Race” by Ada." in body.partition("Sent in by")[0]
    assert (
        git(github.origin, "log", "-1", "--format=%s", "submission/7") == "Update games/kettle-race"
    )


def test_a_faulty_issue_gets_a_comment_and_no_branch(github, issue_body, event_file):
    event_file(issue_body(players="@everyone ::error::x"))
    _, done = github("submission")
    assert done.returncode == 1
    assert "::error" not in done.stdout + done.stderr
    ((_, comment),) = github.sent_to("issue", "comment")
    assert "Players: `@everyone ::error::x` is not a player count" in shown(comment)
    assert "@everyone" not in comment
    assert git(github.origin, "branch", "--format=%(refname:short)") == "main"


def test_a_pull_request_is_summed_up_and_its_lines_are_marked(github, root, tmp_path):
    git(root, "switch", "--quiet", "--create", "mine")
    add_game(root, event=2012)
    add_game(root, "broken", players="lots")
    log = 'person: Bo\nentries: [{at: "09:00", mode: play, game: Go, with_others: yes}]'
    write(root, "content/logs/2012-02-01/bo.yml", log)
    write(root, "content/pages/sneaky.md", "<script></script>")
    (root / "README.md").unlink()
    commit_all(root, "Mine")
    git(root, "push", "--quiet", github.origin, "mine")
    _, done = github("records", "mine")
    assert done.returncode == 1
    assert "::error file=content/games/broken.md,line=7::players:" in done.stdout
    records, others = (tmp_path / "sum").read_text().split("[!WARNING]")
    assert "| Kettle Race | Ada | designer | designer 1, posts 1, in Day 2012 |" in records
    assert "| 1 entry | Bo |  | player 2 |" in records
    assert "broken.md | It has errors" in records
    assert "Removed README.md" in others
    assert "Added content/pages/sneaky.md" in others


@pytest.mark.parametrize(
    "file", sorted(REPOSITORY.glob(".github/workflows/*")), ids=lambda f: f.name
)
def test_no_workflow_gives_a_fork_write_access_or_puts_text_in_a_shell(file):
    workflow = YAML(typ="safe").load(file)
    assert workflow["permissions"] == {}
    for job in workflow["jobs"].values():
        assert not any("${{" in step.get("run", "") for step in job["steps"])
        if "pull_request" in str(workflow["on"]):
            assert job["permissions"] == {"contents": "read"}


@pytest.mark.parametrize(
    ("change", "caution"),
    [
        (
            {"body": "Cheat."},
            "the rules of “Kettle Race”, which belongs to Ada, with no new revision",
        ),
        ({"designers": "Eve"}, "Changed “Kettle Race”, which belongs to Ada."),
        (None, "Removed “Kettle Race”, which belongs to Ada."),
    ],
)
def test_a_summary_begins_with_whose_game_is_changed(root, hgd, change, caution):
    path = add_game(root)
    commit_all(root)
    add_game(root, "new", title="New")
    assert hgd("changes").output.startswith("## What this changes")
    add_game(root, **change) if change else path.unlink()
    assert caution in hgd("changes").output.partition("## What this changes")[0]


def test_two_open_pull_requests_merge_without_a_conflict(root, hgd, issue_body, event_file):
    add_game(root, id="f" * 16)
    commit_all(root)
    for number, title in ((1, "Tea"), (2, "Coffee")):
        git(root, "switch", "--quiet", "--create", title, "main")
        hgd("submission", event_file(issue_body(title=title), number))
        commit_all(root, title)
    git(root, "merge", "--quiet", "--no-edit", "Tea")
    for slug, number in (("tea", 1), ("coffee", 2)):
        (root / f"content/games/{slug}.md").unlink()
        assert "taken down" in hgd("submission", event_file(issue_body(), number)).output
