"""Small builders that the tests share."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest

from hgd.starter import start_archive
from hgd_tracker.entries import Entry, day_of

REPOSITORY = Path(__file__).parent.parent
FIXTURES = REPOSITORY / "tests/fixtures"
HGD = [sys.executable, "-m", "hgd"]
HOSTILE = '"><img src=x onerror="window.hacked=1"></script> {{ 7*7 }} ]]> &amp; \x1b'


def write(root, file, content):
    path = root / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def change_settings(root, old, new):
    settings = (root / "mkdocs.yml").read_text()
    assert old in settings
    write(root, "mkdocs.yml", settings.replace(old, new, 1))


def files_of(site):
    """Folders are listed too, since an empty one would give a game's name away."""
    return {p.relative_to(site).as_posix(): p.is_file() and p.read_bytes() for p in site.rglob("*")}


def files_in(root):
    paths = (path for path in root.glob("content/**/*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def empty_archive(folder):
    start_archive(folder, None, "https://github.com/club/tools", "games@club.example")
    return folder


def add_samples(root):
    """Sixteen made-up games and their event, so that no test depends on anyone's real game."""
    shutil.copytree(FIXTURES / "archive", root / "content", dirs_exist_ok=True)
    return root


def game_text(body="Race to the kettle.", **fields):
    """A valid game. Each value is YAML as it would be typed, and None leaves the field out."""
    usual = {"title": "Kettle Race", "designers": "[Ada]", "date": "2012-02-01"}
    fields = usual | {"status": "full", "rights": "designer"} | fields
    lines = "".join(f"{key}: {value}\n" for key, value in fields.items() if value is not None)
    return f"---\n{lines}---\n\n{body}\n"


def add_game(root, slug="kettle-race", **fields):
    return write(root, f"content/games/{slug}.md", game_text(**fields))


def add_post(root, slug="report", **fields):
    usual = {"title": "A report", "designers": None, "status": None}
    fields = usual | {"authors": "[Ada]", "kind": "report"} | fields
    return write(root, f"content/posts/{slug}.md", game_text(**fields))


def add_event(root, slug="2012", date="2012-02-01", more=""):
    return write(root, f"content/events/{slug}.yml", f"title: Day {slug}\ndate: {date}\n{more}")


def entry(at="09:00", game="chess", **details):
    """Ada's play. A bare time is on 1 February 2012, in UTC."""
    moment = datetime.fromisoformat(at if "T" in at else f"2012-02-01T{at}+00:00")
    usual = {"person": "Ada", "mode": "play", "day": day_of(moment)}
    return Entry(at=moment, game=game, **usual | details)


def program(*names):
    """The path of the first that is installed."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    return lacking(f"{names[0]} is not on the PATH.")


def lacking(reason):
    """A test skips for want of something on this computer, or in CI fails."""
    stop = pytest.fail if os.environ.get("HGD_REQUIRE_BROWSER") else pytest.skip
    stop(f"{reason} Install it to run this test.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(attempt, seconds=90):
    """The first true result of `attempt`, for things that another process is getting round to."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise TimeoutError


def git(root, *arguments):
    who = ["-c", "user.name=Maintainer", "-c", "user.email=maintainer@club.example"]
    return subprocess.check_output(["git", *who, *arguments], cwd=root, text=True).strip()


def commit_all(root, subject="Start"):
    git(root, "init", "--quiet", "--initial-branch", "main")
    git(root, "add", "--all")
    git(root, "commit", "--quiet", "--message", subject)
