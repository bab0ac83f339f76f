"""What someone made away from the party, arriving twice, late, or under another's name."""

from datetime import UTC, date, datetime, timedelta
from itertools import permutations

import pytest

import hand_ins
from hand_ins import ID, at, day, game, play
from hgd.party.database import PartyStore
from hgd.party.day.consent import ConsentStore
from hgd.party.members.players import PlayerStore
from hgd.party.members.receiving import receive
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore
from hgd_schemas.hand_ins import HandIn, Shared
from hgd_tracker.catalog import Catalog
from hgd_tracker.tracker import Tracker

DAY, KEY = date(2012, 2, 1), "a" * 32


@pytest.fixture
def store(app):
    return app.extensions["party"].store


def take(store, made="18:00", kind=HandIn, **parts):
    shared = kind.model_validate_json(hand_ins.hand_in(made, **parts))
    player = PlayerStore(store).named(parts.get("person", "Ada"), UTC)
    return receive(Tracker(store, Catalog()), player, shared)


def comment(**more):
    said = {"id": "c" * 16, "game_id": ID, "game": "Kettle Race", "author": "Bo", "text": "Fun."}
    return said | {"at": at("15:00"), "publish": True} | more


def test_a_game_from_home_is_read_and_commented_on_like_any_other(store, bo):
    sent = game("Run.", "Walk. ![Map](photo-1.jpg)", pictures=[hand_ins.picture()], players="2+")
    assert take(store, games=[sent]).games == [ID]
    assert "Walk." in bo.text(f"room/{ID}")
    assert bo.get(f"room/{ID}/photo-1.jpg").status_code == 200
    assert bo.post(f"room/{ID}/comments", comment="Good").status_code == 303
    assert PlayerStore(store).present(DAY) == ["Ada"]
    assert take(store, "19:00", games=[sent]).games == []


def test_any_order_of_the_same_files_leaves_the_same():
    files = [
        {"made": "12:00", "games": [game()], "days": [day(play("a"), play("b"))]},
        {"made": "13:00", "games": [game("Run.", "Walk.")], "days": [day(play("a", note="Won"))]},
        {"made": "14:00", "days": [day(removed=["b"])], "removed": [ID]},
    ]
    for order in permutations(files):
        with PartyStore.open(None) as store:
            for file in order * 2:
                take(store, **file)
            assert [(each.id, each.note) for each in store.entries(DAY)] == [("a", "Won")]
            assert GameStore(store).count(DAY) == 0


def test_a_change_at_the_party_stands_until_a_later_one_from_home(store, ada):
    take(store, days=[day(play("a", note="Home"))])
    ada.post("entries/a", mode="play", game="Go", note="Party")
    take(store, "23:00", days=[day(play("a", note="Home again"))])
    assert store.get("a").note == "Party"
    later = (datetime.now(UTC) + timedelta(seconds=5)).isoformat()
    take(store, days=[day(play("a", note="Latest", changed=later))])
    assert store.get("a").note == "Latest"


def test_leaving_out_earlier_versions_removes_them(store):
    take(store, games=[game("Secret.", "Walk.")])
    take(store, "19:00", games=[game("Walk.", first=2)])
    assert [each.text for each in GameStore(store).versions(ID)] == ["Walk."]


def test_nobody_changes_what_is_anothers_or_private(store, hgd):
    take(store, games=[game()], days=[day(play("a"))])
    hgd("log", "play", "Solitaire", "--as", "Host")
    private = next(row["id"] for row in hgd.json("export") if row["person"] == "Host")
    theirs = {"games": [game("Mine.", by=["Bo"])], "removed": [ID]}
    done = take(store, "19:00", person="Bo", days=[day(play("a"), person="Bo")], **theirs)
    assert (len(done.refusals), done.entries, done.games) == (3, [], [])
    later = (datetime.now(UTC) + timedelta(seconds=5)).isoformat()
    assert take(store, days=[day(play(private, changed=later))]).refusals
    assert {row["person"] for row in hgd.json("export")} == {"Ada", "Host"}


@pytest.mark.parametrize(("kind", "is_yes"), [(HandIn, True), (Shared, False)])
def test_only_a_hand_in_is_a_yes(store, kind, is_yes):
    take(store, kind=kind, games=[game(by=["Ada", "Uncle Al"])], days=[day(play("a"))])
    take(store, kind=kind, person="Bo", comments=[comment()])
    assert GameStore(store).get(ID).may_be_published == is_yes
    assert ConsentStore(store).of("Ada")[DAY].is_yes == is_yes
    assert [each.publish for each in CommentStore(store).on(ID)] == [is_yes]


def test_a_hand_ins_yes_covers_no_other_hours_and_undoes_no_no(store, ada, bo):
    ada.log("Private", at=at("09:00"))
    bo.answer("no", DAY)
    take(store, days=[day(play("a"))])
    take(store, person="Bo", days=[day(play("b"), person="Bo")])
    assert [each.answer for each in ConsentStore(store).all(DAY)] == [None, "no"]


def test_a_sender_is_known_by_their_key_and_a_namesake_is_doubtful(store, bo, hgd):
    players = PlayerStore(store)
    take(store, key=KEY, games=[game()])
    hgd("rename", "Ada", "Ada Lind")
    hgd("log", "play", "Solitaire", "--as", "Host")
    assert players.holder_of_key(KEY).name == "Ada Lind"
    assert not players.may_be_a_namesake("Ada Lind", KEY)
    for name, key in (("Ada Lind", "b" * 32), ("Ada Lind", None), ("Bo", None), ("Host", None)):
        assert players.may_be_a_namesake(name, key)
