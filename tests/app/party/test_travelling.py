"""Bring my day, Take it home, and a friend's link."""

import io
import json
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from browsing import faults_of
from hgd.party.app import create_app
from hgd.party.room.games import GameStore
from hgd.party.server.live_archive import LiveArchive
from hgd_schemas.times import parse_zone
from partying import Client, new_app
from support import FIXTURES, free_port
from visiting import DAY, finished, log, open_backup, says, tap

FRIENDS_LINK = (FIXTURES / "phone-f9ef182/link.txt").read_text()  # Spoons, by Bo


@pytest.fixture
def app(samples, tmp_path):
    return new_app(samples, tmp_path)


def shared_games(phone):
    return [
        (game.title, game.by, game.may_be_published) for game in GameStore(phone.party.store).all()
    ]


def test_a_day_goes_by_link_with_the_chosen_games_and_comes_home_by_file(visit, app):
    page, ada = finished(visit("write/")), Client(app, "Ada")
    tap(page, "Write another game")
    tap(finished(page, title="Private", rules="Secret rules."), "← My day")
    log(page, "Go", note="Close.")
    page.get_by_text("Bring my day to a party").click()
    page.get_by_label("Share Kettle Race").check()
    tap(page, "Copy it as a link")
    link = page.get_by_label("My day as a link").input_value()
    assert "That is <bdi>Ada</bdi>" in (bo := Client(app, "Bo")).post("travel", link=link).text
    assert "Added or updated 3 hours and 1 game." in ada.post("travel", link=link).text
    assert "nothing new" in ada.post("travel", link=link).text
    assert "someone else" in bo.post("travel", link=link, is_mine="yes").text
    assert shared_games(ada) == [("Kettle Race", ("Ada",), False)]
    assert "Secret rules" not in "".join(ada.party.store.db.conn.iterdump())

    ada.log("Nim", at=f"{DAY}T08:00:00+00:00")
    for news in ("Added or updated 1 hour.", "No new hours or games."):
        open_backup(page, ada.get("travel/my-day.txt").text)
        says(page, news)
    expect(page.locator(".deed")).to_have_count(4)


def test_a_whole_backup_brings_only_its_persons_hours_and_offers_their_games(app):
    ada = Client(app, "Ada")
    ada.share(), ada.log("Go")
    day = json.loads(ada.get("travel/my-day.txt").text.replace('"id":"', '"id":"00'))
    for record in day["records"]["person"]:
        record["id"] = day["owner"]
    day["records"]["entry"][0]["owner"] = "somebody else"
    reply = ada.post("travel", file=(io.BytesIO(json.dumps(day).encode("utf-16")), "backup.txt"))
    assert "Added or updated 1 hour." in reply.text
    assert ("with the party" in reply.text, len(shared_games(ada))) == (True, 1)


def test_an_hour_whose_day_is_damaged_is_not_passed_over_in_silence(app):
    ada = Client(app, "Ada")
    ada.log("Go")
    day = json.loads(ada.get("travel/my-day.txt").text)
    day["records"]["entry"][0]["edits"][0]["set"]["day"] = "11 May 2024"
    assert "This day is damaged" in ada.post("travel", link=json.dumps(day)).text


def test_a_friends_game_stays_theirs_and_nobody_here_can_be_spoken_for(app):
    ada = Client(app, "Ada")
    assert "1 game" in ada.post("travel", link=f"Try this!\n{FRIENDS_LINK}").text
    assert "nothing new" in ada.post("travel", link=FRIENDS_LINK).text
    assert shared_games(ada) == [("Spoons", ("Bo",), False)]
    assert "Someone else has" in Client(app, "Cy").post("travel", link=FRIENDS_LINK).text


@pytest.mark.parametrize(
    "given", ["", "Hello", '{"hourly_game_day": "hand-in"}', FRIENDS_LINK[:-20], FRIENDS_LINK]
)
def test_anything_else_is_refused_and_changes_nothing(app, given):
    ada, _ = Client(app, "Ada"), Client(app, "Bo")
    assert (ada.post("travel", link=given).status_code, shared_games(ada)) == (400, [])


def test_at_one_address_each_is_one_tap_and_write_and_log_lead_to_the_party(
    phone, own_club, tmp_path
):
    site = f"http://127.0.0.1:{(port := free_port())}"
    app = create_app(
        tmp_path / "hours.db",
        LiveArchive(own_club),
        origin=site,
        zone=parse_zone("UTC"),
        is_online=True,
    )
    app.extensions["site"].update()
    server = make_server("127.0.0.1", port, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    party, page = f"{site}/{app.extensions['party'].code}/", phone()
    page.goto(f"{site}/log/")
    log(page, "Go")
    page.goto(party)
    page.get_by_label("Your name").fill("Ada")
    tap(page, "Join", within="main")
    expect(page.locator("h1")).to_have_text("Ada")

    page.goto(f"{site}/log/")
    tap(page, "Bring my day")
    says(page, "Added or updated 1 hour.")
    assert faults_of(page) == []
    for _ in range(2):
        play = "import('/assets/js/app/day/log-play.js').then((it) => it.logPlay({game: 'suwena'}))"
        assert page.evaluate(play)["isLogged"]
    for address, there in {"write/": "write", "log/": ""}.items():
        page.goto(f"{site}/{address}")
        expect(page).to_have_url(party + there)
    page.goto(f"{party}day")
    tap(page, "Take it home", within="main")
    says(page, "Added or updated 1 hour.")
    expect(page.locator(".deed")).to_have_count(2)
    server.shutdown()
