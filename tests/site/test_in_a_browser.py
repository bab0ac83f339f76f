"""A reader's paths, in Chromium, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from browsing import faults_of
from hgd.site.build.building import build_site
from support import add_game

KINDS_OF_PAGE = [
    "",
    "games/?players=3&have=dice&tag=mancala",
    "games/",
    "games/suwena/",
    "games/suwena/revisions/2/",
    "games/hostile/",
    "games/quick/",
    "games/rtl/",
    "posts/report/",
    "people/ines-varga/",
    "tags/",
    "events/club/",
    "log/",
    "submit/",
    "take-part/",
]


@pytest.fixture(scope="module")
def base(site, host):
    return host(site)


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_each_kind_of_page_is_accessible_and_fits(base, phone, scheme, width):
    page = phone(color_scheme=scheme, viewport={"width": width, "height": 740})
    for address in KINDS_OF_PAGE:
        page.goto(base + address)
        assert faults_of(page) == [], address
        assert not page.evaluate("window.hacked")


def test_the_colours_follow_the_device_until_others_are_chosen(base, phone):
    page = phone(color_scheme="light")
    page.goto(base)

    def shows(scheme):
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)

    page.emulate_media(color_scheme="dark")
    shows("slate")
    page.get_by_role("button", name="Switch to light").click()
    page.reload()
    shows("default")
    page.get_by_role("button", name="Switch to dark").click()
    page.emulate_media(color_scheme="light")
    shows("default")


def test_every_tab_fits_a_phone(base, phone):
    page = phone()
    page.goto(base)
    assert page.locator(".md-tabs__list").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")


def test_the_keyboard_reaches_the_content_first(base, phone):
    page = phone()
    page.goto(base + "games/")
    for key in ("Tab", "Enter", "Tab", "2"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("players=2"))


def test_a_game_prints_as_a_handout(base, phone):
    page = phone()
    page.goto(base + "games/suwena/")
    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert "The higher total wins" in printed
    assert "Retold in the archive's words" in printed
    assert not re.search("Print|Comments|Events", printed)


def test_the_blog_folds_a_long_post_and_keeps_all_of_it(root, host, phone):
    add_game(root, "short", title="Short")
    add_game(root, "long", title="Long", body="A rule.\n\n" * 40 + "The end.")
    page = phone()
    page.goto(host(build_site(root, None)))
    long = page.locator(".entry", has_text="The end.")
    folded = long.bounding_box()["height"]
    page.get_by_role("button", name="Read on").click()
    assert long.bounding_box()["height"] > 2 * folded
    expect(page.get_by_role("button", name="Read on")).to_have_count(0)
