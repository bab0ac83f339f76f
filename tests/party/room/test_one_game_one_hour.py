"""A game keeps its hour, its designers and its own copy, whatever anything is later called."""

import io

import pytest

from hand_ins import photo
from hgd.archive.loading import load
from hgd.party.room.games import GameStore
from partying import DAY, Client


def hours(phone):
    return sorted((e.person, e.mode, e.game) for e in phone.party.store.entries())


def editor(phone, path="write"):
    return phone.page(path).xpath("//form[@class='editor']")[0]


def add_its_rules(phone):
    return editor(phone, phone.page("day").xpath("//a[.='Add its rules']/@href")[0])


def send(phone, form, **fields):
    """As a browser with no scripts would. Returns where it led."""
    return phone.post(form.action, **dict(form.form_values()) | fields).location


def may_be_published(phone, game):
    return GameStore(phone.party.store).get(game).may_be_published


@pytest.fixture
def publish(ada, hgd):
    def run():
        hgd("publish", "--party")
        ada.party.archive.refresh()

    return run


def test_rules_added_under_a_new_title_keep_the_hour_and_its_plays(ada, bo):
    ada.log("Working title", mode="design")
    bo.log("working title")
    form = add_its_rules(ada)
    for _ in range(2):
        address = send(ada, form, title="Kettle Race", rules="Run.")
    assert hours(ada) == [("Ada", "design", "Kettle Race"), ("Bo", "play", "Kettle Race")]
    assert "1 play" in bo.text(address)


def test_a_title_alone_keeps_its_details_for_when_its_rules_are_added(ada, bo, samples, publish):
    form = editor(ada)
    [tick] = form.xpath(".//label[span='Bo']/input/@name")
    send(ada, form, title="Paper", summary="Short", publish="yes", **{tick: "yes"})
    address = send(ada, add_its_rules(ada), rules="Fold it.")
    bo.post(address.split("?")[0] + "/publishing", publish="yes")
    publish()
    game = load(samples).catalog.games["paper"]
    assert (game.summary, game.designers) == ("Short", ("Ada", "Bo"))


def test_a_fresh_game_with_that_title_has_its_details_and_keeps_its_hour(ada, bo):
    form = editor(ada)
    [tick] = form.xpath(".//label[span='Bo']/input/@name")
    send(ada, form, title="Paper", summary="Short", minutes="5", publish="yes", **{tick: "yes"})
    abandoned = add_its_rules(ada)
    send(ada, editor(ada), title="paper", rules="Fold it.", minutes="10")
    [game] = GameStore(ada.party.store).all()
    assert (game.details.summary, game.details.minutes) == ("Short", 10)
    assert game.unanswered == ("Ada", "Bo")
    send(ada, abandoned, title="Stone", rules="Throw it.")
    assert hours(ada) == [("Ada", "design", "Stone"), ("Ada", "design", "paper")]


@pytest.mark.parametrize("rules", ["", "Run."])
def test_a_plain_form_that_is_used_again_is_another_game(ada, rules):
    form = editor(ada)
    for title, text in (("First", rules), ("Second", "Sit."), ("First", rules), ("Second", "Sit.")):
        send(ada, form, title=title, rules=text)
    assert hours(ada) == [("Ada", "design", "First"), ("Ada", "design", "Second")]


def test_correcting_a_design_hours_title_retitles_its_game(ada, bo):
    game = ada.share("Ketle Race", co_designers="Bo")
    [hour] = ada.party.store.entries()
    ada.submit(ada.page(f"entries/{hour.id}").find(".//form"), mode="design", game="Kettle Race")
    assert [(e.game, e.game_id) for e in ada.party.store.entries()] == [("Kettle Race", game)]
    assert "Kettle Race Ada, Bo" in bo.text(f"room/{game}")


def test_a_revision_with_only_a_note_keeps_it_once(ada, bo):
    game = ada.share()
    for _ in range(2):
        ada.share(id=game, version=1, note="Best with four")
    assert "Version 2: Best with four" in bo.text(f"room/{game}")


def test_a_co_designer_who_is_added_later_has_played_their_own_game(ada, bo):
    bo.play(game := ada.share())
    for version, (others, points) in enumerate([("Bo", "0.5"), ("", "1")], 1):
        ada.share(id=game, version=version, co_designers=others)
        assert bo.page("day").get_element_by_id("total-player").text == points


