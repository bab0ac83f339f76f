"""Three phones in three zones hold a day through Caddy, set up as the manual says."""

import os
import re
import socket
import subprocess
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import playwright.sync_api
import pytest
from playwright.sync_api import expect

from bench.crowd import running_party
from browsing import faults_of
from partying import joined, tap
from support import REPOSITORY, eventually, free_port, program

ON_LOOPBACK = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
ZONES = {"Ada": "America/Los_Angeles", "Bo": "Asia/Kolkata", "Cy": "Pacific/Auckland"}


@pytest.fixture
def caddy(tmp_path):
    """Gives the address, the port behind it, and Caddy's log."""
    outside, inside, log = free_port(), str(free_port()), tmp_path / "caddy.log"
    manual = (REPOSITORY / "docs/online.md").read_text()
    recipe = re.search(r"```caddyfile.*?\n(.+?)```", manual, re.DOTALL)[1]
    recipe = recipe.replace("day.example.org", f"https://127.0.0.1:{outside}").replace(
        ":8080", f":{inside}"
    )
    recipe = recipe.replace("{\n", "{\ndefault_bind 127.0.0.1\n" + ON_LOOPBACK, 1)
    (tmp_path / "Caddyfile").write_text(recipe)
    own = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    command = [program("caddy"), "run", "--config", tmp_path / "Caddyfile"]
    with log.open("w") as said, subprocess.Popen(command, env=os.environ | own, stderr=said) as run:
        try:
            eventually(lambda: "certificate obtained" in log.read_text())
            eventually(lambda: socket.create_connection(("127.0.0.1", outside))).close()
            yield f"https://127.0.0.1:{outside}", inside, log
        finally:
            run.kill()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def leads_to(page, start, end):
    """The site may not be built yet, and it gives up on a party that is slow to answer."""
    page.goto(start, wait_until="commit")
    with suppress(playwright.sync_api.TimeoutError):
        page.wait_for_url(end)
    return page.url == end


def share(page, **fields):
    expect(page.locator("form.has-script")).to_be_visible()
    for name, typed in fields.items():
        page.locator(f"[name={name}]").fill(typed)
    tap(page, "Share with the party")
    expect(page.locator("#reply")).to_contain_text("Shared with the party")


def say(page, words, button):
    page.locator("[name=comment]").fill(words)
    page.get_by_label("It may be published with the game").check()
    tap(page, button)
    expect(page.locator("#said")).to_contain_text(words)


def test_from_one_link_to_the_public_site(caddy, group, phone, tmp_path, monkeypatch):
    url, port, log = caddy
    (club := tmp_path / "club").mkdir()
    monkeypatch.chdir(club)
    options = ("--url", url, "--port", port)
    with running_party(*options, "--notify", group.address) as party:
        ada, bo, cy = (
            joined(phone, party, name, zone, ignore_https_errors=True)
            for name, zone in ZONES.items()
        )
        assert {cookie["secure"] for cookie in ada.context.cookies()} == {True}
        follow(ada, "Write a game")
        expect(ada.get_by_text("The group's chat will be told")).to_be_visible()
        ada.get_by_label("It may also be published").check()
        share(ada, title="Kettle Race", rules="Run to the kettle.")
        for page, zone in ((bo, ZONES["Bo"]), (cy, ZONES["Cy"])):
            now = datetime.now(ZoneInfo(zone))
            times = "|".join(f"{now - timedelta(minutes=ago):%H:%M}" for ago in range(3))
            expect(page.locator(".game-card")).to_contain_text(re.compile(times))

        bo.goto(eventually(lambda: group.heard)[0].split()[-1])
        tap(bo, "I played it with others")
        expect(bo.locator("#reply")).to_contain_text("Saved")
        say(bo, "I fell over.", "Send the comment")
        follow(cy, "Reply")
        say(cy, "So did I.", "Send the reply")
        expect(ada.locator("#said")).to_contain_text("So did I.")
        follow(ada, "Revise it")
        share(ada, rules="Walk to the kettle.", note="No running")
        expect(bo.locator("ins")).to_contain_text("Walk")

    assert cy.request.get(party.join).status == 502
    with running_party(*options) as party:
        eventually(lambda: leads_to(cy, f"{url}/write/", f"{party.join}write"))
        share(cy, title="Kept Private", rules="Say nothing.")

        organiser = phone(ignore_https_errors=True)
        organiser.goto(party.organiser)
        expect(organiser.locator("#chat-status")).to_contain_text("Messages so far: 2")
        assert faults_of(organiser) == []
        follow(organiser, "See what will be published")
        with organiser.expect_navigation(timeout=180_000):
            organiser.get_by_role("button", name="Publish", exact=True).click(no_wait_after=True)

        code, stranger = party.join.split("/")[-2], phone(ignore_https_errors=True)
        stranger.goto(f"{url}/games/kettle-race/")
        for words in ("Walk to the kettle.", "I fell over.", "So did I."):
            expect(stranger.locator("article").first).to_contain_text(words)
        assert stranger.request.get(f"{url}/games/kept-private/").status == 404
        stranger.goto(f"{url}/write/")
        expect(stranger.get_by_label("Title")).to_be_visible()
        assert code not in stranger.url + stranger.content() + log.read_text()
    assert [each.splitlines()[0] for each in group.heard] == [
        "New game: “Kettle Race” by Ada",
        "New game: “Kept Private” by Cy",
    ]
