"""Logging hours in My day, and putting them right."""

import pytest
from playwright.sync_api import expect

from browsing import faults_of
from support import HOSTILE, write
from visiting import DAY, NO_STORAGE, downloaded, finished, log, says, set_clock, tap


@pytest.fixture
def page(visit):
    return visit("log/")


def note_in(page, part):
    return page.locator(part).get_by_label("How did it go?")


def test_the_whole_way_from_a_games_page_to_the_events_board(visit, own_club, hgd):
    page = visit("games/suwena/")
    tap(page, "I played this")
    says(page, "Theme: Kitchens")
    expect(page.get_by_label("Which game?")).to_have_value("Suwena")
    log(page, "SUWENA", company="Secret Bo", note="Secret note", name="Zoë")
    says(page, "3 × 2 with others = 6")
    log(page, HOSTILE, at="06:00")
    expect(page.locator(".gap")).to_contain_text("2 empty hours")
    assert (page.evaluate("window.hacked"), faults_of(page)) == (None, [])

    page.get_by_label("I designed").check()
    page.get_by_label("Which game?").fill("Teapot game")
    tap(page, "Log it")
    says(page, "it is scoring twice")
    tap(page, "I meant The Teapot Game")
    expect(page.locator(".totals dd")).to_have_text(["3", "9", "1"])

    page.get_by_text("This day as a log file").click()
    text = downloaded(page, "Download")
    assert "Secret" not in text
    write(own_club, f"content/logs/{DAY}/zoe.yml", text)
    [zoe] = hgd.json("scores", "--event", "may")["people"]
    assert (zoe["designer"], zoe["player"]) == (3, 9)
    expect(visit("log/", beside=page).get_by_label("Which game?")).to_be_empty()


def test_any_deleted_hour_can_be_brought_back_after_a_reload(page):
    log(page, "Go", at="08:00")
    log(page, "Nim")
    tap(page, "Delete")
    says(page, "Deleted Go, 11 May 2024 at 08:00")
    tap(page, "Delete")
    page.reload()
    page.get_by_text("Deleted", exact=True).click()
    for count in (1, 2):
        tap(page, "Bring it back")
        expect(page.locator(".deed")).to_have_count(count)


def test_after_filling_in_yesterday_the_form_means_now(page):
    page.get_by_label("Day", exact=True).fill("2024-05-10")
    log(page, "Go")
    expect(page.locator("#reply")).to_be_empty()  # no hour is guessed
    log(page, "Go", at="14:00")
    says(page, "Saved: Go, 10 May 2024 at 14:00")
    log(page, "Nim")
    says(page, "Saved: Nim, today at 09:40")


def test_an_edit_can_move_an_hour_and_the_page_stays_with_it(page):
    log(page, "Go", at="09:00")
    tap(page, "Add a note, or edit")
    page.locator(".deed").get_by_label("Day", exact=True).fill("2024-05-03")
    assert faults_of(page) == []
    tap(page, "Save")
    says(page, "3 May 2024 at 09:00")
    tap(page, "Add a note, or edit")
    note_in(page, ".deed").fill("Close.")
    tap(page, "Save")
    says(page, "This is not today")
    expect(page.locator(".deed q")).to_have_text("Close.")


def test_typed_text_outlasts_every_other_tap_and_a_reload(page):
    log(page, "Go", at="06:00")
    log(page, "Nim")
    note_in(page, "#log").fill("Half a thought")
    for button in ("Fill in", "Delete", "Bring it back", "Add a note, or edit"):
        tap(page, button)
    note_in(page, ".deed").fill("Of Go")
    tap(page, "Add a note, or edit")
    note_in(page, ".deed").last.fill("Of Nim")
    page.reload()
    for _ in range(2):
        tap(page, "Save")
    expect(page.locator(".deed q")).to_have_text(["Of Go", "Of Nim"])
    expect(note_in(page, "#log")).to_have_value("Half a thought")


def test_two_tabs_keep_each_others_words(page, visit):
    other = visit("log/", beside=page)
    log(page, "Go")
    tap(other, "Add a note, or edit")
    note_in(other, ".deed").fill("Second")
    page.evaluate("""import("../assets/js/app/screen.js").then(({ device }) =>
        device.put("entry", device.list("entry")[0].id, { note: "First", own: true }))""")
    expect(other.locator(".deed q")).to_have_text("First")
    tap(other, "Save")
    expect(page.locator(".deed q")).to_have_text("First Second")
    says(page, "own game")


def test_the_page_follows_the_clock_and_an_edit_left_overnight_stays_on_its_day(page):
    log(page, "Go", at="09:00")
    tap(page, "Add a note, or edit")
    note_in(page, ".deed").fill("Close.")
    set_clock(page, "12:10", day="2024-05-12")
    expect(page.locator("#log").get_by_label("When?")).to_contain_text("12:00")
    says(page, "Not published: 1 day.")
    page.locator("#days button").click()
    tap(page, "Save")
    says(page, "11 May 2024 at 09:00")


def test_renaming_a_written_games_hour_renames_the_game(visit):
    page = finished(visit("write/"))
    tap(page, "← My day")
    tap(page, "Edit")
    page.locator(".deed").get_by_label("Which game?").fill("Kettle Dash")
    tap(page, "Save")
    expect(page.locator("#games b")).to_have_text("Kettle Dash")


def test_games_are_suggested_from_the_catalogs_filters_and_as_they_are_typed(visit, home):
    page = visit("games/?text=rummy")
    expect(page.locator("#games .card-title")).to_have_text(["Picket Rummy"])
    page.goto(home + "log/")
    expect(page.locator(".picks button").first).to_have_text("Picket Rummy")
    page.get_by_label("Which game?").fill("rumm")
    page.get_by_role("group", name="Games that match").get_by_role("button").click()
    expect(page.get_by_label("Which game?")).to_have_value("Picket Rummy")
    log(page, "Picket Rummy")
    expect(page.locator(".picks")).not_to_contain_text("Picket Rummy")
    page.goto(home + "games/?text=rummy")
    expect(page.locator("#games .marks")).to_have_text("Played today")


def test_a_near_miss_is_offered_and_never_swapped_unasked(page):
    log(page, "Swuena")
    says(page, "Saved: Swuena")
    tap(page, "I meant Suwena")
    expect(page.locator(".deed .what")).to_have_text("Suwena")


def test_my_day_is_copied_in_words_without_notes_or_names(page):
    log(page, "suwena", at="09:00", company="Bo", note="Private")
    tap(page, "Copy my day for a chat")
    expect(page.get_by_label("Your day")).to_have_value(
        "Ada, Day may, 11 May 2024\n09:00 Played Suwena with others (6 points)\nPoints: player 6"
    )


def test_it_says_so_when_the_browser_will_not_store(visit):
    page = visit("log/", NO_STORAGE)
    says(page, "not storing anything")
    log(page, "Go")
    says(page, "Kept until you leave this page")
    assert '"game":"Go"' in downloaded(page, "Save a backup")


def test_it_still_logs_when_the_catalog_does_not_load(page):
    page.route("**/catalog.json", lambda route: route.fulfill(status=503))
    page.reload()
    log(page, "Suwena")
    says(page, "The catalog did not load")
    expect(page.locator("#total-player")).to_have_text("1")


def test_the_calendar_has_a_reminder_for_each_hour(page):
    page.get_by_text("Remind me every hour").click()
    calendar = downloaded(page, "Download a calendar file")
    assert calendar.count("BEGIN:VALARM\r\n") == 16
    assert "DTSTART:20240511T050000Z" in calendar
