"""A reader's paths, in Chromium, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from browsing import faults_of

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


def titles(page):
    return page.locator("#games .card-title").all_text_contents()


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_each_kind_of_page_is_accessible_and_fits(base, phone, scheme, width):
    page = phone(color_scheme=scheme, viewport={"width": width, "height": 740})
    for address in KINDS_OF_PAGE:
        page.goto(base + address)
        assert faults_of(page) == [], address
        assert not page.evaluate("window.hacked")


def test_three_of_us_with_dice_and_twenty_minutes(base, phone):
    page = phone()
    page.goto(base)
    page.get_by_role("link", name="Find a game").click()
    page.get_by_label("How many of you?").fill("3")
    page.get_by_label("Dice", exact=True).check()
    assert "Puddle Tag" in titles(page)
    assert "Picket Rummy" not in titles(page)
    page.get_by_label("How long?").select_option("20")
    expect(page.locator("#count")).to_have_text("1 of 20 games")
    page.get_by_role("button", name="Pick one for me").click()
    expect(page).to_have_url(base + "games/quick/")
    page.go_back()
    expect(page.get_by_label("How long?")).to_have_value("20")
    page.get_by_label("may fit").check()
    assert titles(page)[:2] == ["W" * 90, "Puddle Tag"]


def test_the_address_holds_the_filters_and_back_undoes_one(base, phone):
    page = phone()
    page.goto(base + "games/?tag=abstract&tag=strategy&sort=title&designer=ines-varga&event=2012")
    assert titles(page) == ["Lamanca", "Suwena"]
    page.get_by_label("Title, designer or words").press_sequentially("PAIRS")
    assert titles(page) == ["Suwena"]
    expect(page).to_have_url(re.compile("text=PAIRS"))
    page.go_back()
    expect(page.locator("#count")).to_have_text("2 of 20 games")


def test_an_empty_result_offers_a_way_out(base, phone):
    page = phone()
    page.goto(base + "games/?status=sketch&tag=mancala")
    page.get_by_role("button", name="Ignore the tags: 3 games").click()
    assert "The Long Nap" in titles(page)


def test_when_nothing_is_known_to_fit_what_might_is_shown_as_such(base, phone):
    page = phone()
    page.goto(base + "games/?minutes=20&tag=mancala")
    expect(page.locator("#count")).to_have_text("1 of 20 games may fit")
    expect(page.get_by_text("No game says that it fits")).to_be_visible()
    assert titles(page) == ["Suwena"]


def test_without_javascript_the_catalog_is_a_whole_list(base, phone):
    page = phone(java_script_enabled=False)
    page.goto(base + "games/")
    assert len(titles(page)) == 20
    expect(page.locator("#filters")).to_be_hidden()


def test_search_finds_words_in_the_rules_and_shows_markup_as_text(base, phone):
    page = phone(viewport={"width": 1280, "height": 740})
    page.goto(base)
    search, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result")
    search.press_sequentially("barbarian")
    expect(results).to_contain_text("Rival Bakers", timeout=30_000)
    search.clear()
    search.press_sequentially("indented")
    expect(results).to_contain_text('"><img src=x')
    assert results.locator("img").count() == 0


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
