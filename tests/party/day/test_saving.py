"""Each hour is saved exactly once, or plainly refused."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from lxml import html

from hgd.party.day.sends import MAX_ENTRIES_A_DAY
from hgd.party.server import serving
from hgd_schemas.times import parse_zone
from partying import DAY, Client, new_app
from support import entry


def at(hour):
    return f"{DAY}T{hour:02}:00+00:00"


def kept(phone):
    return sorted((e.person, e.game, e.at.hour, e.note) for e in phone.party.store.entries())


def edit_form(phone, entry_id):
    return phone.page(f"entries/{entry_id}").find(".//form")


def test_a_resend_is_the_same_entry_as_last_sent(ada):
    first = ada.log("Goo", nonce="n", at=at(9), attempt=1)
    assert ada.log("Go", nonce="n", at=at(10), attempt=3) == first
    ada.log("Overtaken", nonce="n", at=at(11), attempt=2)
    assert kept(ada) == [("Ada", "Go", 10, "")]


def test_a_resend_neither_revives_nor_overwrites(ada):
    entry_id = ada.log("Go", nonce="n", at=at(9))
    ada.post(f"entries/{entry_id}/delete")
    ada.log("Go", nonce="n", at=at(9), note="Resent")
    assert kept(ada) == []
    ada.post(f"entries/{entry_id}/restore")
    assert kept(ada) == [("Ada", "Go", 9, "Resent")]
    ada.post(f"entries/{entry_id}", mode="play", game="Go", note="Edited")
    ada.log("Go", nonce="n", at=at(9), note="Resent")
    assert ada.post("entries", mode="play", game="Tag", nonce="n").status_code == 409
    assert kept(ada) == [("Ada", "Go", 9, "Edited")]


@pytest.mark.parametrize("meanwhile", ["", "/delete"])
def test_a_stale_edit_shows_both_and_can_then_be_saved(ada, meanwhile):
    entry_id = ada.log("Go", at=at(9))
    stale = edit_form(ada, entry_id)
    ada.post(f"entries/{entry_id}{meanwhile}", mode="play", game="Go", note="Newer")
    before, reply = kept(ada), ada.submit(stale, mode="play", game="Go", note="Mine")
    assert (reply.status_code, kept(ada)) == (409, before)
    assert ("was deleted" if meanwhile else "“Newer”") in reply.text
    again = html.fromstring(reply.text).find(".//form")
    ada.post(again.action, **dict(again.form_values()))
    assert kept(ada) == [("Ada", "Go", 9, "Mine")]


def test_a_declined_offer_stays_declined_under_a_new_name_but_can_be_taken(app, ada, hgd):
    bo = Client(app, "Bo")
    ada.log("Go", with_="Bo")
    declined = bo.submit(bo.offers()[0], decline="yes")
    assert (
        "Log it after all" in bo.page(declined.location).get_element_by_id("reply").text_content()
    )
    hgd("rename", "Bo", "Bob")
    assert bo.offers() == []
    bo.submit(bo.page("day").xpath("//details/form[contains(@action, 'offers')]")[0])
    assert [person for person, *_ in kept(bo)] == ["Ada", "Bob"]


def test_companions_who_each_log_a_play_share_its_corrections(app, ada):
    bo = Client(app, "Bo")
    bo.log("Go", at=at(9), note="His")
    hers = ada.log("Go", at=f"{DAY}T09:30Z", with_="Bo")
    [offer] = bo.offers(DAY)
    assert "You logged Go as played alone" in offer.text_content()
    bo.submit(offer)
    assert bo.offers(DAY) == []
    assert bo.page(f"?day={DAY}").get_element_by_id("total-player").text == "2"
    ada.post(f"entries/{hers}", mode="play", game="Tag", with_="Bo")
    [offer] = bo.offers(DAY)
    assert all("saved=" in bo.submit(offer).location for _ in range(2))
    assert kept(bo) == [("Ada", "Tag", 9, ""), ("Bo", "Tag", 9, "His")]


def test_another_days_page_asks_for_the_hour_and_says_which_day_it_is(ada):
    page = ada.page(f"?day={DAY}")
    assert "11 May 2024, not today" in page.get_element_by_id("other-day").text_content()
    assert [option.text for option in page.xpath("//select[@name='at']/*")][:2] == [
        "Choose an hour",
        "04:00, Sun 12 May",
    ]
    assert "day=" not in ada.post("entries", mode="play", game="Go").location
    reply = ada.post("entries", mode="play", game="Go", at=at(9))
    assert "Saved: Go, at 09:00 on 11 May 2024" in ada.text(reply.location)


def test_a_far_off_player_can_choose_an_hour_before_five_at_an_event(samples, tmp_path):
    zones = (f"Etc/GMT{offset:+}" for offset in range(-14, 13))
    zone = next(name for name in zones if datetime.now(parse_zone(name)).hour == 2)
    event = datetime.now(parse_zone(zone)).date()
    ada = Client(new_app(samples, tmp_path, event=event), "Ada")
    ada.post("zone", zone=zone)
    ada.log(at=ada.page().xpath("//option[starts-with(., '01:00')]/@value")[0])
    assert [(each.day, each.at.hour) for each in ada.party.store.entries()] == [(event, 1)]


def test_a_resend_is_logged_when_it_was_first_tried(ada):
    ada.log(waited=3600)
    late_by = datetime.now(UTC) - ada.party.store.entries()[0].at
    assert timedelta(hours=1) <= late_by < timedelta(hours=1, minutes=5)


def test_a_deleted_hour_can_be_brought_back_later(ada):
    ada.post(f"entries/{ada.log('Go', at=at(9))}/delete")
    ada.submit(ada.page(f"day?day={DAY}").find(".//*[@id='deleted']/form"))
    assert kept(ada) == [("Ada", "Go", 9, "")]


def test_a_plain_form_sent_twice_is_one_hour_and_used_again_is_another(ada):
    [form] = ada.page().xpath("//form[.//*[@name='game']]")
    for game, hour in (("Hearts", 9), ("Hearts", 9), ("Poker", 10), ("Hearts", 9)):
        ada.submit(form, mode="play", game=game, at=at(hour))
    assert kept(ada) == [("Ada", "Hearts", 9, ""), ("Ada", "Poker", 10, "")]


def test_restoring_does_not_pass_the_days_limit(ada):
    ada.party.store.save([entry(id=str(n)) for n in range(MAX_ENTRIES_A_DAY)], "logging")
    ada.post("entries/0/delete")
    ada.log(at="2012-02-01T10:00Z")
    assert "up to 200 entries" in ada.post("entries/0/restore").text


def test_while_another_program_writes_saves_are_refused_and_reading_goes_on(ada, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hours.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        replies = [ada.post("entries", mode="play", game="Go", note="Kept") for _ in range(2)]
        assert ada.name == "Ada"
    assert all(each.status_code == 503 and ">Kept<" in each.text for each in replies)
    assert ada.log()


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_save_is_refused_once_the_database_has_gone(ada, tmp_path, is_replaced):
    (tmp_path / "hours.db").rename(tmp_path / "moved.db")
    if is_replaced:
        (tmp_path / "hours.db").touch()
    reply = ada.post("entries", mode="play", game="Go")
    assert (reply.status_code, "moved or deleted" in reply.text) == (503, True)


def test_connections_stay_within_the_files_that_may_be_open(monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (256, 256))
    assert serving.connection_limit() < 128
    monkeypatch.setattr("sys.platform", "win32")
    assert serving.connection_limit() < 512
