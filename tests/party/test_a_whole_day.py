"""Three phones, a wall and an organiser, from the first game to the built site."""

import zipfile

from lxml import html
from playwright.sync_api import expect

from browsing import faults_of
from hand_ins import photo
from partying import joined, tap


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def write(page, title, rules):
    expect(page.locator("form.has-script")).to_be_visible()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Rules").fill(rules)


def share(page):
    tap(page, "Share with the party")
    expect(page.locator("#reply")).to_contain_text("Shared with the party")


def scores_in(text):
    rows = html.fromstring(text).xpath("//*[@data-board]//tbody/tr")
    board = "string(ancestor::*/@data-board)"
    return sorted((row.xpath(board), *(cell.text_content() for cell in row)) for row in rows)


def test_from_writing_to_the_built_site(party, phone):
    organiser, wall = phone(), phone(viewport={"width": 1280, "height": 720})
    organiser.goto(party.organiser)
    follow(organiser, "New event")
    organiser.get_by_label("Its name").fill("Spring")
    tap(organiser, "Save the event")
    expect(organiser.locator("#reply")).to_be_visible()
    wall.goto(party.wall)
    ada, bo = joined(phone, party, "Ada"), joined(phone, party, "Bo")
    cy = joined(phone, party, "Cy", java_script_enabled=False)

    follow(ada, "Write a game")
    write(ada, "Kettle Race", "Run to the kettle.")
    picture = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    ada.locator("[data-part=photo-picker]").set_input_files(picture)
    expect(ada.locator(".photos img")).to_be_visible()
    ada.reload()
    ada.get_by_label("It may also be published").check()
    assert faults_of(ada) == []
    share(ada)
    for page in (bo, wall):
        expect(page.locator(".game-card img")).to_have_js_property("naturalWidth", 8)
    follow(ada, "Today")

    follow(bo, "Kettle Race")
    tap(bo, "I played it with others")
    expect(bo.locator("#reply")).to_contain_text("1 × 2 with others = 2")
    bo.get_by_label("How did it play?").fill("I fell over.")
    bo.get_by_label("It may be published with the game").check()
    tap(bo, "Send the comment")
    follow(ada, "I fell over.")
    assert faults_of(ada) == faults_of(bo) == faults_of(wall) == []
    follow(ada, "Revise it")
    expect(ada.locator(".photos img")).to_be_visible()
    write(ada, "Kettle Race", ada.get_by_label("Rules").input_value().replace("Run", "Walk"))
    ada.get_by_label("What changed").fill("No running")
    share(ada)
    expect(bo.locator("ins")).to_contain_text("Walk")

    follow(cy, "Write a game")
    cy.get_by_label("Title").fill("Kept Private")
    cy.get_by_label("Rules").fill("Say nothing.")
    share(cy)
    for page in (ada, bo, cy):
        page.goto(party.join + "day")
        page.get_by_label("Yes, my hours").check()
        tap(page, "Save my choice")
        expect(page.get_by_text("Marked for publishing.").first).to_contain_text("Marked")
        page.wait_for_url("**#sharing")

    expect(organiser.locator("#people")).to_contain_text("1 not answered")
    assert faults_of(organiser) == []
    follow(organiser, "See what will be published")
    expect(organiser.locator("main")).to_contain_text("for a day or a game: Cy.")
    tap(organiser, "Publish")
    with organiser.expect_download(timeout=300_000) as download:
        organiser.get_by_role("link", name="Download the site").click(no_wait_after=True)
    with zipfile.ZipFile(download.value.path()) as site:
        game = site.read("games/kettle-race/index.html").decode()
        assert all(words in game for words in ("Walk to the kettle.", "I fell over.", "photo-"))
        assert not any("kept-private" in name for name in site.namelist())
        event = site.read("events/spring/index.html").decode()
    wall.reload()
    rows = [row.split() for row in wall.locator("tbody tr").all_inner_texts()]
    assert rows == [["Ada", "1", "–", "1"], ["Bo", "–", "2", "–"], ["Cy", "1", "–", "–"]]
    assert [(board, name, points) for board, _, name, points in scores_in(event)] == [
        ("designer", "Ada", "1"),
        ("designer", "Cy", "1"),
        ("player", "Bo", "2"),
        ("posts", "Ada", "1"),
    ]
