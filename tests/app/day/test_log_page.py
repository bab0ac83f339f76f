"""Logging on the published site, with no server behind it."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import faults_of
from support import HOSTILE, add_event, add_game, write

NOON = datetime(2020, 5, 5, 12, tzinfo=UTC)
FORMAT_1 = Path(__file__).parents[2] / "fixtures/format-1-storage.json"


@pytest.fixture(scope="module")
def address(site, host):
    return host(site) + "log/"


@pytest.fixture
def page(address, phone):
    return opened(phone(), address)


def opened(page, address, now=NOON):
    page.clock.set_fixed_time(now)
    page.goto(address)
    expect(page.locator("#save")).to_be_enabled()
    return page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def choose_day(page, day):
    page.get_by_label("Day", exact=True).fill(day)


def log(page, game, at=None, company="", note=""):
    if page.get_by_label("Your name").is_visible():
        page.get_by_label("Your name").fill("Zoë")
    page.get_by_label("Which game?").fill(game)
    page.get_by_label("Their names").fill(company)
    page.get_by_label("How did it go?").fill(note)
    if at:
        page.get_by_label("When?").select_option(label=at)
    tap(page, "Log it")


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path().read_bytes().decode()


def open_backup(page, text):
    file = {"name": "kept.txt", "mimeType": "text/plain", "buffer": text.encode()}
    with page.expect_file_chooser() as chooser:
        tap(page, "Open a backup")
    chooser.value.set_files(file)


def test_the_whole_way_from_the_page_to_the_events_board(samples, hgd, host, phone):
    add_event(samples, "club", "2020-05-05", "theme: Tides\nscoring: {with_others: 2.5}")
    add_game(samples, "pot", title="The Teapot Game", designers="Zoë", event="club")
    hgd("build")
    base = host(samples / "site")
    page = opened(phone(timezone_id="Asia/Kolkata"), base + "log/?game=suwena")
    expect(page.locator("#theme")).to_have_text("Theme: Tides")
    expect(page.get_by_label("Which game?")).to_have_value("Suwena")
    log(page, "SUWENA", company="Secret Bo", note="Secret note")
    expect(page.locator("#reply")).to_contain_text("1 × 2.5 with others = 2.5")
    log(page, HOSTILE, at="09:00")
    expect(page.locator(".gap")).to_contain_text("7 empty hours")
    expect(page.locator("#total-player")).to_have_text("3.5")
    assert not page.evaluate("window.hacked")

    page.get_by_label("I designed").check()
    page.get_by_label("Which game?").fill("Teapot game")
    tap(page, "Log it")
    expect(page.locator("#timeline")).to_contain_text("it is scoring twice")
    tap(page, "I meant The Teapot Game")
    expect(page.locator("#total-designer")).to_have_text("1")

    page.get_by_text("This day as a log file").click()
    text = downloaded(page, "Download")
    assert "Secret" not in text
    assert "3 imported" in hgd("import", "hours", write(samples.parent, "zoe.yml", text)).output
    write(samples, "content/logs/2020-05-05/zoe.yml", text)
    hgd("build")
    page.goto(base + "events/club/")
    expect(page.locator("[data-board=player] tbody")).to_have_text("1 Zoë 3.5", use_inner_text=True)


def test_what_the_first_release_stored_opens_whole_and_moves_to_another_device(page, phone):
    page.evaluate(
        "(items) => Object.assign(localStorage, items)", json.loads(FORMAT_1.read_bytes())
    )
    other = opened(phone(), opened(page, page.url).url)
    open_backup(other, downloaded(page, "Save a backup"))
    expect(other.locator("#backed-up")).to_contain_text("added or updated 4 hours")
    for device in (page, other):
        expect(device.locator("#whose")).to_have_text("Zoë's log")
        expect(device.locator("#days li")).to_have_count(2)
        expect(device.locator("#days")).to_contain_text("Points: designer 0.5, player 2")
        expect(device.locator("#timeline")).to_contain_text("Won by one.with Bo, Cy")
        device.get_by_text("Deleted", exact=True).click()
        expect(device.locator("#deleted-list")).to_contain_text("Played Nim")
    assert faults_of(other) == []
    open_backup(other, "{")
    expect(other.locator("#backed-up")).to_contain_text("kept.txt was not opened. It is cut off")


def test_a_game_and_its_photo_move_to_a_device_that_hands_them_in(page, phone, root, hgd):
    other = opened(phone(), page.url)
    log(page, "Go", at="10:00")
    page.get_by_label("I designed").check()
    page.get_by_label("Which game?").fill("Tea & cake")
    page.get_by_label("When?").select_option(label="09:00")
    page.evaluate(
        "() => { window.setTimeout = () => 0 }"
    )  # a stored page may load before any timer
    page.get_by_role("link", name="Write the game").click()
    page.locator("[name=rules]").fill("Pour.")
    Image.new("RGB", (90, 60), "teal").save(photo := root.parent / "photo.jpg")
    page.set_input_files("[type=file]", photo)
    expect(page.get_by_alt_text("Photo 1")).to_be_visible()
    tap(page, "Finish")
    expect(page.get_by_role("heading", name="Tea & cake")).to_be_visible()
    expect(opened(page, other.url).get_by_label("Which game?")).to_be_empty()

    open_backup(other, downloaded(page, "Save a backup"))
    expect(other.locator("#backed-up")).to_contain_text("2 hours, 1 game, 1 picture.")
    expect(other.locator(".deed").first).to_contain_text("Designed 09:00Tea & cake")
    other.get_by_role("link", name="Hand in to the archive").click()
    other.get_by_label("Yes, publish this").check()
    with other.expect_download() as hand_in:
        other.get_by_role("link", name="Save it").click()
    tap(other, "I have sent it")
    hgd("submission", write(root.parent, "hand-in.txt", hand_in.value.path().read_bytes()))
    assert len(list(root.glob("content/games/*/*.jpg"))) == 1
    expect(opened(other, page.url).locator("#days .state")).to_have_text("Handed in")
    expect(other.locator("#at-risk-link")).to_be_hidden()


def test_any_deleted_entry_can_be_brought_back_after_a_reload(page):
    log(page, "Go", at="09:00")
    log(page, "Nim")
    tap(page, "Delete")
    expect(page.locator("#reply")).to_contain_text("Deleted Go, at 09:00")
    tap(page, "Delete")
    page.reload()
    page.get_by_text("Deleted", exact=True).click()
    for count in (1, 2):
        tap(page, "Bring it back")
        expect(page.locator(".deed")).to_have_count(count)


def test_another_person_and_a_respelling_are_two_choices(page):
    def answer(name, choice):
        tap(page, "Not you?")
        page.get_by_label("Name", exact=True).fill(name)
        tap(page, choice)

    log(page, "Go")
    page.get_by_label("How did it go?").fill("Zoë's own words")
    answer("Bo", "This is someone else")
    expect(page.locator(".deed")).to_have_count(0)
    expect(page.get_by_label("How did it go?")).to_be_empty()
    log(page, "Nim")
    answer("Bo Lind", "This is how my name is spelled")
    expect(page.locator("#whose")).to_have_text("Bo Lind's log")
    expect(page.locator(".deed .what")).to_have_text(["Nim"])
    answer("zoë", "This is how my name is spelled")
    expect(page.locator("#who")).to_contain_text("Zoë already has a log here")
    tap(page, "I am Zoë")
    expect(page.locator(".deed .what")).to_have_text(["Go"])
    expect(page.get_by_label("How did it go?")).to_have_value("Zoë's own words")


def test_after_filling_in_yesterday_the_form_means_now(page):
    choose_day(page, "2020-05-04")
    log(page, "Go")
    expect(page.locator("#reply")).to_be_empty()  # no hour is guessed
    log(page, "Go", at="14:00")
    expect(page.locator("#reply")).to_contain_text("Saved: Go, 4 May 2020 at 14:00")
    log(page, "Nim")
    expect(page.locator("#reply")).to_contain_text("Saved: Nim, today at 12:00")


def test_an_edit_says_what_it_is_and_can_move_an_entry_to_another_day(page):
    log(page, "Go", at="09:00")
    tap(page, "Add a note, or edit")
    expect(page.get_by_role("heading", name="Editing Go, 5 May 2020")).to_be_in_viewport()
    expect(page.get_by_label("Which game?")).to_be_in_viewport()
    page.get_by_label("My own game").check()
    choose_day(page, "2020-05-03")
    tap(page, "Save")
    expect(page.locator("#reply")).to_contain_text("3 May 2020 at 09:00")
    expect(page.locator("#days li")).to_have_text(
        ["3 May 2020Not handed in1 entry · Points: player 0.5"]
    )


def test_typed_text_outlasts_every_other_tap_and_a_reload(page):
    note = page.get_by_label("How did it go?")
    log(page, "Go", at="09:00")
    note.fill("Half a thought")
    for button in ("Fill in", "Delete", "Bring it back", "Add a note, or edit"):
        tap(page, button)
    note.fill("An edit")
    page.reload()
    expect(note).to_have_value("An edit")
    tap(page, "Save")
    page.reload()
    expect(note).to_have_value("Half a thought")
    expect(page.locator(".deed q")).to_have_text("An edit")


def test_deleting_what_is_being_edited_leaves_a_fresh_form(page):
    log(page, "Go", at="09:00", note="Old")
    tap(page, "Edit")
    tap(page, "Delete")
    expect(page.get_by_label("How did it go?")).to_be_empty()
    log(page, "Nim")
    expect(page.locator("#reply")).to_contain_text("Saved: Nim, today at 12:00")


def test_two_tabs_do_not_overwrite_each_other(page):
    other = opened(page.context.new_page(), page.url)
    log(page, "Go")
    expect(other.locator("#whose")).to_have_text("Zoë's log")
    log(other, "Chess", at="09:00")
    for tab in (page, other):
        expect(tab.locator(".deed")).to_have_count(2)
        tap(tab, "Add a note, or edit")
    page.get_by_label("How did it go?").fill("First")
    tap(page, "Save")
    expect(other.locator(".deed q")).to_have_text("First")
    tap(other, "Save")
    expect(other.locator("#entry")).to_contain_text("changed in another tab")


def test_the_page_follows_the_clock_into_the_next_morning(address, phone):
    page = phone()
    page.clock.install(time=NOON)
    page.goto(address)
    log(page, "Go")
    expect(page.locator("#at-risk")).to_contain_text("seven days")
    page.clock.fast_forward("03:00:00")
    expect(page.get_by_label("When?")).to_contain_text("15:00")
    page.clock.fast_forward("17:00:00")
    expect(page.locator("#elsewhen")).to_contain_text("5 May 2020 has not been handed in")
    page.locator("#days button").click()
    expect(page.locator(".deed .what")).to_have_text("Go")
    assert page.locator("#hand-in").evaluate("(a) => a.href").endswith("/hand-in/?day=2020-05-05")


def test_an_edit_that_is_left_overnight_stays_on_its_day(page):
    log(page, "Go", at="09:00")
    tap(page, "Add a note, or edit")
    page.clock.set_fixed_time(NOON.replace(day=6))
    expect(page.locator("#elsewhen")).to_contain_text("This is not today", timeout=15_000)
    tap(page, "Save")
    expect(page.locator("#reply")).to_contain_text("5 May 2020 at 09:00")


def test_picks_follow_the_catalogs_filters_and_the_catalog_marks_what_was_played(page, address):
    catalog = address.replace("/log/", "/games/?text=rummy")
    page.goto(catalog)
    expect(page.locator("#games .card-title")).to_have_text(["Picket Rummy"])
    expect(opened(page, address).locator(".picks button").first).to_have_text("Picket Rummy")
    log(page, "Picket Rummy")
    expect(page.locator(".picks")).not_to_contain_text("Picket Rummy")
    page.goto(catalog)
    expect(page.locator("#games .marks")).to_have_text("Played today")


def test_a_linked_game_is_filled_in_once(address, phone):
    page = opened(phone(), address + "?game=suwena")
    log(page, "Suwena")
    expect(opened(page, page.url).get_by_label("Which game?")).to_be_empty()


def test_my_day_is_shared_in_words_without_notes_or_names(page):
    log(page, "suwena", at="09:00", company="Bo", note="Private")
    tap(page, "Share my day")
    expect(page.get_by_label("Your day")).to_have_value(
        "Zoë, Day club, 5 May 2020\n09:00 Played Suwena with others (3 points)\nPoints: player 3"
    )


def test_games_are_suggested_as_they_are_typed(page):
    page.get_by_label("Which game?").fill("rumm")
    page.get_by_role("group", name="Games that match").get_by_role("button").click()
    expect(page.get_by_label("Which game?")).to_have_value("Picket Rummy")
    expect(page.get_by_role("group", name="Games that match")).to_be_hidden()


def test_it_says_so_when_the_browser_will_not_store(address, phone):
    page = phone()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('no') }")
    expect(opened(page, address).locator("#trouble")).to_contain_text("not storing anything")
    log(page, "Go")
    expect(page.locator("#reply")).to_contain_text("Kept until you leave this page")
    assert '"game":"Go"' in downloaded(page, "Save a backup")


def test_it_still_logs_when_the_catalog_does_not_load(address, phone):
    page = phone()
    page.route("**/catalog.json", lambda route: route.fulfill(status=503))
    log(opened(page, address), "Suwena")
    expect(page.locator("#trouble")).to_contain_text("The catalog did not load")
    expect(page.locator("#total-player")).to_have_text("1")


def test_the_calendar_has_a_reminder_for_each_hour(address, phone):
    page = opened(phone(timezone_id="Europe/Helsinki"), address)
    page.get_by_text("Remind me every hour").click()
    calendar = downloaded(page, "Download a calendar file")
    assert calendar.count("BEGIN:VALARM\r\n") == 16
    assert "DTSTART:20200505T050000Z" in calendar


def test_a_near_miss_is_offered_and_never_swapped_unasked(page):
    log(page, "Swuena")
    expect(page.locator("#reply")).to_contain_text("Saved: Swuena")
    tap(page, "I meant Suwena")
    expect(page.locator("#reply")).to_contain_text("Saved: Suwena")
    expect(page.locator("#timeline")).not_to_contain_text("Swuena")