def test_a_co_designer_is_told_that_their_hour_is_logged(ada, bo):
    game = ada.share(co_designers="Bo")
    [form] = bo.page(f"room/{game}").xpath("//form[button='Log my hour of designing it']")
    assert "Saved: you designed it" in bo.text(bo.submit(form).location)


def test_each_co_designer_is_asked_or_their_writer_says_that_they_agreed(ada, bo):
    game = ada.share(co_designers="Bo and Zed", publish="yes")
    bo.post(f"room/{game}/publishing", publish="yes")
    assert not may_be_published(ada, game)
    ada.post(f"room/{game}/publishing", agreed="yes")
    assert may_be_published(ada, game)
    ada.share(id=game, version=1, co_designers="Bo, Zed, Yan")
    assert not may_be_published(ada, game)


@pytest.mark.parametrize("how", ["respelled", "joins"])
def test_a_player_who_comes_to_have_a_co_designers_name_is_asked(app, ada, hgd, how):
    sara = Client(app, "Sara")
    game = ada.share(co_designers="Sarah", publish="yes", agreed="yes")
    if how == "respelled":
        hgd("rename", "Sara", "Sarah")
    else:
        sara = Client(app, "Sarah")
    assert not may_be_published(ada, game)
    sara.post(f"room/{game}/publishing", publish="yes")
    assert may_be_published(ada, game)


@pytest.mark.parametrize("has_answered", [False, True])
@pytest.mark.parametrize("undoing", [["undo"], ["rename", "Sarah", "Sara"]])
def test_undoing_a_respelling_parts_the_player_from_that_game(app, ada, hgd, undoing, has_answered):
    sara = Client(app, "Sara")
    sara.play(game := ada.share(co_designers="Sarah", publish="yes", agreed="yes"))
    hgd("rename", "Sara", "Sarah")
    if has_answered:
        sara.post(f"room/{game}/publishing", publish="yes")
    hgd(*undoing)
    assert GameStore(ada.party.store).get(game).by == ("Ada", "Sarah")
    assert may_be_published(ada, game) != has_answered
    assert sara.post(f"room/{game}/withdrawal").status_code == 403
    assert sara.page("day").get_element_by_id("total-player").text == "1"


def test_respelling_a_newcomer_leaves_an_earlier_events_game_alone(app, ada, organiser):
    game = ada.share(co_designers="Sarah", publish="yes", agreed="yes", at=f"{DAY}T10:00Z")
    Client(app, "Sara")
    organiser.post("organiser/merge", old="Sara", new="Sarah")
    assert may_be_published(ada, game)


def test_a_members_former_name_does_not_credit_them_unasked(ada, bo, samples, hgd):
    bo.share("His", publish="yes")
    hgd("publish", "--party")
    hgd("rename", "Bo", "Bo K")
    ada.share(co_designers="Bo", publish="yes", agreed="yes")
    assert "choose Bo K" in " ".join(hgd("publish", "--party", code=1).output.split())
    assert "kettle-race" not in load(samples).games


def test_the_room_reads_its_own_copy_of_a_published_game(ada, bo, hgd, publish):
    game = ada.share(publish="yes")
    bo.play(game)
    publish()
    ada.share("Kettle Walk", "Walk.", id=game, version=1)
    hgd("rename", "Ada", "Adah")
    [link] = bo.page("day").xpath("//*[@class='what']/a")
    assert (link.text, "Walk." in bo.text(link.get("href"))) == ("Kettle Walk", True)
    assert set(bo.page("boards").xpath("//tbody//th//text()")) == {"Adah", "Bo"}


def test_what_is_taken_back_is_no_longer_served_though_it_was_published(ada, bo, publish):
    game = ada.share(publish="yes", photos=(io.BytesIO(photo()), "photo-1.jpg"))
    publish()
    ada.share(id=game, version=1)
    for folder in (f"room/{game}", "rules/kettle-race"):
        assert bo.get(f"{folder}/photo-1.jpg", follow_redirects=True).status_code == 404
    assert "Kettle Race" in bo.get("games.json").text
    ada.post(f"room/{game}/withdrawal")
    assert bo.get("rules/kettle-race", follow_redirects=True).status_code == 410
    assert "Kettle Race" not in bo.get("games.json").text + bo.text("day")
