"""Kills, full disks and commands at once, in real processes."""

import multiprocessing
import os
import resource
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

from hand_ins import day, game, hand_in, picture, play
from hgd.archive.checks import load_checked
from hgd.cli import hgd as command
from support import HGD, commit_all, files_in, git, write

SHOWN = "![A map](photo-1.jpg)"


@pytest.fixture
def step(root, submit, tmp_path):
    """A file that adds, changes, moves and removes, with the archive before and after it."""
    key, photo = "1" * 32, [picture()]
    submit(hand_in("12:00", key=key, games=[game(SHOWN, pictures=photo)], days=[day(play("a"))]))
    commit_all(root)
    games = [
        game(SHOWN, "No map.", by=["Ada L"]),
        game("x" * 3000 + SHOWN, id="b" * 16, by=["Ada L"], pictures=photo),
    ]
    file = write(tmp_path, "step.txt", hand_in(person="Ada L", key=key, games=games))
    before = files_in(root)
    submit(file.read_text())
    return file, before, files_in(root)


def run_from_the_start(root, file, trouble):
    shutil.rmtree(root / "content")
    git(root, "checkout", "--quiet", "content")

    def run():
        trouble()
        command(["submission", str(file)])

    (process := multiprocessing.get_context("fork").Process(target=run)).start()
    process.join()
    return process.exitcode


def test_a_kill_at_any_write_leaves_the_archive_as_it_was_or_as_planned(root, step):
    file, before, after = step

    def kill_at(turn):
        turns = count()

        def watch(event, details):
            is_write = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
            is_change = is_write or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")
            if is_change and str(root) in str(details[0]) and next(turns) == turn:
                os.kill(os.getpid(), signal.SIGKILL)

        return lambda: sys.addaudithook(watch)

    found = []
    while run_from_the_start(root, file, kill_at(len(found))) == -signal.SIGKILL:
        load_checked(root)
        found.append([before, after].index(files_in(root)))
        assert ".hgd" not in git(root, "status", "--porcelain")
    assert found == sorted(found)
    assert min(found.count(0), found.count(1)) > 10


@pytest.mark.parametrize("room", [0, 300, 1000, 3000])
def test_a_full_disk_leaves_it_as_it_was_and_says_so(root, step, room):
    file, before, _ = step

    def fill_the_disk():
        sys.stderr = open(pipe[1], "w")  # noqa: PTH123, SIM115  (a pipe is never full)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    pipe = os.pipe()
    assert run_from_the_start(root, file, fill_the_disk) == 1
    assert b"Nothing was written to the archive: File too large." in os.read(pipe[0], 1000)
    assert files_in(root) == before


def test_commands_that_run_at_once_take_turns(root, tmp_path):
    files = [
        write(tmp_path, f"{n}.txt", hand_in(games=[game(id=n * 16)], days=[day(play(n))]))
        for n in "abcde"
    ]
    running = [subprocess.Popen([*HGD, "submission", file]) for file in files]
    assert [process.wait() for process in running] == [0] * 5
    archive = load_checked(root)
    assert (len(archive.games), len(archive.logs), len(archive.catalog.published)) == (5, 1, 5)


def test_a_stray_picture_never_joins_a_new_game(root, submit):
    write(root, "content/games/kettle-race/photo-1.jpg", "Someone else's")
    submit(hand_in(games=[game()]))
    assert [path.name for path in root.glob("content/games/*.md")] == ["kettle-race-2.md"]


def test_a_journal_that_came_with_a_pull_request_reaches_nothing_outside_content(root, hgd):
    write(root, ".hgd/step/0", "Changed")
    write(root, ".hgd/step/files.json", '{"content/../mkdocs.yml": true}')
    assert "outside content/" in hgd("check", code=1).output
    assert "Changed" not in (root / "mkdocs.yml").read_text()
