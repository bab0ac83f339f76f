"""`hgd party` as a real process, with real phones and a crowd."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from playwright.sync_api import expect

from bench.crowd import Phone, running_party
from browsing import faults_of
from support import HGD


def joined(phone, party, name, zone):
    page = phone(timezone_id=zone)
    page.goto(party.join)
    expect(page.get_by_label("Your time zone")).to_have_value(re.compile("/"))
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.locator("h1")).to_have_text(name)
    return page


def test_two_players_in_different_zones_share_a_play(samples, phone, hgd):
    with running_party() as party:
        assert party.join.startswith("http://127.0.0.1:")
        wall = phone(viewport={"width": 1920, "height": 1080})
        wall.clock.install()
        wall.goto(party.wall)
        bo = joined(phone, party, "Bo", "America/Los_Angeles")
        ada = joined(phone, party, "Ada", "Asia/Kathmandu")

        ada.locator(".picks button").first.click()
        ada.get_by_label("Bo", exact=True).check()
        ada.get_by_role("button", name="Log it").dblclick()
        expect(ada.locator("#reply")).to_contain_text("1 × 2 with others = 2")
        bo.reload()
        assert faults_of(bo) == faults_of(ada) == []
        bo.get_by_role("button", name="Log it for me").click()
        expect(bo.locator("#total-player")).to_have_text("2")

        wall.clock.run_for(10_000)
        expect(wall.locator(".hour-grid .deed")).to_have_count(2)
        expect(wall.locator("svg.qr")).to_be_visible()

        ada.get_by_role("link", name="Add a note").click()
        ada.get_by_label("How did it go?").fill("Close!")
        ada.get_by_role("button", name="Save").click()
        expect(ada.locator(".timeline q")).to_have_text("Close!")
    offsets = {row["person"]: row["time"][-6:] for row in hgd.json("export")}
    assert offsets["Ada"] == "+05:45"
    assert offsets["Bo"] in ("-07:00", "-08:00")


def test_a_failed_send_keeps_what_was_typed(phone, hgd):
    with running_party() as party:
        ada = joined(phone, party, "Ada", "Europe/Helsinki")
        ada.get_by_label("Which game?").fill("Go")
        ada.get_by_label("How did it go?").fill("A long story")
        ada.context.set_offline(True)
        ada.get_by_role("button", name="Log it").click()
        expect(ada.get_by_role("alert")).to_contain_text("Not saved")
        expect(ada.get_by_label("How did it go?")).to_have_value("A long story")
        ada.context.set_offline(False)
        ada.get_by_role("button", name="Log it").click()
        expect(ada.locator("#reply")).to_contain_text("Saved: Go")
    assert [row["note"] for row in hgd.json("export")] == ["A long story"]


def stored(hgd):
    return sorted(row["game"] for row in hgd.json("export"))


def test_fifty_phones_beside_the_command_line_lose_and_double_nothing(hgd):
    def use_phone(player):
        guest, games = Phone(party.join, f"Player {player}"), [f"{player}-{n}" for n in range(20)]
        for game in (*games, games[0]):
            guest.log(game)
        return games

    def use_keyboard():
        for n in range(5):
            subprocess.run([*HGD, "log", "play", f"typed-{n}", "--as", "Ada"], check=True)
            yield f"typed-{n}"

    with running_party() as party, ThreadPoolExecutor(51) as pool:
        typed = pool.submit(list, use_keyboard())
        sent = [game for games in pool.map(use_phone, range(50)) for game in games]
        assert sorted(sent + typed.result()) == stored(hgd)


def test_what_was_acknowledged_survives_a_kill(hgd):
    acknowledged = []

    def keep_logging(player):
        with suppress(OSError, HTTPException):
            guest = Phone(party.join, f"Player {player}")
            for n in range(100):
                guest.log(f"{player}-{n}")
                acknowledged.append(f"{player}-{n}")
                if len(acknowledged) >= 100:
                    party.process.kill()

    with running_party() as party, ThreadPoolExecutor(10) as pool:
        list(pool.map(keep_logging, range(10)))
    with running_party() as party:
        Phone(party.join, "Latecomer").log("after")
    assert 100 <= len(acknowledged) < 1000
    assert {*acknowledged, "after"} <= set(stored(hgd))
