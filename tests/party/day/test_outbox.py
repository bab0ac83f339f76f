"""Whatever a phone says is saved or waiting ends up stored exactly once."""

import random
import sqlite3
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from bench.crowd import Phone
from browsing import faults_of
from hand_ins import photo
from partying import fill, joined, lose_the_reply, tap

TROUBLES = ("none", "request lost", "reply lost", "repeated", "slow", "much later", "bad gateway")
SAY_WHEN_BUSY = """new MutationObserver(() => console.log("busy"))
    .observe(document, { subtree: true, attributeFilter: ["aria-busy"] })"""


class BadNetwork(BaseHTTPRequestHandler):
    """A proxy, whose server chooses what goes wrong with each POST."""

    def do_GET(self):
        self.answer(*self.forward(None))

    def do_POST(self):
        body, trouble = self.rfile.read(int(self.headers["Content-Length"])), self.server.choose()
        if trouble == "much later":
            self.server.held.append(lambda: self.forward(body))
        if trouble in ("request lost", "much later"):
            return
        reply = self.forward(body)
        if trouble == "repeated":
            reply = self.forward(body)
        time.sleep(0.7 * (trouble == "slow"))
        if trouble != "reply lost":
            self.answer(*((502, [], b"Bad gateway") if trouble == "bad gateway" else reply))

    def forward(self, body):
        with closing(HTTPConnection(self.server.party)) as party:
            party.request(self.command, self.path, body, dict(self.headers))
            reply = party.getresponse()
            headers = [each for each in reply.getheaders() if each[0] != "Transfer-Encoding"]
            return reply.status, headers, reply.read()

    def answer(self, status, headers, body):
        with suppress(ConnectionError):  # the page was reloaded
            self.send_response_only(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture
def network(party):
    with ThreadingHTTPServer(("127.0.0.1", 0), BadNetwork) as proxy:
        proxy.party, proxy.held, proxy.choose = urlsplit(party.join).netloc, [], lambda: "none"
        proxy.join = party.join.replace(proxy.party, f"127.0.0.1:{proxy.server_port}")
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        yield proxy
        proxy.shutdown()


def stored(folder, sql):
    with closing(sqlite3.connect(folder / "hours.db")) as db:
        return sorted(row[0] for row in db.execute(sql))


def write(page, title, rules="Run."):
    expect(page.locator("form.has-script")).to_be_visible()
    page.get_by_label("Title", exact=True).last.fill(title)
    page.locator("#editor-rules").fill(rules)


def log_a_play(page, words):
    fill(page, words)
    tap(page, "Log it")


def share_a_game(page, words):
    write(page, words)
    picture = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    page.locator("[data-part=photo-picker]").set_input_files(picture)
    expect(page.locator(".photos img")).to_have_count(1)
    tap(page, "Share with the party")


def comment(page, words):
    page.get_by_label("How did it play?").fill(words)
    tap(page, "Send the comment")


@pytest.mark.parametrize("seed", [1, 2])
def test_three_phones_on_a_bad_network(party, network, phone, tmp_path, seed):
    Phone(party.join, "Host").share("thehosts", "Sit.")
    phones = [joined(phone, network, name) for name in ("Ada", "Bo", "Cy")]
    for page in phones:
        page.add_init_script(SAY_WHEN_BUSY)
        page.reload()
    chance, weather = random.Random(seed), random.Random(seed)
    network.choose = lambda: weather.choice(TROUBLES)
    places = {log_a_play: "", share_a_game: "write", comment: "room/thehosts"}
    told = {act: [] for act in places}
    for n in range(18):
        page, act = chance.choice(phones), chance.choice([*places])
        if page.url != network.join + places[act] or chance.random() < 0.3:
            page.goto(network.join + places[act])
        with page.expect_console_message(lambda message: message.text == "busy"):
            act(page, words := f"Thing {n:02}")
        told[act].append(words)
        if chance.random() < 0.3:  # while it is on its way
            page.wait_for_timeout(100)
            with suppress(Error):  # it may have been saved, and be leaving already
                page.reload()
        expect(page.locator("[aria-busy]")).to_have_count(0)

    network.choose = lambda: "none"
    for page in phones:
        page.goto(network.join)
        expect(page.locator("#outbox :is(.waiting, .bad)")).to_have_count(0)
    assert network.held
    for arrive in network.held:
        arrive()
    hours = "SELECT game FROM entries WHERE game LIKE 'Thing%' AND mode = '{}'"
    versions = "SELECT json_extract(details, '$.title') FROM game_versions WHERE game != 'thehosts'"
    assert stored(tmp_path, hours.format("play")) == told[log_a_play]
    assert stored(tmp_path, hours.format("design")) == told[share_a_game]
    assert stored(tmp_path, versions) == told[share_a_game]
    assert len(set(stored(tmp_path, "SELECT game FROM pictures"))) == len(told[share_a_game])
    assert stored(tmp_path, "SELECT text FROM comments") == told[comment]


def test_a_send_is_shown_as_waiting_and_goes_by_itself(party, phone, hgd):
    ada = joined(phone, party, "Ada")
    ada.route("**/entries", lose_the_reply)
    log_a_play(ada, "Hearts")
    expect(ada.locator("#outbox")).to_contain_text("Waiting to send: your hour Hearts")
    expect(ada.get_by_label("Which game?")).to_have_value("")
    ada.reload()
    log_a_play(ada, "Poker")
    expect(ada.locator("#outbox .waiting")).to_have_count(2)
    assert faults_of(ada) == []
    ada.unroute_all(behavior="wait")
    expect(ada.locator("#outbox .good")).to_have_count(2)
    assert sorted(row["game"] for row in hgd.json("export")) == ["Hearts", "Poker"]


def test_a_send_that_is_refused_later_keeps_its_text_and_can_be_put_right(party, phone):
    Phone(party.join, "Host").share("thehosts", "Sit.")
    ada = joined(phone, party, "Ada")
    ada.goto(party.join + "room/thehosts")
    ada.route("**/comments", lambda route: route.abort(), times=1)
    comment(ada, "   ")
    expect(ada.locator("#outbox .bad")).to_contain_text("Write a few words first.")
    ada.reload()
    ada.get_by_text("Put it right").click()
    ada.locator("#outbox textarea").fill("Good fun")
    tap(ada, "Send it again")
    expect(ada.locator("#said .said")).to_have_text(["Good fun"])


def test_a_lent_phone_does_not_send_its_owners_hour_as_the_borrower(party, phone, hgd):
    ada, bo = joined(phone, party, "Ada"), joined(phone, party, "Bo")
    ada.context.route("**/entries", lambda route: route.abort())
    log_a_play(ada, "Hers")
    expect(ada.locator("#outbox .waiting")).to_be_visible()
    bo.goto(party.join + "day")
    lent = ada.context.new_page()
    lent.goto(bo.locator("#own-link").get_attribute("href"))
    tap(lent, "Continue as Bo")
    expect(lent.locator("h1")).to_have_text("Bo")
    ada.context.unroute_all(behavior="wait")
    expect(ada.locator("#outbox")).to_contain_text("no longer signed in")
    tap(lent, "Hand it back")
    expect(ada.locator("#outbox .waiting")).to_have_count(0)
    assert [(row["person"], row["game"]) for row in hgd.json("export")] == [("Ada", "Hers")]


def test_a_phone_that_stores_nothing_keeps_the_text_in_its_form(party, phone, hgd):
    def old_phone(**options):
        page = phone(**options)
        page.add_init_script("""delete AbortSignal.timeout;
            Storage.prototype.setItem = () => { throw new DOMException("Full") };""")
        return page

    ada = joined(old_phone, party, "Ada")
    ada.route("**/entries", lose_the_reply, times=1)
    log_a_play(ada, "Hearts")
    expect(ada.get_by_role("alert")).to_contain_text("May not have been saved")
    tap(ada, "Log it")
    expect(ada.locator("#reply")).to_contain_text("Saved: Hearts")
    assert len(hgd.json("export")) == 1


def test_adding_an_hours_rules_leaves_another_draft_alone(party, phone):
    ada = joined(phone, party, "Ada")
    ada.goto(party.join + "write")
    write(ada, "Another draft")
    ada.goto(party.join)
    fill(ada, "On paper")
    ada.get_by_label("I designed").check()
    tap(ada, "Log it")
    ada.get_by_role("link", name="Add its rules").click()
    expect(ada.locator("form.has-script [name=title]")).to_have_value("On paper")
    ada.goto(party.join + "write")
    expect(ada.locator("form.has-script [name=title]")).to_have_value("Another draft")


def test_abandoned_forms_do_not_come_back_as_something_else(party, phone):
    ada = joined(phone, party, "Ada")
    log_a_play(ada, "Go")
    ada.get_by_role("link", name="Add a note").click()
    fill(ada, "Abandoned")
    ada.goto(ada.url)
    expect(ada.get_by_label("Which game?")).to_have_value("Go")
    ada.goto(party.join + "day")
    fill(ada, "Half typed")
    ada.get_by_label("When?").select_option(index=1)
    ada.goto(party.join)
    expect(ada.get_by_label("Which game?")).to_have_value("Half typed")
    expect(ada.get_by_label("When?")).to_have_value("")
