"""Clubs that share a computer, with no --db, and archives that move."""

import re
import shutil

import pytest

import hand_ins
from hgd.archive.loading import load
from hgd.party.club import ID_FILE
from partying import DAY, Client, new_app
from support import FIXTURES, empty_archive, write


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.delenv("HGD_DB")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / "data")
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def start(hgd, monkeypatch):
    apps = []
    monkeypatch.setattr("hgd.party.server.serving.serve", lambda app, _: apps.append(app))

    def start(root, *options):
        hgd("party", "--port", 0, "--archive", root, *options)
        return apps[-1]

    return start


@pytest.fixture
def second(tmp_path):
    return empty_archive(tmp_path / "second")


def names(app):
    return [name for name, *_ in Client(app).wall()]


def test_a_second_club_sees_and_publishes_nothing_of_the_firsts(root, second, start, hgd):
    Client(first := start(root), "Ada").share("Ours", publish="yes")
    hgd("publish", "--party", "--archive", second, code=1)
    Client(other := start(second), "Ada").share("Theirs", publish="yes")
    Client(other, "Bo")
    assert first.config["SESSION_COOKIE_NAME"] != other.config["SESSION_COOKIE_NAME"]
    assert (names(start(root)), names(start(second))) == (["Ada"], ["Ada", "Bo"])
    for folder, title in ((root, "Ours"), (second, "Theirs")):
        hgd("publish", "--party", "--archive", folder)
        assert list(load(folder).games) == [title.lower()]
        assert [row["game"] for row in hgd.json("export", "--archive", folder)] == [title]


def test_the_organisers_own_hours_stay_theirs_in_each_club_and_out_of_its_room(
    root, second, start, hgd
):
    hgd("log", "play", "Solitaire", "--as", "Host", "--with", "Ada")
    for folder in (root, second):
        ada = Client(start(folder), "Ada").as_organiser()
        for path in ("", "wall", "organiser/"):
            assert not {"Solitaire", "Host"} & {*ada.text(path).split()}
        assert [row["game"] for row in hgd.json("export", "--archive", folder)] == ["Solitaire"]


@pytest.mark.parametrize("is_first", [True, False])
def test_an_archive_finds_its_party_wherever_it_is_moved(root, second, start, tmp_path, is_first):
    start(second if is_first else root)
    Client(start(second), "Ada")
    assert names(start(second.rename(tmp_path / "moved"))) == ["Ada"]


def test_a_clone_that_lacks_the_id_is_known_by_what_was_published(
    root, second, start, hgd, tmp_path
):
    start(root)
    Client(start(second), "Ada").share(publish="yes")
    hgd("publish", "--party", "--archive", second)
    clone = shutil.copytree(second, tmp_path / "clone", ignore=lambda *_: [".club"])
    assert names(start(clone)) == ["Ada"]
    assert (clone / ID_FILE).read_text() == (second / ID_FILE).read_text()


def test_a_game_that_is_handed_in_to_another_club_does_not_make_them_one(root, second, start, hgd):
    game = hand_ins.game(id=Client(start(root), "Ada").share())
    hgd(
        "submission", write(second, "sent.txt", hand_ins.hand_in(games=[game])), "--archive", second
    )
    assert names(start(second)) == []


def test_a_second_clubs_database_can_be_the_usual_one_on_another_computer(
    root, second, start, data
):
    start(root)
    Client(app := start(second), "Ada")
    shutil.rmtree(data)
    data.mkdir()
    app.extensions["party"].store.db.execute("VACUUM INTO ?", [str(data / "hours.db")])
    assert names(start(second)) == ["Ada"]


def test_a_party_from_f9ef182_goes_to_the_archive_that_it_published_in(root, second, start, data):
    shutil.copy(FIXTURES / "party-f9ef182/party.db", data / "hours.db")
    shutil.copytree(FIXTURES / "party-f9ef182/content", root / "content", dirs_exist_ok=True)
    assert Client(start(second)).wall(f"?day={DAY}") == []
    assert "Secret Soup" in Client(start(root)).text(f"room?day={DAY}")


def test_two_archives_that_one_f9ef182_party_published_in_are_asked_about(
    root, second, start, data, hgd
):
    shutil.copy(FIXTURES / "party-f9ef182/party.db", data / "hours.db")
    for folder in (root, second):
        shutil.copytree(FIXTURES / "party-f9ef182/content", folder / "content", dirs_exist_ok=True)
    start(root)
    said = " ".join(hgd("publish", "--party", "--archive", second, code=1).output.split())
    write(second, ID_FILE, re.search(r"write (\w+) in that file", said)[1])
    assert "Secret Soup" not in Client(start(second)).text(f"room?day={DAY}")


def test_publishing_ties_a_party_that_had_no_id_to_its_archive(root, second, data, hgd):
    Client(new_app(root, data), "Ada").share(publish="yes")
    hgd("publish", "--party")
    hgd("publish", "--party", "--archive", second, code=1)
    assert list(load(second).games) == []


def test_a_database_that_is_named_is_used_unless_it_is_another_clubs(root, second, start, hgd):
    Client(start(root, "--db", "party.db"), "Ada").share(publish="yes")
    assert names(start(root)) == []
    said = hgd("publish", "--party", "--db", "party.db", "--archive", second, code=1).output
    assert "another club's party" in " ".join(said.split())
    hgd("publish", "--party", "--db", "party.db")
    assert list(load(root).games) == ["kettle-race"]
