"""Logging on the published site, with no server behind it."""

import json
import random
from dataclasses import replace
from datetime import UTC, date, datetime
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from hgd.archive.loading import load, read_record
from hgd.web.catalog_data import catalog_data
from hgd_schemas.records import Log
from hgd_tracker.days import BOARDS, build_day
from support import HOSTILE, add_event, add_game, add_post, entry, write

NOON = datetime(2020, 5, 5, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def address(site, host):
    return host(site) + "log/"


def opened(page, address):
    page.clock.set_fixed_time(NOON)
    page.goto(address)
    expect(page.locator("#save")).to_be_enabled()
    return page


def log(page, game, at=None, company="", note=""):
    if page.get_by_label("Your name").is_visible():
        page.get_by_label("Your name").fill("Zoë")
    page.get_by_label("Which game?").fill(game)
    page.get_by_label("Their names").fill(company)
    page.get_by_label("How did it go?").fill(note)
    if at:
        page.get_by_label("When?").select_option(label=at)
    page.get_by_role("button", name="Log it").click()


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return download.value.path().read_bytes().decode()


def test_the_whole_way_from_the_page_to_the_events_board(samples, hgd, host, phone):
    add_event(samples, "club", "2020-05-05", "scoring: {with_others: 2.5}")
    hgd("build")
    base = host(samples / "site")
    page = opened(phone(timezone_id="Asia/Kolkata"), base + "log/?game=suwena")
    expect(page.get_by_label("Which game?")).to_have_value("Suwena")
    log(page, "SUWENA", company="Secret Bo", note="Secret note")
    expect(page.locator("#reply")).to_contain_text("1 × 2.5 with others = 2.5")
    log(page, HOSTILE, at="09:00")
    expect(page.locator(".gap")).to_contain_text("7 empty hours")
    expect(page.locator("#total-player")).to_have_text("3.5")
    assert not page.evaluate("window.hacked")

    text = downloaded(page, "Download")
    assert "Secret" not in text
    assert "2 imported" in hgd("import", "hours", write(samples.parent, "zoe.yml", text)).output
    write(samples, "content/logs/2020-05-05/zoe.yml", text)
    hgd("build")
    page.goto(base + "events/club/")
    expect(page.locator("[data-board=player] tbody")).to_have_text("1 Zoë 3.5", use_inner_text=True)
    assert hgd.json("scores", "--event", "club")["people"][0]["player"] == 3.5


def test_editing_deleting_and_bringing_back(address, phone):
    page = opened(phone(), address)
    log(page, "Go")
    page.get_by_role("button", name="Add a note, or edit").click()
    page.get_by_label("My own game").check()
    page.get_by_role("button", name="Save").click()
    page.reload()
    expect(page.locator("#total-player")).to_have_text("0.5")
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#total-player")).to_have_text("0")
    page.get_by_role("button", name="Bring it back").click()
    expect(page.locator(".deed")).to_have_count(1)


def test_two_tabs_do_not_overwrite_each_other(address, phone):
    one = opened(phone(), address)
    two = opened(one.context.new_page(), address)
    log(one, "Go")
    log(two, "Chess", at="09:00")
    for tab in (one, two):
        expect(tab.locator(".deed")).to_have_count(2)


def test_it_says_so_when_the_browser_will_not_store(address, phone):
    page = phone()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    expect(opened(page, address).locator("#trouble")).to_contain_text("not storing anything")
    log(page, "Go")
    assert 'game: "Go"' in downloaded(page, "Download")


def test_the_issue_form_is_filled_in_unless_the_address_would_be_too_long(address, phone):
    page = opened(phone(), address)
    page.evaluate("() => { window.open = (link) => { window.sentTo = link } }")
    log(page, "Go", company="Bo", note="é" * 2000)
    page.get_by_label("Include companions").check()
    page.get_by_role("button", name="Send to the archive").click()
    query = parse_qs(urlsplit(page.evaluate("window.sentTo")).query)
    assert query["template"] == ["hours.yml"]
    assert read_record(Log, "x.yml", query["log"][0]).meta.entries[0].companions == ("Bo",)
    page.get_by_label("Include notes").check()
    page.get_by_role("button", name="Send to the archive").click()
    expect(page.locator("#shared")).to_contain_text("too long for a link")
    assert "é" * 2000 in page.locator("#by-hand textarea").input_value()


def test_the_calendar_has_a_reminder_for_each_hour(address, phone):
    page = opened(phone(timezone_id="Europe/Helsinki"), address)
    page.get_by_text("Remind me every hour").click()
    calendar = downloaded(page, "Download a calendar file")
    assert calendar.count("BEGIN:VALARM\r\n") == 16
    assert "DTSTART:20200505T050000Z" in calendar


def test_it_scores_like_python_on_hundreds_of_days(root, address, phone):
    add_event(root, more="scoring: {base: 0.1, sketch: 1/3, with_others: 3, post: 0.25}")
    add_game(root, "tea", title="Straße", event="2012", status="sketch")
    add_game(root, "timed", title="Twin", event="2012", date="2012-02-01 10:20")
    add_game(root, "theirs", title="twin", designers="Bo", event="2012")
    add_post(root, event="2012")
    catalog, chance = load(root).catalog, random.Random(2012)
    games = ["tea", "STRASSE", "Twin", "theirs", "Go", "ｇｏ", "ΟΔΟΣ", "οδοσ", "ı", "I"]

    def some_entry():
        day, hour, minute = chance.choice("12"), chance.randint(10, 14), chance.choice("014")
        at = f"2012-02-0{day}T{hour}:{minute}5:00{chance.choice(['+00:00', '+01:00', '+05:30'])}"
        flags = {name: chance.random() < 0.3 for name in ("sketch", "own", "with_others")}
        mode = chance.choice(["play", "play", "design"])
        return replace(entry(at, chance.choice(games), mode=mode, **flags), id=str(chance.random()))

    def in_python(day, entries):
        designs = [each for each in entries if each.mode == "design"]
        scored = build_day(day, catalog, [each for each in entries if each.day == day], designs)
        return [
            [[each.entry.id, float(each.points), each.reason] for each in scored.entries_of("Ada")],
            {board: float(scored.totals_of("Ada").on(board)) for board in BOARDS},
        ]

    cases = [
        (date(2012, 2, chance.randint(1, 2)), [some_entry() for _ in range(chance.randint(0, 30))])
        for _ in range(400)
    ]
    plain = json.dumps(cases, default=lambda v: v.isoformat() if isinstance(v, date) else vars(v))
    in_javascript = opened(phone(), address).evaluate(
        """async ([data, cases]) => {
          const { Catalog } = await import(location.href + "../assets/js/site/device/catalog.js");
          const { scoreDay } = await import(location.href + "../assets/js/site/log/scoring.js");
          return JSON.parse(cases).map(([day, entries]) => {
            const { items, totals } = scoreDay("ADA", day, entries, new Catalog(JSON.parse(data)));
            return [items.map((it) => [it.entry.id, it.points, it.reason]), totals];
          });
        }""",
        [json.dumps(catalog_data(catalog)), plain],
    )
    for case, answer in zip(cases, in_javascript, strict=True):
        assert answer == in_python(*case)


def test_a_near_miss_is_offered_and_never_swapped_unasked(address, phone):
    page = opened(phone(), address)
    log(page, "Chess")
    expect(page.locator("#reply")).to_have_text("Saved: Chess1 × 1 alone = 1")
    log(page, "suwenna", at="09:00")
    expect(page.locator("#reply")).to_contain_text("Saved: suwenna")
    page.get_by_role("button", name="I meant Suwena").click()
    expect(page.locator("#reply")).to_contain_text("Saved: Suwena")
    expect(page.locator("#timeline")).not_to_contain_text("suwenna")
