"""Writing a game on the site."""

import gzip
import re

from playwright.sync_api import expect

from browsing import faults_of
from visiting import DAY, NO_STORAGE, finished, give_name, link_of, says, set_clock, tap, write


def test_a_game_goes_from_the_home_page_to_a_friend_in_four_taps(visit, home):
    page = visit("")
    tap(page, "Write a game")
    expect(page.get_by_label("Title")).to_be_focused()
    says(page, "20 minutes left")
    expect(page.locator(".theme")).to_contain_text("Today's theme: Kitchens")
    page.keyboard.type("Kettle Race\nRun to the kettle.\nFirst there wins.")
    page.get_by_label("Your name").click()
    page.keyboard.type("Ada")
    assert faults_of(page) == []
    tap(page, "Finish")
    assert link_of(page).startswith(f"{home}read/#")
    says(page, "Saved. 3 points for the 09:00 hour.")
    assert faults_of(page) == []


def test_typing_survives_a_reload_a_closed_tab_and_a_second_tab(visit):
    write(first := visit("write/"), "Run.")
    first.reload()
    expect(first.get_by_label("Rules")).to_have_value("Run.")
    second = visit("write/", beside=first)
    expect(second.get_by_label("Rules")).to_be_focused()
    second.keyboard.type(" Hop.")
    expect(first.get_by_label("Rules")).to_have_value("Run. Hop.")
    first.get_by_role("button", name="Finish").dblclick()
    first.close()
    expect(second.locator("#screen .prose")).to_have_text("Run. Hop.")
    expect(second.locator("#versions")).to_have_count(0)


def test_a_game_is_written_and_shared_offline(visit):
    page = visit("write/", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    tap(finished(page), "QR code")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.goto(link_of(page))
    says(page, "First there wins.")


def test_with_no_storage_it_says_so_and_offers_the_text_and_a_link(visit):
    write(page := visit("write/", NO_STORAGE), "Run.")
    expect(page.get_by_label("Your text")).to_have_value(re.compile("Kettle Race\n\nRun."))
    tap(page, "Finish")
    says(page, "Not saved. This browser")
    expect(visit(link_of(page)).locator(".prose")).to_have_text("Run.")


def test_a_title_alone_fills_in_an_hour_and_gets_its_rules_later(visit):
    page = visit("log/")
    page.get_by_label("I designed").check()
    page.get_by_label("Which game?").fill("Spoons")
    page.get_by_label("When?").select_option(f"{DAY}T07:00:00+03:00")
    tap(page, "write it here")
    page.locator(".editor").get_by_label("Your name").fill("Ada")
    tap(page, "Finish")
    says(page, "3 points for the 07:00 hour")
    tap(page, "Add its rules")
    page.get_by_label("Rules").fill("Balance one.")
    tap(page, "Finish")
    says(page, "Saved. 3 points for the 07:00 hour.Share it")


def test_a_game_that_runs_late_may_count_for_the_hour_in_which_it_was_begun(visit):
    write(page := visit("write/", "setInterval = () => 0"))  # as when a phone has slept
    set_clock(page, "10:01")
    tap(page, "Finish")
    page.get_by_label("09:40").check()
    tap(page, "Finish")
    says(page, "for the 09:00 hour")


def test_a_guess_takes_a_tap_and_bad_input_loses_nothing(visit):
    write(page := visit("write/"), "A game for two players. Roll two dice. TYPE THE RULES HERE")
    tap(page, "+ Players: 2")
    tap(page, "Finish")
    expect(page.get_by_label("Rules")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Rules").fill("Roll.")
    page.set_input_files("[type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"x"})
    says(page, "cannot open that file")
    page.get_by_text("Add details").click()
    page.get_by_label("Minutes").fill("ages")
    page.get_by_text("Add details").click()
    tap(page, "Finish")
    expect(page.get_by_label("Minutes")).to_be_focused()
    page.get_by_label("Minutes").fill("1 hour")
    tap(page, "Finish")
    expect(page.locator("#screen .facts")).to_have_text("Players2Time60 minutes")
    tap(page, "I played it")
    expect(page.get_by_label("Which game?")).to_have_value("Kettle Race")


def test_a_deleted_game_can_be_brought_back(visit):
    tap(page := finished(visit("write/")), "Delete")
    says(page, "Its hour stays")
    tap(page, "Bring it back")
    says(page, "First there wins.")


def test_a_draft_that_another_tab_deletes_is_not_written_over(visit):
    write(first := visit("write/"), "Run.")
    tap(visit("write/#games", beside=first), "Delete Kettle Race")
    expect(first.get_by_role("heading", name="My games")).to_be_visible()


def test_another_persons_work_on_this_phone_is_not_shown(visit):
    game = finished(visit("write/"))
    write(draft := visit("write/", beside=game), "Secret.")
    give_name(visit("log/", beside=game), "Bo")
    says(game, "That game is Ada's.")
    expect(draft.get_by_label("Rules")).to_be_empty()


def test_a_first_visit_to_write_is_at_most_120_kb(phone, club, home):
    page, asked = phone(service_workers="block"), set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(home)))
    page.goto(f"{home}write/index.html")
    page.wait_for_selector("h1:not(#starting *)")
    page.wait_for_timeout(2000)  # for what it fetches once it has started
    assert "assets/js/web/vendor/preact.js" in asked
    files = (club.parent / "public/archive" / name for name in asked if "://" not in name)
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 120_000
