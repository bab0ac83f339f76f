"""The database never loses an hour."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hgd_tracker.database import DatabaseTrouble
from hgd_tracker.store import Store
from support import HGD, REPOSITORY, entry


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hours.db"


def games_in(path):
    with Store.open(path) as store:
        assert store.db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return sorted(each.game for each in store.entries())


def test_tables_are_strict_with_foreign_keys_and_wal(path):
    with Store.open(path) as store:
        assert store.db.journal_mode == "wal"
        assert all(table.strict for table in store.db.tables if not table.name.startswith("_"))
        store.save([entry()], "logging")
        with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
            store.db.execute("DELETE FROM people")


def test_thirty_processes_logging_into_a_new_database_lose_nothing(path):
    games = [f"game {n:02}" for n in range(30)]
    commands = [[*HGD, "log", "play", game, "--as", "Ada"] for game in games]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in processes] == [0] * 30
    assert games_in(path) == games


def test_a_kill_in_mid_write_leaves_it_whole(path, hgd):
    hgd("log", "play", "before", "--as", "Ada")
    script = f"""
import os, pathlib, signal
from hgd_tracker.store import Store
from support import entry
def entries():
    yield from (entry(note="x" * 2000) for _ in range(2000))
    os.kill(os.getpid(), signal.SIGKILL)
Store.open(pathlib.Path({str(path)!r})).save(entries(), "importing")
"""
    killed = subprocess.run([sys.executable, "-c", script], cwd=REPOSITORY / "tests")
    assert killed.returncode == -signal.SIGKILL
    assert games_in(path) == ["before"]


def test_a_full_disk_leaves_it_whole(path, hgd):
    hgd("log", "play", "before", "--as", "Ada")
    store = Store.open(path)
    store.db.execute("PRAGMA max_page_count = 40")
    with pytest.raises(DatabaseTrouble, match="disk is full"), store:
        store.save([entry(note="x" * 2000) for _ in range(200)], "importing")
    assert games_in(path) == ["before"]


def newer(path):
    with Store.open(path) as store:
        row = {"migration_set": "hourly-game-day", "name": "999_later", "applied_at": "2099"}
        store.db["_sqlite_migrations"].insert(row)


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE entries (id)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer hgd"),
        (foreign, "not an Hourly Game Day database"),
        (lambda path: path.write_text("x"), "not an Hourly Game Day database"),
        (lambda path: path.write_text("my diary\n" * 99), "not a database"),
    ],
)
def test_a_file_that_is_not_for_us_is_refused_untouched(path, hgd, make, cause):
    make(path)
    before = path.read_bytes()
    assert cause in hgd("log", "play", "go", "--as", "Ada", code=1).output
    assert path.read_bytes() == before


def test_a_database_in_the_first_format_opens_whole(path, hgd):
    shutil.copy(REPOSITORY / "tests/fixtures/format-1.db", path)
    assert hgd("export").stdout.splitlines()[1:] == [
        "Zoë,2022-10-29T09:10:00+05:30,design,Tea,yes,,,,2022-10-29,0000000000000001",
        "Zoë,2022-10-30T03:30:00+02:00,play,Tea,,yes,Bo,Again!,2022-10-29,0000000000000002",
    ]
    assert hgd("whoami").output.startswith("Zoë")
    assert "Undid deleting" in hgd("undo").output
    assert games_in(path) == ["Go", "Tea", "Tea"]


names = st.sampled_from(["Ada", "ADA", "Bo"])
steps = st.tuples(st.sampled_from(["log", "edit", "delete", "rename"]), names, names)


@given(st.lists(steps, max_size=8))
def test_undo_restores_each_earlier_state(script):
    def seen():
        return store.entries(), store.entries(state="deleted"), store.setting("me")

    with Store.open(None) as store:
        store.set_setting("me", "Ada")
        history = []
        for number, (action, one, other) in enumerate(script):
            before, kept = seen(), store.entries()
            if action == "log" or not kept:
                store.save([entry(id=str(number), person=one, companions=(other,))], action)
            elif action == "rename":
                store.rename(kept[0].person, other)
            else:
                changed = replace(kept[0], note=str(number), person=one)
                store.save([changed], action, "kept" if action == "edit" else "deleted")
            if seen() != before:
                history.append(before)
        for before in reversed(history):
            store.undo()
            assert seen() == before
        assert store.undo() is None


def test_an_old_sqlite_is_named_as_the_cause(hgd, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "SQLite 3.37 or later" in hgd("log", "play", "go", "--as", "Ada", code=1).output


@pytest.mark.parametrize("command", [("log", "play", "go", "--as", "Ada"), ("party", "--port", 0)])
def test_a_place_that_cannot_be_written_to_suggests_another(hgd, path, command):
    path.write_text("A file, where the database's folder should be")
    assert "Give --db FILE" in hgd(*command, "--db", path / "hours.db", code=1).output
