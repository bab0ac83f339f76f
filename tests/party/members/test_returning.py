"""Members who come back, people who share a name, and those whom the organiser turns away."""

from datetime import UTC

import pytest
from lxml import html

import hand_ins
from hgd.archive.loading import load
from hgd_tracker.clock import today_in
from partying import DAY, Client, form_with, knock

AT = f"{DAY}T10:00Z"


def answer(phone, path, answer="yes"):
    return phone.submit(form_with(phone.page(path), "Let them in"), answer=answer)


@pytest.mark.parametrize("approver", ["ada", "organiser"])
def test_a_member_is_let_in_with_one_tap_and_their_answers_stand(app, ada, approver, request):
    ada.log(at=AT, note="Private")
    ada.answer("hours")
    new, phone = knock(app, "ADA"), request.getfixturevalue(approver)
    path = "" if phone is ada else "organiser/"
    assert new.page().get_element_by_id("number").text in phone.text(path)
    answer(phone, path)
    assert new.name == ada.name == "Ada"
    assert all(words in new.text(f"?day={DAY}") for words in ("Private", "Marked for publishing"))


def test_nobody_else_lets_them_in_and_a_no_is_final(app, ada, bo, organiser):
    new = knock(app, "Ada")
    question = form_with(ada.page(), "Let them in")
    assert "Let them in" not in bo.text() + new.text()
    assert [
        each.submit(question, answer="yes", csrf=each.csrf).status_code for each in (new, bo)
    ] == [403, 403]
    assert new.post("join", name="Ada", sure="yes").status_code == 400
    assert new.post("entries", mode="play", game="Go").status_code == 403
    answer(organiser, "organiser/", "no")
    ada.submit(question, answer="yes")
    assert "You were not let in" in new.text("join?asked=yes")


def test_a_question_cannot_be_swapped_for_one_under_another_name(app, ada, bo, organiser):
    new = knock(app, "Ada")
    shown, cookie = (
        form_with(organiser.page("organiser/"), "Let them in"),
        new.client.get_cookie("hgd-party"),
    )
    new.post("join/cancel")
    new.client.set_cookie("hgd-party", cookie.value)
    new.post("join/again", name="Bo")
    organiser.submit(shown, answer="yes")
    assert new.name.startswith("One moment")


def test_a_namesake_is_helped_to_a_name_of_their_own(app, ada):
    phone = Client(app)
    form = form_with(phone.page(phone.post("join", name="Ada").location), "Join with this name")
    assert "Add something to your name" in phone.submit(form, name="Ada ").text
    phone.submit(form, name="Ada B")
    assert (phone.name, ada.name) == ("Ada B", "Ada")


def test_a_question_goes_when_its_asker_joins_as_someone_else(app, ada, organiser):
    new = knock(app, "Ada")
    new.post("join", name="Ada B", sure="yes")
    assert (new.name, "Let them in" in organiser.text("organiser/")) == ("Ada B", False)


def test_nobody_is_let_in_under_a_name_that_has_gone(app, ada, organiser):
    new = knock(app, "Ada")
    organiser.post("organiser/merge", old="Ada", new="Ada L")
    answer(organiser, "organiser/")
    assert new.name == "Join the party"


def test_a_pasted_link_does_not_bring_private_hours_into_the_room(ada, hgd):
    hgd("log", "play", "Solitaire", "--as", "Host")
    link = hand_ins.link(games=[hand_ins.game(by=["Host"])])
    assert "Only the organiser can add Host" in ada.post("travel", link=link).text
    assert [name for name, *_ in ada.wall()] == ["Ada"]


def test_closing_keeps_out_new_people_only(app, ada, organiser):
    organiser.post("organiser/joining", joining="closed")
    assert Client(app).post("join", name="Zed", sure="yes").status_code == 403
    new = knock(app, "Ada")
    answer(organiser, "organiser/")
    assert new.name == "Ada"
    organiser.post("organiser/joining", joining="open")
    assert Client(app, "Zed").name == "Zed"


def test_a_mistyped_name_is_removed_and_free_again(app, organiser):
    typo = Client(app, "Adda")
    for _ in range(2):
        assert organiser.post("organiser/person/removal?name=Adda").status_code == 303
    assert ("Adda" in organiser.text("organiser/"), typo.name) == (False, "Join the party")
    assert Client(app, "Adda").name == "Adda"


@pytest.mark.parametrize(("fields", "days"), [({}, {DAY}), ({"every_day": "yes"}, set())])
def test_a_removed_player_is_gone_from_the_day_and_keeps_earlier_ones(
    app, ada, bo, organiser, samples, hgd, fields, days
):
    game = ada.share()
    bo.log(at=AT)
    bo.share("Rude", publish="yes")
    bo.post(f"room/{game}/comments", comment="Rude")
    for day in (DAY, today_in(UTC)):
        bo.answer("hours", day)
    hgd("publish", "--party")
    organiser.post("organiser/person/removal?name=Bo", **fields)
    hgd("publish", "--party")
    organiser.party.archive.refresh()
    for path in ("", "wall", "room", f"room/{game}"):
        assert not {"Bo", "Rude"} & {*ada.text(path).split()}, path
    assert {str(each.day) for each in load(samples).catalog.published} == days
    assert bo.post("join", name="Bo", sure="yes").status_code == 400


def test_someone_with_no_phone_can_be_typed_for_until_they_use_their_link(app, organiser):
    organiser.post("organiser/people", name="Gran")
    page = html.fromstring(organiser.post("organiser/link", name="Gran").text)
    assert organiser.get("write?for=Gran").status_code == 200
    Client(app).post(page.get_element_by_id("own-link").text.removeprefix(organiser.party.origin))
    assert organiser.get("write?for=Gran").status_code == 403


def test_merging_a_member_who_rejoined_keeps_their_earlier_hours(app, ada, organiser, samples, hgd):
    ada.log(at=AT)
    ada.answer("hours")
    hgd("publish", "--party")
    before = load(samples).catalog.published
    Client(app, "Ada again").log("Go")
    organiser.post("organiser/merge", old="Ada again", new="Ada")
    hgd("publish", "--party")
    assert load(samples).catalog.published == before != []


def test_a_no_merged_into_a_yes_is_asked_again_with_word_of_both_names(app, ada, bo, organiser):
    for phone, choice in ((ada, "notes"), (bo, "no")):
        phone.log(at=AT, note="Private")
        phone.answer(choice)
    organiser.post("organiser/merge", old="Bo", new="Ada")
    assert "notes that were logged under both. Look at them above, and answer again" in ada.text(
        f"?day={DAY}"
    )
