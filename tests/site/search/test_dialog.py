"""The header's search, in Chromium, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from browsing import faults_of
from hgd.site.build.building import build_site
from support import add_game, empty_archive, write

QUIET = re.compile("^(Searching…)?$")
PATIENCE = "Patience in Łódź"


@pytest.fixture(scope="module")
def base(site, host):
    return host(site)


def searching(page, address):
    page.goto(address)
    page.get_by_role("button", name="Search").click()

    def found(query):
        page.get_by_label("Search the archive").fill("")
        expect(page.locator("#search [role=status]")).to_be_empty()
        page.get_by_label("Search the archive").fill(query)  # as when it is pasted: no keys
        expect(page.locator("#search [role=status]")).not_to_have_text(QUIET, timeout=15_000)
        return page.locator("#search li a").all_text_contents()

    return found


def test_a_word_is_found_however_it_is_written(base, phone):
    found = searching(phone(), base + "games/suwena/")
    for query in (
        *("cloudy", "thunder", "abracadabra", "D&D", "2d6", "person’s whispers", "bakers seance"),
        *(
            "lodz",
            "王様",
            "abracad",
            "fiendish",
            "zofia",
            "klondike",
            "the sunny solo deck of cards",
        ),
    ):
        assert PATIENCE in found(query), query


def test_every_word_of_a_long_query_counts(base, phone):
    found = searching(phone(), base + "games/suwena/")
    nine = "cloudy thunder abracadabra 2d6 whispers fiendish zofia klondike sunny"
    assert (found(nine), found(f"{nine} suwena")) == ([PATIENCE], [])


def test_people_events_posts_and_pages_are_found(base, phone):
    page = phone()
    found = searching(page, base)
    assert "Hourly Game Day 2012" in found("game day 2012")
    assert "How to take part" in found("take part")
    assert "Rival Bakers" in found("barbarian")
    assert found("ines varga")[0] == "Ines Varga"
    assert faults_of(page) == []
    page.locator("#search li a").first.click()
    expect(page).to_have_url(base + "people/ines-varga/")


def test_contributors_text_stays_text_and_a_content_note_comes_first(base, phone):
    page = phone()
    found = searching(page, base)
    assert any('"><img src=x' in title for title in found("onerror"))
    assert page.locator("#search li :is(img, script)").count() == 0
    assert page.locator("#search li a[href*='/posts/']").count() == 1
    assert found("last ferry")[0] == "The Last Ferry"
    expect(page.locator("#search li").first).to_contain_text("Content note: This game is about")


def test_nothing_is_fetched_for_search_until_it_is_used(base, phone):
    page, fetched = phone(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(base + "games/suwena/", wait_until="networkidle")
    assert [url for url in fetched if "pagefind" in url or "search_index" in url] == []


def test_shards_answer_as_one_and_an_open_tab_follows_a_rebuild(tmp_path, monkeypatch, host, phone):
    monkeypatch.setattr("hgd.site.search.indexing._ONE_SHARD", 0)
    root = empty_archive(tmp_path / "archive")
    for number in range(8):
        add_game(root, f"bar-{number}", title=f"Pub {number}", body="Go to the bar.")
    add_game(root, "räid", title="Raid", body="Be a barbarian.")
    write(root, "content/pages/our café.md", "# Venue\n\nUpstairs.")
    site = build_site(root, None)
    assert (site / "pagefind/2").is_dir()
    found = searching(page := phone(), base := host(site))
    assert found("barbarian") == ["Raid"]
    assert found("upstairs") == ["Venue"]
    assert page.request.get(page.locator("#search li a").get_attribute("href")).ok
    assert len(found("bar")) == 9
    assert found("barbecue") == found("bar zeppelin") == []
    add_game(root, "räid", title="Raid", body="Fly a zeppelin.")
    build_site(root, None)
    assert found("zeppelin") == ["Raid"]
    page.goto(base + "games/?text=zeppelin")
    expect(page.locator("#games mark")).to_have_text("zeppelin.")


@pytest.mark.parametrize("piece", ["index", "fragment"])
def test_a_piece_that_fails_to_load_is_not_taken_for_no_result(base, phone, piece):
    found = searching(page := phone(service_workers="block"), base)
    page.route(f"**/pagefind/*/{piece}/*", lambda route: route.abort())
    assert found("klondike") == []
    expect(page.locator("#search [role=status]")).to_contain_text("needs a connection")
    page.unroute_all()
    assert found("klondike") == [PATIENCE]


def test_the_keyboard_opens_the_search_stays_in_it_and_closes_it(base, phone):
    page = phone()
    page.goto(base)
    page.keyboard.press("/")
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_label("Search the archive")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("button", name="Search")).to_be_focused()
