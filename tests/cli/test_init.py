import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from hand_ins import game, hand_in
from hgd.starter import CONSTRAINTS, REQUIREMENTS, SHARED
from support import REPOSITORY, commit_all, write


def test_a_new_archive_is_empty_and_builds(hgd, tmp_path):
    write(tmp_path, "club/README.md", "Ours.")
    hgd("init", "club", "--name", 'Tea: "No. 1"', "--tools", "https://github.com/club/tools@v1")
    club = tmp_path / "club"
    assert hgd.json("games", "--archive", club) == []
    hgd("build", "--archive", club)
    assert 'Tea: "No. 1"' in (club / "site/index.html").read_text()
    assert (club / "README.md").read_text() == "Ours."
    last_line = (club / REQUIREMENTS).read_text().splitlines()[-1]
    assert last_line == "hourly-game-day @ git+https://github.com/club/tools@v1"


def test_it_asks_for_a_contact_and_the_check_misses_one(hgd, tmp_path, terminal):
    assert "should be an email" in hgd("init", "club", typed="Mia\nmia@club.example\n").output
    assert 'contact: "mia@club.example"' in (tmp_path / "club/mkdocs.yml").read_text()
    assert "0 pieces of advice" in hgd("check", "--archive", "club").output
    hgd("init", "quiet", typed="\n")
    assert "advice: With no contact" in hgd("check", "--archive", "quiet").output


def test_it_overwrites_nothing(hgd, tmp_path):
    write(tmp_path, "club/mkdocs.yml", "Mine.")
    assert "already exists" in hgd("init", "club", code=1).output
    assert [path.name for path in (tmp_path / "club").iterdir()] == ["mkdocs.yml"]


def test_every_form_and_workflow_is_shared_but_those_that_run_our_tests():
    ours = {path.relative_to(REPOSITORY).as_posix() for path in REPOSITORY.glob(".github/**/*.*")}
    assert ours - set(SHARED) == {
        *(f".github/workflows/{n}.yml" for n in ("code", "content")),
        REQUIREMENTS,
    }


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_works_when_installed_outside_the_checkout(tmp_path, way):
    source = tmp_path / "source"
    ignored = shutil.ignore_patterns(
        ".git", ".venv", "node_modules", ".*_cache", "__pycache__", "tests", "docs"
    )
    shutil.copytree(REPOSITORY, source, ignore=ignored)
    commit_all(source)
    target = f"git+{source.as_uri()}"
    if way == "wheel":
        build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
        subprocess.run(build, check=True, capture_output=True)
        (target,) = tmp_path.glob("*.whl")
    # The new environment borrows our dependencies, but not the .pth that finds the checkout.
    venv.create(tmp_path / "env")
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    write(packages, "borrowed.pth", str(Path(pytest.__file__).parents[1]))
    pip = [tmp_path / "env/bin/python", "-m", "pip", "install", "--no-deps", "--no-index"]
    pip += ["--no-build-isolation", "--ignore-installed"]
    subprocess.run([*pip, target], check=True, capture_output=True)
    shutil.rmtree(source)

    def hgd(*arguments, cwd=tmp_path / "club"):
        return subprocess.check_output([tmp_path / "env/bin/hgd", *arguments], cwd=cwd, text=True)

    hgd("init", "club", cwd=tmp_path)
    hgd(
        "new", "Tea", "--by", "Ada", "--rights", "designer", "--rules", write(tmp_path, "r", "Sip.")
    )
    hgd("check")
    hgd("log", "play", "tea", "--as", "Ada", "--with", "Bo")
    scores = json.loads(hgd("scores", "--json"))
    assert scores["people"] == [{"name": "Ada", "designer": 1, "player": 1, "posts": 0}]
    hgd("submission", write(tmp_path, "hand-in.txt", hand_in(games=[game("Hop.")])))
    hgd("build")
    assert "Sip." in (tmp_path / "club/site/games/tea/index.html").read_text()
    assert "Hop." in (tmp_path / "club/site/games/kettle-race/index.html").read_text()
    assert (tmp_path / "club/site/assets/js/web/vendor/markdown-it.js").stat().st_size > 50_000
    # GitHub can reach neither source, so the club's workflows install a wheel that it keeps.
    subprocess.run([*pip, "-r", REQUIREMENTS], cwd=tmp_path / "club", check=True)
    hgd("init", "second", cwd=tmp_path)
    hgd("build", cwd=tmp_path / "second")
    assert "\npagefind==" in (tmp_path / "second" / CONSTRAINTS).read_text()
