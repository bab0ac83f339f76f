"""Playing an engine at a party."""

from random import Random

from playwright.sync_api import expect

from browsing import faults_of
from partying import joined
from playing import await_turn, play_to_the_end, without_pauses


def test_a_game_is_played_and_one_tap_logs_it_once(phone, party):
    page = without_pauses(joined(phone, party, "Ada"))
    page.get_by_role("link", name="Games", exact=True).click()
    page.get_by_role("link", name="Dice Fighters").click()
    await_turn(page)
    table = page.url
    page.get_by_label("Friends, passing the phone").check()
    page.get_by_role("button", name="Start a new game").click()
    page.get_by_role("button", name="I am Red").wait_for()
    play_to_the_end(page, Random(1))
    assert faults_of(page) == []

    page.route("**/entries", lambda route: route.abort())
    for _ in range(2):
        with page.expect_event("requestfailed"):
            page.get_by_role("button", name="Log this hour").click()
        expect(page.locator("form[aria-busy]")).to_have_count(0)
    page.unroute("**/entries")
    for _ in range(2):
        page.goto(table)
        await_turn(page)
        page.get_by_role("button", name="Log this hour").click()
        expect(page.locator("#reply")).to_contain_text("Dice Fighters")
    page.get_by_role("link", name="My day").first.click()
    expect(page.locator(".deed")).to_have_count(1)
    expect(page.locator(".deed")).to_contain_text("with others")


def test_a_bot_is_not_company(phone, party):
    page = without_pauses(joined(phone, party, "Ada"))
    page.get_by_role("link", name="Games", exact=True).click()
    page.get_by_role("link", name="Dice Fighters").click()
    play_to_the_end(page, Random(1))
    page.get_by_role("button", name="Log this hour").click()
    expect(page.locator("#reply")).to_contain_text("Dice Fighters")
    page.get_by_role("link", name="My day").first.click()
    expect(page.locator(".deed")).to_contain_text("alone")


def test_a_deleted_play_can_be_logged_again_and_a_bot_takes_no_friend_away(ada):
    play, store = {"mode": "play", "game": "suwena", "unless_logged": "yes"}, ada.party.store
    for company in ({}, {"with_others": "yes"}, {}):
        ada.post("entries", **play, **company)
    [first] = store.entries()
    assert first.with_others
    ada.post(f"entries/{first.id}/delete")
    ada.post("entries", **play)
    assert [each.with_others for each in store.entries()] == [False]


def test_only_games_with_engines_are_offered(ada):
    assert ada.page("rules/suwena").xpath("//a[contains(@href, '/play/suwena')]")
    assert not ada.page("rules/puddle-tag").xpath("//a[contains(@href, '/play/')]")
    for path in ("play/puddle-tag", "play/nothing", "python/uqr.js"):
        assert ada.get(path).status_code == 404


def test_only_the_worker_may_run_webassembly(ada):
    paths = ("assets/js/web/play/worker.js", "play/suwena")
    policies = [ada.get(path).headers["Content-Security-Policy"] for path in paths]
    assert ["wasm" in policy for policy in policies] == [True, False]
