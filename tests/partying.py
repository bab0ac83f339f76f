"""Phones at a party: without a browser, and in one."""

import json
import re
import shutil
from datetime import UTC, timedelta

from lxml import html
from playwright.sync_api import expect

from hgd.party.app import create_app
from hgd.party.server.live_archive import LiveArchive
from hgd_tracker.entries import new_id
from support import FIXTURES

DAY = "2024-05-11"


def new_app(root, folder, **options):
    origin = "http://127.0.0.1:8080"
    return create_app(folder / "hours.db", LiveArchive(root), origin=origin, zone=UTC, **options)


class Client:
    """A phone with no JavaScript. With a name, it joins."""

    def __init__(self, app, name=None, cookie=None):
        self.party = app.extensions["party"]
        self.client, self.base = app.test_client(), f"/{self.party.code}/"
        if cookie:
            self.client.set_cookie("hgd-party", cookie)
        self.csrf = self.page("join").xpath("//*[@name='csrf']/@value")[0]
        if name:
            assert self.post("join", name=name, zone="UTC", sure="yes").status_code == 303

    def wall(self, query=""):
        """Each row of the wall, as its name and its points."""
        rows = self.page(f"wall{query}").xpath("//*[@id='boards']//tbody/tr")
        return [tuple(cell.text_content() for cell in row) for row in rows]

    def as_organiser(self):
        self.get(f"organiser/key/{self.party.organiser_key}")
        return self

    def get(self, path="", **options):
        return self.client.get(self.base + path.removeprefix(self.base), **options)

    def post(self, path, **fields):
        data = {"csrf": self.csrf} | {key.rstrip("_"): value for key, value in fields.items()}
        return self.client.post(self.base + path.removeprefix(self.base), data=data)

    def page(self, path=""):
        return html.fromstring(self.get(path, follow_redirects=True).text)

    def text(self, path=""):
        return " ".join(self.page(path).text_content().split())

    def submit(self, form, **fields):
        """Send a form from one of the pages, with its hidden fields."""
        hidden = {each.name: each.value for each in form.xpath(".//input[@type='hidden']")}
        return self.post(form.action, **hidden | fields)

    def log(self, game="suwena", **fields):
        reply = self.post("entries", **{"mode": "play", "game": game, "nonce": new_id()} | fields)
        return re.search(r"saved=(\w+)", reply.location)[1]

    def share(self, title="Kettle Race", rules="Run to the kettle.", path="write", **fields):
        """Returns the game's id."""
        fields = {"id": new_id(), "title": title, "rules": rules} | fields
        reply = self.post(path, **fields)
        assert reply.status_code == 303, reply.text
        return fields["id"]

    def play(self, game_id, **fields):
        return self.log(game_id=game_id, **fields)

    def answer(self, choice, day=DAY):
        assert self.post(f"publishing?day={day}", publish=choice).status_code == 303

    def offers(self, day=None):
        return self.page(f"live?day={day}" if day else "live").xpath("//*[@id='offers']/form")

    @property
    def name(self):
        return self.page().find(".//h1").text


def joined(phone, party, name, zone="UTC", **options):
    page = phone(timezone_id=zone, **options)
    page.goto(party.join)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.locator("h1")).to_have_text(name)
    return page


def fill(page, game, note=""):
    page.get_by_label("Which game?").fill(game)
    page.get_by_label("How did it go?").fill(note)


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def lose_the_reply(route):
    route.fetch()
    route.abort()


def released_party(release, root, folder):
    """The phones of a party that an earlier release stored. Its `make.py` says what happened."""
    stored = FIXTURES / f"party-{release}"
    shutil.copy(stored / "party.db", folder / "hours.db")
    shutil.copytree(stored / "content", root / "content", dirs_exist_ok=True)
    app = new_app(root, folder)
    app.permanent_session_lifetime = timedelta(days=36_500)  # the cookies get no younger
    cookies = json.loads((stored / "cookies.json").read_text())
    return {name: Client(app, cookie=cookie) for name, cookie in cookies.items()}


def form_with(page, button):
    return page.xpath(f'//form[.//button[contains(., "{button}")]]')[0]


def knock(app, name):
    phone = Client(app)
    phone.submit(form_with(phone.page(phone.post("join", name=name).location), "That's me"))
    return phone
