"""Someone who hands in from home is a member like any other."""

import io
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from lxml import html

import hand_ins
from hand_ins import ID
from hgd.archive.loading import load
from hgd.party import club
from hgd.party.room.comments import CommentStore
from hgd_tracker.clock import today_in
from partying import form_with, knock
from support import write

KEY = "a" * 32


def today():
    return str(today_in(UTC))


def now():
    return datetime.now(UTC).isoformat(timespec="seconds")


def game(**more):
    versions = [{"number": 1, "at": now(), "text": "Run."}]
    return hand_ins.game(at=now(), day=today(), versions=versions, **more)


def hours(*ids, **more):
    return hand_ins.day(*(hand_ins.play(id_, at=now(), **more) for id_ in ids), day=today())


def notes(root):
    return sorted(entry.note for entry in load(root).catalog.published)


def credits(root):
    catalog = load(root).catalog
    names = {name for each in catalog.games.values() if each.id for name in each.designers}
    return names | {entry.person for entry in catalog.published}


@pytest.fixture(params=["page", "command"])
def hand_in(request, organiser, samples, hgd, tmp_path):
    """Takes in a file, each later than the last. It gives what the organiser is told."""
    club.bind(tmp_path / "hours.db", tmp_path / "hours.db", samples)
    seconds = count(1)

    def take(*, age=0, is_held=False, is_same=False, **parts):
        made = (datetime.now(UTC) + timedelta(seconds=next(seconds) - age)).isoformat()
        text = hand_ins.hand_in(**{"key": KEY} | parts).replace(hand_ins.at("18:00"), made)
        if request.param == "command":
            flags = ["--same-person"] * is_same
            said = hgd("submission", write(tmp_path, "a.txt", text), *flags, code=int(is_held))
            organiser.party.archive.refresh()
            return said.output
        reply = organiser.post("organiser/hand-in", files=(io.BytesIO(text.encode()), "a.txt"))
        if is_same:
            form = form_with(html.fromstring(reply.text), "The same person")
            reply = organiser.submit(form, **{form.find("button").get("name"): ""})
        for form in html.fromstring(reply.text).xpath("//form[.//*[@name='plan']]"):
            reply = organiser.submit(form)
        return reply.text

    return take


@pytest.fixture
def publish(organiser):
    def run():
        for form in organiser.page("organiser/publish").xpath("//form[.//*[@name='plan']]"):
            organiser.submit(form)
        assert "Nothing to change" in organiser.text("organiser/publish")

    return run


def test_they_are_on_the_wall_and_in_people_and_their_game_is_the_rooms(
    bo, organiser, samples, hand_in, publish
):
    hand_in(games=[game()], days=[hours("a")], age=60)
    assert [row[0] for row in bo.wall()] == ["Ada", "Bo"]
    assert "Kettle Race" in bo.text("wall")
    assert "Ada Yes, my hours 1" in organiser.text("organiser/")
    assert "Nothing to change" in organiser.text("organiser/publish")
    bo.post(f"room/{ID}/comments", comment="Fun", publish="yes")
    organiser.share(rules="Walk.", path="write?for=Ada", id=ID, version=1)
    publish()
    record = load(samples).games["kettle-race"]
    assert (record.body, [each.text for each in record.meta.comments]) == ("Walk.", ["Fun"])
    organiser.post(f"room/{ID}/hiding")
    publish()
    assert "kettle-race" not in load(samples).games


def test_what_they_take_back_leaves_the_room_and_can_return(bo, samples, hand_in, publish):
    sent = game()
    for parts, is_there in [({"games": [sent]}, True), ({"removed": [ID]}, False)] * 2:
        hand_in(**parts)
        publish()
        assert ("Kettle" in bo.text("room"), "kettle-race" in load(samples).games) == (
            is_there,
        ) * 2


