import io
import json
import os
import re
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from browsing import faults_of
from hgd.archive.loading import read_record
from hgd.site.build.building import build_site
from hgd.site.events.calendar_file import calendar_file
from hgd_schemas.records import Event
from support import HOSTILE, add_event, add_game, add_samples, empty_archive, write

TIMES = "timezone: Europe/Helsinki\nstart: 10am\nend: 6pm\n"
COLUMNS = [f"Column{letter}" for letter in "ABCDEFGHIJ"]
TABLE = f"|{'|'.join(COLUMNS)}|\n|{'-|' * 10}\n|{'some longer words|' * 10}"


def add_log(root, day, person, entries, **more):
    log = {"person": person, "entries": entries} | more
    write(root, f"content/logs/{day}/{person}.yml", json.dumps(log))


def play(hour, game, **more):
    return {"at": f"{hour}:10", "mode": "play", "game": game} | more


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = add_samples(empty_archive(tmp_path_factory.mktemp("events") / "archive"))
    add_event(root, "spring", "2027-03-06", f"{TIMES}place: Oodi\ntheme: {json.dumps(HOSTILE)}")
    longest = f"title: {'Wide words ' * 18}\nplace: {'far ' * 499}\ntheme: {'sea ' * 499}"
    write(root, "content/events/autumn.yml", f"{longest}\ndate: 2027-10-02")
    add_event(root, "club", "2020-05-05")
    add_game(root, "wide", event="club", date="2020-05-05", body=TABLE)
    add_log(root, "2020-05-05", "Bo", [play(9, "suwena", note="Close!"), play(10, "Go")])
    add_log(
        root, "2020-05-05", "Cy", [play(9, "Suwena"), play(1, "Tea", mode="design", sketch=True)]
    )
    add_log(root, "2020-05-05", "Di", [play(hour, f"Solo{hour}") for hour in range(10, 20)])
    add_log(root, "2022-01-08", "Aki", [play(11, "Go")], timezone="Asia/Tokyo")
    add_log(root, "2022-01-08", "Lou", [play(8, "Tag"), play(9, "Nim")], timezone="Europe/Paris")
    add_log(root, "2022-01-08", "Raj", [play(13, "Tag")], timezone="Asia/Kolkata")
    for person in range(40):
        plays = [play(hour, f"Game {person}-{hour}") for hour in range(9, 19)]
        add_log(root, "2021-01-01", f"P{person:02}", plays)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(root.parent / "cache"))
        patch.delenv("HGD_SITE_URL", raising=False)
        return build_site(root, root.parent / "public/club")


@pytest.fixture
def visit(site, host, phone):
    def open_page(address, now="2027-03-01T12:00Z"):
        page = phone(timezone_id="America/New_York", locale="en-GB", service_workers="block")
        page.clock.install(time=datetime.fromisoformat(now))
        page.goto(host(site) + address)
        return page

    return open_page


def lines(site, address, selector):
    soup = BeautifulSoup((site / address / "index.html").read_text(), "lxml")
    return [" ".join(each.get_text().split()) for each in soup.select(selector)]


def printed(page, paper="A4"):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return ["".join(each.extract_text().split()) for each in pages]


def test_the_day_is_told_in_sentences_with_the_sums_folded_away(site):
    hours = lines(site, "events/club", ".story section")
    assert hours[:2] == [
        "09:00 Bo and Cy played Suwena Close! Bo",
        "10:00 Bo played Go Di played Solo10",
    ]
    assert hours[-2:] == [
        "01:00 next day Cy sketched Tea",
        "No recorded hour Ada wrote Kettle Race",
    ]
    (summary,) = lines(site, "events/club", ".event > .lede")
    assert summary.startswith(
        "4 people wrote 2 games and played 13 times. The favourite was Suwena"
    )
    assert len(lines(site, "events/club", "details:not([open]) .deed")) == 15


def test_hours_from_several_zones_come_in_true_order_by_the_readers_clock(site, visit):
    told = ["Aki played Go", "Lou and Raj played Tag", "Lou played Nim"]
    assert lines(site, "events/2022-01-08", ".story li") == told
    assert lines(site, "events/2022-01-08", ".story h3") == ["03:00", "08:00", "09:00"]
    expect(visit("events/2022-01-08/").locator(".story h3")).to_have_text(
        ["21:00 Friday", "02:00", "03:00"]
    )
    expect(visit("events/club/").locator(".story h3").first).to_have_text("09:00")  # in no zone


@pytest.mark.parametrize("name", ["Di", "P35"])
def test_a_persons_page_leads_to_their_sums(visit, name):
    page = visit(f"people/{name.lower()}/")
    page.get_by_role("link", name="The sums").click()
    expect(page.locator("h3[id^=sums-]", has_text=name)).to_be_in_viewport()


def test_an_events_games_have_the_numbers_that_they_have_elsewhere(visit):
    listed = visit("events/2012/").locator(".story ol li")
    expect(listed.filter(has_text="Suwena")).to_have_attribute("value", "7")
    expect(listed.first).to_have_css("list-style-type", "decimal")


@pytest.mark.parametrize("now", ["2027-03-01T12:00Z", "2027-03-06T12:00Z"])
def test_the_home_page_has_each_action_once(visit, now):
    page = visit("", now)
    expect(page.locator(".event-title:visible")).to_have_count(1)
    for action in ("Write a game", "Log an hour", "Find a game", "How to take part"):
        expect(page.locator("#content").get_by_role("link", name=action)).to_have_count(1)


