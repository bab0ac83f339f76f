"""A build changes the site's folder whole or not at all."""

import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from hgd.site.build.building import build_site
from hgd.site.build.claims import locked
from support import HGD, add_game, change_settings, write

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def files_of(site):
    """Once no process is at work on it."""
    with locked(site):
        shown = (path for top in site.glob("[!.]*") for path in (top, *top.rglob("*")))
        return {path.relative_to(site): path.is_file() and path.read_bytes() for path in shown}


@pytest.fixture
def old_and_new(root, tmp_path):
    """The site as it is, and as it is to be, with every page changed and a game taken down."""
    for number in range(60):  # enough to be shared between processes
        add_game(root, f"game-{number}", designers=f"Designer {number}")
    old = files_of(build_site(root, None))
    (root / "content/games/game-0.md").unlink()
    change_settings(root, "site_name: ", "site_name: A ")
    return old, files_of(build_site(root, tmp_path / "new"))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_build_that_is_killed_leaves_the_old_site_or_the_new(root, old_and_new, how):
    def killed_when(is_time):
        # A background job ignores Ctrl-C, and so would a build that it starts.
        heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen([*HGD, "build"], preexec_fn=heed_ctrl_c, **QUIET) as build:
            while build.poll() is None and not is_time():
                time.sleep(0.001)
            build.send_signal(how)
        return files_of(root / "site")

    old, new = old_and_new
    assert killed_when((root / "site/.hgd-building/games").exists) in (old, new)
    assert killed_when(lambda: not (root / "site/games/game-0").exists()) == new
    builds = [subprocess.Popen([*HGD, "build"], **QUIET) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert files_of(root / "site") == new
    assert not list((root / "site").glob(".*"))


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_two_builds_of_a_folder_take_turns(platform, tmp_path, monkeypatch):
    monkeypatch.setattr("hgd.site.build.claims.sys", SimpleNamespace(platform=platform))
    with ThreadPoolExecutor() as pool:
        with locked(tmp_path):
            second = pool.submit(files_of, tmp_path)
            assert wait([second], timeout=0.3).not_done
        assert second.result() == {}


def test_a_build_that_runs_out_of_room_leaves_the_old_site(root, old_and_new):
    little_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (400_000, 400_000))
    add_game(root, "long", body="Race on. " * 60_000)
    done = subprocess.run([*HGD, "build"], preexec_fn=little_room, capture_output=True, text=True)
    assert "File too large" in done.stderr
    assert files_of(root / "site") == old_and_new[0]
    assert not list((root / "site").glob(".*"))


def test_a_zip_and_the_sites_folder_both_lose_a_game_that_is_taken_down(root, hgd, monkeypatch):
    add_game(root)
    hgd("build")
    write(root, "site/.git/HEAD", "Kept, and not packed.")
    (root / "content/games/kettle-race.md").unlink()
    assert "Drop it on" in hgd("build", "--zip", "club.zip").output
    with ZipFile(root / "club.zip") as zipped:
        assert not [name for name in zipped.namelist() if "kettle" in name or ".git" in name]
    assert not (root / "site/games/kettle-race").exists()
    assert (root / "site/.git/HEAD").exists()
    monkeypatch.setattr("hgd.site.build.zipping._CLOUDFLARE_FILES", 10)
    assert "Cloudflare Pages takes 10 by" in hgd("build", "--zip", "club.zip").output