def test_a_players_name_is_held_until_it_is_known_to_be_them(ada, samples, hand_in, publish):
    ada.share("At the party", publish="yes")
    assert "at the party is called Ada" in hand_in(games=[game()], is_held=True)
    assert credits(samples) == set()
    hand_in(games=[game()], is_same=True)
    publish()
    assert "Kettle Race" in ada.text("day")
    assert {"kettle-race", "at-the-party"} <= {*load(samples).games}


def test_their_yes_does_not_cover_what_they_log_later(app, organiser, samples, hand_in, publish):
    hand_in(days=[hours("a", note="For all")], age=60)
    ada = knock(app, "Ada")
    organiser.submit(form_with(organiser.page("organiser/"), "Let them in"), answer="yes")
    assert ada.name == "Ada"
    ada.log(note="Private")
    publish()
    assert notes(samples) == ["For all"]
    assert "Ada Not answered" in organiser.text("organiser/")
    ada.answer("no", today())
    publish()
    assert notes(samples) == []


def test_a_later_hand_in_adds_notes_or_takes_them_back(samples, hand_in, publish):
    for note in ("", "For all", ""):
        hand_in(days=[hours("a", **{"note": note} if note else {})])
        publish()
        assert notes(samples) == [note]


def test_a_private_note_outlasts_a_hand_in_that_leaves_it_out(ada, samples, hand_in, publish):
    hand_in(days=[hours(ada.log(note="Private"))], is_same=True)
    publish()
    assert (notes(samples), "Private" in ada.text("day")) == ([""], True)


@pytest.mark.parametrize("answer", [None, "no"])
def test_a_hand_in_does_not_answer_for_a_co_designer_here(bo, samples, hand_in, publish, answer):
    for _ in range(2):
        assert "waits for a Yes from Bo" in hand_in(games=[game(by=["Ada", "Bo"])])
        if answer:
            bo.post(f"room/{ID}/publishing", publish=answer)
        publish()
        assert credits(samples) == set()
    bo.post(f"room/{ID}/publishing", publish="yes")
    publish()
    assert credits(samples) == {"Ada", "Bo"}


def test_a_commenters_no_stands_though_the_designer_hands_the_comment_in(
    bo, samples, hand_in, publish
):
    def published():
        return [each.text for each in load(samples).games["kettle-race"].meta.comments]

    hand_in(games=[game()], age=60)
    bo.post(f"room/{ID}/comments", comment="Fun", publish="yes")
    [said] = CommentStore(bo.party.store).on(ID)
    copy = {"id": said.id, "game_id": ID, "game": "Kettle Race", "author": "Bo", "text": "Fun"}
    hand_in(comments=[copy := copy | {"at": now(), "publish": True}], age=60)
    assert published() == ["Fun"]
    bo.post(f"room/{ID}/comments/{said.id}", publish="no")
    publish()
    hand_in(comments=[copy])
    assert published() == []


def test_a_hidden_game_is_not_brought_back_by_a_hand_in(organiser, samples, hand_in, publish):
    hand_in(games=[game()], age=60)
    organiser.post(f"room/{ID}/hiding")
    publish()
    assert "hidden at the party" in hand_in(games=[game()])
    assert credits(samples) == set()


def test_a_respelling_is_published_and_so_is_its_undoing(organiser, samples, hand_in, publish):
    hand_in(games=[game()], days=[hours("a")])
    organiser.post("organiser/merge", old="Ada", new="Ada L")
    publish()
    hand_in(days=[hours("a", "b")])
    assert (credits(samples), [row[0] for row in organiser.wall()]) == ({"Ada L"}, ["Ada L"])
    organiser.submit(form_with(organiser.page("organiser/"), "Undo"))
    publish()
    assert credits(samples) == {"Ada"}


def test_a_new_name_on_their_phone_is_followed(organiser, samples, hand_in, publish):
    hand_in(games=[game()], days=[hours("a")])
    hand_in(person="Adah", games=[game(by=["Adah"])])
    publish()
    assert (credits(samples), [row[0] for row in organiser.wall()]) == ({"Adah"}, ["Adah"])
