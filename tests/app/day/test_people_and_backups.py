"""Several people on one phone, and one person on several."""

import json

import pytest
from playwright.sync_api import expect

from browsing import faults_of
from support import FIXTURES
from visiting import downloaded, give_name, log, open_backup, says, tap

RESPELL = "Respell my name"


@pytest.fixture
def page(visit):
    return visit("log/")


def test_another_person_and_a_respelling_are_two_choices(page):
    log(page, "Go")
    page.get_by_label("How did it go?").fill("Ada's own words")
    give_name(page, "Bo")
    expect(page.locator(".deed")).to_have_count(0)
    expect(page.get_by_label("How did it go?")).to_be_empty()
    log(page, "Nim")
    give_name(page, "Bo Lind", RESPELL)
    says(page, "Change Bo to Bo Lind?")
    tap(page, "Yes, that is me")
    expect(page.locator("h1")).to_have_text("Bo Lind's day")
    give_name(page, "ada", RESPELL)
    says(page, "Ada already has a day here")
    tap(page, "No")
    expect(page.locator(".deed .what")).to_have_text(["Nim"])
    tap(page, "Not you?")
    assert faults_of(page) == []
    tap(page, "I am Ada")
    expect(page.locator(".deed .what")).to_have_text(["Go"])
    expect(page.get_by_label("How did it go?")).to_have_value("Ada's own words")


@pytest.mark.parametrize(("answer", "hours"), [("Yes, the same", 2), ("No, someone else", 1)])
def test_a_backup_with_a_name_that_is_here_asks_whose_it_is(page, visit, answer, hours):
    log(page, "Go")
    log(other := visit("log/"), "Nim")
    open_backup(other, downloaded(page, "Save a backup"))
    tap(other, answer)
    says(other, "Added or updated 1 hour.")
    expect(other.locator(".deed")).to_have_count(hours)
    open_backup(other, "{")
    says(other, "kept.txt: Not opened. It is cut off")


@pytest.mark.parametrize("answer", ["Chess", "Picket Rummy"])
def test_two_devices_that_name_different_games_for_an_hour_ask_which(page, visit, answer):
    log(page, "Go")
    open_backup(other := visit("log/"), downloaded(page, "Save a backup"))
    for each, game in ((page, "Picket Rummy"), (other, "Chess")):
        tap(each, "Add a note, or edit")
        each.locator(".deed [name=game]").fill(game)
        tap(each, "Save")
    open_backup(other, first := downloaded(page, "Save a backup"))
    expect(other.locator(".deed")).to_contain_text("Which game was it?")
    tap(other, answer, within=".deed .notice")
    open_backup(other, first)
    open_backup(page, downloaded(other, "Save a backup"))
    for each in (page, other):
        expect(each.locator(".deed .what")).to_have_text([answer])
        expect(each.locator(".deed")).not_to_contain_text("Which game was it?")


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ("format-1-storage.json", ["Won by one.", "with Bo, Cy", "designer 0.5, player 2"]),
        ("phone-f9ef182/storage.json", ["Dropped it.", "Too much running.", "Half Done"]),
    ],
)
def test_what_a_release_stored_opens_whole_and_moves_to_another_device(visit, stored, words):
    page, other = visit("take-part/"), visit("log/")
    page.evaluate(
        "(all) => Object.assign(localStorage, all)", json.loads((FIXTURES / stored).read_bytes())
    )
    open_backup(other, downloaded(page := visit("log/", beside=page), "Save a backup"))
    for device in (page, other):
        expect(device.locator("h1")).to_have_text("Zoë's day")
        device.locator("#days").get_by_text("5 May 2020").click()
        device.get_by_text("Deleted", exact=True).click()
        for each in [*words, "Nim, 5 May 2020"]:
            says(device, each)


def test_a_name_that_the_archive_has_is_asked_about_once(page):
    log(page, "Go", name="cy")
    says(page, "The archive already has work by Cy. Is that you?")
    tap(page, "Yes, that is me")
    page.reload()
    says(page, "Hour by hour")
    give_name(page, "Zoë")
    tap(page, "No, add to my name")
    tap(page, "I am cy")
    says(page, "This is cy's day")
    expect(page.locator("#is-that-you")).to_have_count(0)