def test_a_crowded_day_is_cut_short_and_its_sums_have_every_entry(site):
    assert lines(site, "events/2021-01-01", ".story li")[8] == "32 more games played"
    assert lines(site, "events/2021-01-01", ".deed") == []
    assert lines(site, "events/2021-01-01", ".event nav a") == ["P00 to P29", "P30 to P39"]
    pages = (f"events/2021-01-01/sums/{number}" for number in (1, 2))
    assert len({game for page in pages for game in lines(site, page, ".deed .what")}) == 400


def test_an_invitation_follows_the_readers_clock(visit):
    page = visit("events/spring/")
    expect(page.locator(".countdown")).to_have_text("In 5 days")
    expect(page.locator(".your-time")).to_contain_text(re.compile("6 March.*3:00.*11:00"))
    expect(page.locator(".event-details")).to_contain_text("10:00 to 18:00 (Helsinki time)")
    expect(page.locator(".boards")).to_have_count(0)
    link = page.get_by_role("link", name="Add to my calendar").evaluate("a => a.href")
    assert "DTSTART:20270306T080000Z" in page.request.get(link).text()
    assert not page.evaluate("window.hacked")
    assert faults_of(page) == []

    page.clock.fast_forward(116 * 60 * 60 * 1000)
    expect(page.locator(".countdown")).to_have_text("On now")
    page.clock.fast_forward(9 * 60 * 60 * 1000)
    expect(page.locator(".countdown")).to_have_text("On today")
    page.clock.fast_forward(18 * 60 * 60 * 1000)
    expect(page.get_by_text("This day is over")).to_be_visible()
    expect(page.get_by_role("heading", name="How to take part")).to_be_hidden()


@pytest.mark.parametrize(
    ("now", "shown"),
    [
        ("2027-03-07T09:59Z", ["Day spring"]),
        ("2027-03-07T10:01Z", ["Wide words"]),
        ("2028-01-01T00:00Z", []),
    ],
)
def test_the_home_page_shows_the_running_or_next_event(visit, now, shown):
    titles = visit("", now).locator(".event-title:visible").all_inner_texts()
    assert [title[:10] for title in titles] == shown


@pytest.mark.parametrize("event", ["spring", "autumn"])
def test_a_poster_is_one_page_with_a_code_for_the_event(visit, event):
    page = visit(f"events/{event}/poster/")
    expect(page.locator(".poster .code svg")).to_be_visible()
    expect(page.locator(".poster .address")).to_contain_text(f"/club/events/{event}/")
    expect(page.get_by_text("leads to your own computer")).to_be_visible()
    assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [1, 1]


def test_printing_loses_no_column_hour_ruling_or_credit(visit):
    game = "".join(printed(visit("games/wide/")))
    assert [column for column in COLUMNS if column not in game] == []
    page = visit("events/club/")
    assert faults_of(page) == []
    day = "".join(printed(page))
    assert [hour for hour in range(10, 20) if f"DiplayedSolo{hour}" not in day] == []
    for address in ("games/picket-rummy/", "events/2012/booklet/"):
        text = "".join(printed(visit(address)))
        assert "Twoplayersgettencards" in text
    assert "Inspiredby" in text


def calendar(yaml):
    event = read_record(Event, "content/events/x.yml", f"title: X\ndate: 2027-12-31\n{yaml}")
    return calendar_file(
        event, "Club", "https://club.example/events/x/", datetime(2027, 1, 2, tzinfo=UTC)
    )


@pytest.mark.parametrize(
    ("yaml", "times"),
    [
        ("", ["DTSTART;VALUE=DATE:20271231", "DTEND;VALUE=DATE:20280101"]),
        ("start: 8pm", ["DTSTART:20271231T200000"]),
        (TIMES, ["DTSTART:20271231T080000Z", "DTEND:20271231T160000Z"]),
    ],
)
def test_a_calendar_file_has_the_times_that_are_known(yaml, times):
    assert re.findall(r"DT(?:START|END)\S+", calendar(yaml).decode()) == times


def test_text_in_a_calendar_file_cannot_become_a_property():
    data = calendar(f'place: a;b,c\\{"é" * 90}\ndescription: "One & all\\n\\nEND:VEVENT"')
    assert all(len(line.decode().encode()) <= 75 for line in data.split(b"\r\n"))
    unfolded = data.decode().replace("\r\n ", "").split("\r\n")
    assert f"LOCATION:a\\;b\\,c\\\\{'é' * 90}" in unfolded
    assert "DESCRIPTION:One & all\\n\\nEND:VEVENT\\n\\nhttps://club.example/events/x/" in unfolded
    assert unfolded.count("END:VEVENT") == 1


def test_a_moved_event_replaces_the_one_that_a_calendar_has(root):
    def saved(day, when):
        add_event(root, "club", day)
        os.utime(root / "content/events/club.yml", (when, when))
        text = (build_site(root, None) / "events/club/event.ics").read_text()
        return dict(line.split(":", 1) for line in text.splitlines())

    first, moved = saved("2027-05-05", 1_800_000_000), saved("2027-04-04", 1_800_000_005)
    assert first["UID"] == moved["UID"]
    assert (first["DTSTAMP"], moved["DTSTAMP"]) == ("20270115T080000Z", "20270115T080005Z")
    assert int(first["SEQUENCE"]) < int(moved["SEQUENCE"])
