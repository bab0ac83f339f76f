"""Phones at a party: without a browser, and in one."""

import re
from datetime import UTC
from urllib.parse import urlsplit

from lxml import html
from playwright.sync_api import expect

from hgd.party.app import create_app
from hgd.party.live_archive import LiveArchive
from hgd_tracker.entries import new_id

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


def path_of(link):
    return urlsplit(link).path
