from datetime import UTC

import pytest
from playwright.sync_api import expect

from bench.crowd import Phone
from hand_ins import photo
from hgd.party.wall import page
from hgd.party.wall.standings import told_apart
from hgd_schemas.times import parse_zone
from hgd_tracker.clock import today_in
from partying import Client

CUT_OFF = """() => [...document.querySelectorAll(".badge, .title, tr, h1, h2, .qr, #clock, .turn")]
    .filter((each) => {
        const [own, box] = [each, each.closest(".game-card, main > *")]
            .map((it) => it.getBoundingClientRect());
        return own.height && own.bottom > Math.min(box.bottom, innerHeight) + 1;
    }).map((each) => each.outerHTML)"""


def test_each_person_is_there_once_and_follows_every_kind_of_change(ada, bo, hgd):
    assert bo.wall() == [("Ada", "–", "–"), ("Bo", "–", "–")]
    entry = bo.log("Go")
    assert bo.wall() == [("Bo", "–", "1"), ("Ada", "–", "–")]
    ada.log("Go", with_others="yes")
    ada.share(publish="yes")
    hgd("log", "design", "Go", "--as", "Bo", "--at", "2012-02-03 10:00")
    assert bo.wall() == [("Ada", "1", "2"), ("Bo", "–", "0.5")]
    hgd("publish", "--party")
    hgd("rename", "Ada", "Ada Lind")
    ada.party.archive.refresh()
    bo.post(f"entries/{entry}/delete")
    assert [row[:3] for row in bo.wall()] == [("Ada Lind", "1", "2"), ("Bo", "–", "–")]


def test_someone_far_away_is_shown_on_their_own_day(app, ada):
    zone = next(z for z in ("+14:00", "-12:00") if today_in(parse_zone(z)) != today_in(UTC))
    far = Client(app)
    far.post("join", name="Far", zone=zone)
    far.log("Go")
    assert ada.wall() == [("Far", "–", "1"), ("Ada", "–", "–")]


def test_an_event_is_on_while_it_is_anyones_day(app, ada, organiser):
    zone = next(z for z in ("+14:00", "-12:00") if today_in(parse_zone(z)) != today_in(UTC))
    organiser.post("organiser/event", title="Spring", date=today_in(parse_zone(zone)))
    assert "Spring" not in ada.text("wall")
    Client(app).post("join", name="Far", zone=zone)
    assert "Spring" in ada.text("wall")
    assert organiser.page("organiser/").findtext(".//*[@id='event']/h2") == "Spring"


def test_thirty_players_come_round_within_thirty_seconds_in_even_pages(app):
    for count in range(1, 32):
        pages = Client(app, f"Player {count}").page("wall").find_class("page")
        sizes = [len(each.xpath(".//tbody/tr")) for each in pages]
        assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (count, True)
        assert len(pages) * page.SECONDS_A_PAGE < 30


def test_the_wall_is_worked_out_once_for_each_change(ada, bo, monkeypatch):
    counts, rows_of = [], page.rows_of
    monkeypatch.setattr(page, "rows_of", lambda each: counts.append(len(each)) or rows_of(each))
    for _ in range(2):
        assert ada.wall() == bo.wall()
        ada.log()
    assert counts == [2, 2]


def test_long_names_can_be_told_apart():
    club = "Maria of the Tuesday Evening Club"
    names = [
        "Christopher Williams",
        "Christopher Wilson",
        club,
        f"{club} (north)",
        f"{club} (south)",
    ]
    assert [*told_apart([*names, "Someone with a long name and no like"]).values()] == [
        "Christopher Williams",
        "Christopher Wilson",
        "Maria of the …g Club",
        "Maria of the …Club (north)",
        "Maria of the …Club (south)",
        "Someone with a long name an…",
    ]


@pytest.mark.parametrize("count", [3, 30])
def test_it_fits_a_television_either_way_up_and_turns_its_pages(party, phone, count):
    for n in range(count):
        player = Phone(party.join, f"Player {'with a very long name ' * (n % 3)}{n}")
        player.share(f"{n:08}{'long' * 14 * (n % 2)}", "Words. " * 99, photo() if n % 2 else None)
        player.log("Go")
    for width, height in ((1280, 720), (1920, 1080), (1024, 768), (1080, 1920)):
        wall = phone(viewport={"width": width, "height": height})
        wall.goto(party.wall)
        assert wall.evaluate("document.documentElement.scrollHeight") == height
        assert wall.evaluate(CUT_OFF) == []
    if count > 3:
        first = wall.locator(".shown").inner_text()
        expect(wall.locator(".shown")).not_to_have_text(first, use_inner_text=True)
