"""Writing, sharing and handing in, on a phone."""

import base64
import gzip
import io
import json
import re
import shutil
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from browsing import faults_of
from hgd.archive.loading import load
from hgd.site.build.building import build_site
from hgd.starter import start_archive
from support import HOSTILE, add_event, add_game

DAY = "2024-05-11"
EVENT = "theme: Kitchens\nscoring: {base: 3}"
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async (given) => { window.shared = given };"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    root = tmp_path_factory.mktemp("writing") / "archive"
    start_archive(root, "Tea Club", "https://github.com/club/tools", "games@club.example")
    add_event(root, "may", DAY, EVENT)
    add_game(root, "suwena", title="Suwena", designers="[Cy]")
    return root


@pytest.fixture(scope="module")
def site(club, host):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(club.parent / "cache"))
        patch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
        return host(build_site(club, club.parent / "public/club"))


@pytest.fixture
def visit(phone, site):
    """Opens a page on a new phone, at 09:40 on the event's day."""

    def open_page(address="write/", script="", **options):
        page = phone(timezone_id="Europe/Helsinki", **options)
        set_clock(page, "09:40")
        page.context.add_init_script(SHARE_SHEET + script)
        page.goto(address if "://" in address else site + address)
        return page

    return open_page


def set_clock(page, clock):
    page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T{clock}+03:00"))


def tap(page, name):
    content = page.locator("#content")
    choices = (content.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    next(choices).or_(next(choices)).first.click()


def write(page, rules="Run to the kettle.\nFirst there wins.", title="Kettle Race"):
    for name, text in {"title": title, "rules": rules, "person": "Ada"}.items():
        page.fill(f".editor [name={name}]", text)


def link_of(page):
    tap(page, "Share")
    return page.evaluate("shared.url")


def reply(page):
    return expect(page.locator("[data-part=reply]"))


def add_sideways_photo(page):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Secret Camera"
    Image.new("RGB", (4000, 3000), "teal").save(data := io.BytesIO(), "jpeg", exif=exif)
    photo = {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": data.getvalue()}
    page.set_input_files("[type=file]", photo)
    expect(page.get_by_alt_text("Photo 1")).to_be_visible()


def github_form(page):
    return dict(parse_qsl(urlsplit(page.get_by_text("Open form").get_attribute("href")).query))


def saved_hand_in(page, file):
    page.get_by_label("Yes, publish this").check()
    with page.expect_download() as download:
        tap(page, "Save it")
    download.value.save_as(file)
    return json.loads(file.read_text("utf-8"))


def test_a_game_goes_from_the_home_page_to_a_link_in_four_taps(visit, site):
    page = visit("")
    tap(page, "Write a game")
    expect(page.get_by_label("Title")).to_be_focused()
    expect(page.locator(".editor")).to_contain_text("20 minutes left")
    expect(page.locator(".theme")).to_have_text("Today's theme: Kitchens")
    page.keyboard.type("Kettle Race\nRun to the kettle.\nFirst there wins.")
    page.get_by_label("Your name").click()
    page.keyboard.type("Ada")
    tap(page, "Finish")
    assert link_of(page).startswith(f"{site}read/#1.")
    expect(page.locator(".share")).to_contain_text("cannot be taken back")


def test_a_game_is_played_revised_and_published_with_the_points_shown(visit, club, hgd, tmp_path):
    ada = visit()
    write(ada)
    assert faults_of(ada) == []
    tap(ada, "Finish")
    reply(ada).to_have_text("Saved. 3 points for the 09:00 hour.")

    bo = visit(link_of(ada), color_scheme="dark")
    bo.get_by_label("With others").check()
    bo.get_by_label("How did it go?").fill("Too much running.")
    bo.reload()
    bo.get_by_label("With others").check()
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_role("button", name="my play").dblclick()
    expect(bo.locator("[data-part=logged]")).to_contain_text("Saved. 6 points")
    bo.get_by_label("may be published").check()
    tap(bo, "Send as a comment")
    ada.goto(link_of(bo))
    assert faults_of(bo) == []

    set_clock(ada, "12:05")
    tap(ada, "Open my game")
    tap(ada, "Revise")
    expect(ada.locator("#new .comment")).to_contain_text("Too much running.")
    tap(ada, "Table")
    ada.keyboard.type("Walk\nCrawl\nHop")
    add_sideways_photo(ada)
    ada.get_by_label("What changed").fill("No running.")
    tap(ada, "Preview")
    previewed = ada.locator(".preview table").inner_html()
    tap(ada, "Finish version 2")
    reply(ada).to_contain_text("Saved.")
    assert faults_of(ada) == []

    tap(ada, "Hand in")
    expect(ada.get_by_text("games@club.example")).to_have_count(0)  # until the Yes
    (game,) = saved_hand_in(ada, tmp_path / "ada.txt")["games"]
    assert faults_of(ada) == []
    photo = base64.b64decode(game["pictures"][0]["data"])
    assert Image.open(io.BytesIO(photo)).size == (1200, 1600)
    assert b"Secret Camera" not in photo
    bo.goto(ada.url)
    saved_hand_in(bo, tmp_path / "bo.txt")

    root = shutil.copytree(club, tmp_path / "club")
    hgd("submission", "ada.txt", "bo.txt", "--archive", root)
    built = build_site(root, tmp_path / "site")
    html = (built / "games/kettle-race/index.html").read_text("utf-8")
    assert all(part in html for part in (previewed, "Too much running.", "No running."))
    assert (built / "games/kettle-race" / game["pictures"][0]["name"]).exists()
    assert re.search(f'<img src="[^"]*{game["pictures"][0]["name"]}"', html)
    people = hgd.json("scores", "--event", "may", "--archive", root)["people"]
    points = {person["name"]: (person["designer"], person["player"]) for person in people}
    assert points == {"Ada": (3, 0), "Bo": (0, 6)}

    tap(ada, "I have sent it")
    tap(ada, "My games")
    expect(ada.locator(".rows li")).to_contain_text(["handed in"])
    assert faults_of(ada) == []


def test_typing_survives_a_reload_a_closed_tab_and_a_second_tab(visit, site):
    first = visit()
    write(first, "Run.")
    first.reload()
    expect(first.get_by_label("Rules")).to_have_value("Run.")
    second = first.context.new_page()
    second.goto(f"{site}write/")
    expect(second.get_by_label("Rules")).to_be_focused()
    second.keyboard.type(" Hop.")
    expect(first.get_by_label("Rules")).to_have_value("Run. Hop.")
    first.get_by_role("button", name="Finish").dblclick()
    first.close()
    expect(second.locator("#games .prose")).to_have_text("Run. Hop.")
    expect(second.locator("[data-part=versions]")).to_be_hidden()


def test_a_game_is_written_and_shared_offline(visit, site):
    page = visit(service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    write(page)
    tap(page, "Finish")
    tap(page, "QR code")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    tap(page, "Done")
    page.goto(link_of(page))
    expect(page.locator(".prose")).to_contain_text("First there wins.")


def test_with_no_storage_it_says_so_and_offers_the_text_and_a_link(visit):
    page = visit(script=NO_STORAGE)
    write(page, "Run.")
    expect(page.get_by_text("This is not being saved")).to_be_visible()
    expect(page.get_by_label("Your text")).to_have_value(re.compile("Kettle Race\n\nRun."))
    tap(page, "Finish")
    reply(page).to_contain_text("Not saved.")
    expect(visit(link_of(page)).locator(".prose")).to_have_text("Run.")


def test_a_title_alone_fills_in_an_hour_and_gets_its_rules_later(visit):
    page = visit(f"write/?title=Spoons&at={DAY}T07:00:00%2B03:00")
    page.get_by_label("Your name").fill("Ada")
    tap(page, "Finish")
    reply(page).to_contain_text("3 points for the 07:00 hour")
    page.get_by_role("link", name="Spoons").click()
    page.get_by_label("Rules").fill("Balance one.")
    tap(page, "Finish")
    reply(page).to_have_text("Saved. 3 points for the 07:00 hour.")


def test_a_game_that_runs_late_may_count_for_the_hour_in_which_it_was_begun(visit):
    page = visit()
    write(page)
    expect(page.get_by_text("Which hour")).to_be_hidden()
    set_clock(page, "10:02")
    page.get_by_label("Rules").fill("Run.")
    page.get_by_label("09:40").check()
    tap(page, "Finish")
    reply(page).to_contain_text("the 09:00 hour")


def test_a_guess_takes_a_tap_and_bad_input_loses_nothing(visit):
    page = visit()
    write(page, "A game for two players. Roll two dice. Score 2*3*4.")
    tap(page, "+ Players: 2")
    page.set_input_files("[type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"x"})
    expect(page.locator(".sheet")).to_contain_text("cannot open that file")
    page.get_by_text("Add details").click()
    page.get_by_label("Minutes").fill("ages")
    page.get_by_text("Add details").click()
    tap(page, "Finish")
    expect(page.get_by_label("Minutes")).to_be_focused()
    page.get_by_label("Minutes").fill("1 hour")
    tap(page, "Finish")
    expect(page.locator("#games .facts")).to_have_text("Players2Time60 minutes")
    expect(page.locator("#games .prose")).to_contain_text("Score 2*3*4.")
    tap(page, "I played it")
    expect(page.get_by_label("Which game?")).to_have_value("Kettle Race")


def test_a_deleted_game_can_be_brought_back(visit):
    page = visit()
    write(page)
    tap(page, "Finish")
    tap(page, "Delete")
    expect(page.locator(".rows li")).to_have_count(0)
    tap(page, "Bring it back")
    expect(page.locator(".rows li")).to_contain_text(["Kettle Race"])


def finished(page, **game):
    write(page, **game)
    tap(page, "Finish")
    reply(page).to_contain_text("Saved.")
    return page


def give_name(page, site, name, answer):
    page.goto(f"{site}log/#who")
    page.get_by_label("Name", exact=True).fill(name)
    tap(page, answer)


def test_a_draft_that_another_tab_deletes_is_not_written_over(visit, site):
    first = visit()
    write(first, "Run.")
    second = first.context.new_page()
    second.goto(f"{site}write/#games")
    tap(second, "Delete Kettle Race")
    expect(first.get_by_role("heading", name="My games")).to_be_visible()


def test_a_play_survives_a_reload_and_a_co_designers_counts_as_their_own(visit, site):
    ada = visit()
    ada.get_by_text("Add details").click()
    ada.get_by_label("Made with").fill("Bo")
    link = link_of(finished(ada))
    bo = visit(link)
    for label in ("With others", "They may be published"):
        bo.get_by_label(label).check()
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_label("How did it go?").fill("Ouch.")
    bo.reload()
    expect(bo.get_by_label("They may be published")).to_be_checked()
    tap(bo, "Log my play")
    expect(bo.locator("[data-part=logged]")).to_contain_text("3 points")  # half, and double
    bo.get_by_label("How did it go?").fill("Not for Cy.")
    give_name(bo, site, "Cy", "This is someone else")
    bo.goto(link)
    expect(bo.get_by_label("How did it go?")).to_have_value("")


def test_another_persons_game_on_this_phone_is_said_to_be_theirs(visit, site):
    page = finished(visit())
    address = page.url
    give_name(page, site, "Bo", "This is someone else")
    page.goto(address)
    reply(page).to_contain_text("That game is Ada's.")


def test_a_game_that_was_held_back_stays_unticked(visit):
    page = finished(visit())
    tap(page, "Hand in")
    page.locator("[name=writings]").uncheck()
    page.reload()
    expect(page.locator("[name=days]")).to_be_checked()
    expect(page.locator("[name=writings]")).not_to_be_checked()


def test_the_archive_follows_a_respelled_name_and_a_deletion(visit, site, club, hgd, tmp_path):
    page, root = finished(visit()), shutil.copytree(club, tmp_path / "club")

    def hand_in(clock, is_marked):
        set_clock(page, clock)
        page.goto(f"{site}hand-in/")
        saved_hand_in(page, tmp_path / "sent.txt")
        if is_marked:
            tap(page, "I have sent it")
        hgd("submission", "sent.txt", "--archive", root)
        return load(root).games.get("kettle-race")

    hand_in("10:00", is_marked=True)
    give_name(page, site, "Ada Okoro", "This is how my name is spelled")
    assert hand_in("11:00", is_marked=False).meta.designers == ("Ada Okoro",)
    assert [log.name for log in root.glob("content/logs/*/*.yml")] == ["ada-okoro.yml"]
    page.goto(f"{site}write/#games")
    page.get_by_role("link", name="Kettle Race").click()
    tap(page, "Delete")
    assert hand_in("12:00", is_marked=True) is None


def test_a_link_is_only_text_and_can_be_kept(visit, site):
    ada = visit()
    write(ada, f"{HOSTILE}\n[Free](https://a.example) ![x](https://a.example/x.png)", HOSTILE)
    tap(ada, "Finish")
    link = link_of(ada)
    bo = visit(link[:-9])
    expect(bo.get_by_text("cut off")).to_be_visible()
    bo.get_by_label("Paste a link").fill(f"Try this: {link}!")
    tap(bo, "Open it")
    expect(bo.get_by_text("no part of the archive")).to_be_visible()
    tap(bo, "Keep for later")
    tap(bo, "My games")
    bo.locator(".rows a").click()
    expect(bo.locator(".prose")).to_contain_text("Free (https://a.example)")
    assert bo.locator(".prose :is(a, img), .title *").count() == 0
    assert [page.evaluate("window.hacked") for page in (ada, bo)] == [None, None]


def test_a_report_goes_into_githubs_form_or_the_share_sheet(visit, club, hgd, tmp_path):
    page = visit("write/?kind=report&about=suwena")
    write(page, "It ran long.", "A night of Suwena")
    tap(page, "Finish")
    tap(page, "Hand in")
    page.get_by_label("Yes, publish this").check()
    tap(page, "Share it")
    assert page.evaluate("shared.files[0].name") == f"ada-hand-in-{DAY}.txt"
    form = github_form(page)
    assert form["template"] == "hand-in.yml"

    (tmp_path / "link.txt").write_text(form["link"])
    root = shutil.copytree(club, tmp_path / "club")
    hgd("submission", "link.txt", "--permission", "Ada asked", "--archive", root)
    (post,) = load(root).posts.values()
    assert (post.meta.kind, post.meta.games, post.body) == ("report", ("suwena",), "It ran long.")


def test_an_archive_with_no_contact_or_form_for_hand_ins_uses_the_form_for_games(
    tmp_path, host, visit, monkeypatch
):
    start_archive(root := tmp_path / "old", None, "https://github.com/club/tools")
    (root / ".github/ISSUE_TEMPLATE/hand-in.yml").unlink()
    monkeypatch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
    page = visit(host(build_site(root, root.parent / "public/old")) + "write/")
    write(page)
    tap(page, "Finish")
    tap(page, "Hand in")
    page.get_by_label("Yes, publish this").check()
    expect(page.locator(".way")).to_contain_text(["on GitHub", "whoever runs this archive"])
    form = github_form(page)
    assert form.pop("text") == page.get_by_label("The link").input_value()
    assert form == {"template": "game.yml", "title": "Kettle Race", "designers": "Ada"}


def test_the_editor_adds_at_most_120_kb(phone, club, site):
    def files_of(address):
        page = phone()
        page.goto(site + address)
        names = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
        return {name.removeprefix(site) for name in names if name.endswith((".js", ".css"))}

    added = files_of("write/") - files_of("take-part/") | {"write/index.html"}
    built = club.parent / "public/club"
    assert "assets/js/web/editor/editor.js" in added
    sizes = {file: len(gzip.compress((built / file).read_bytes())) for file in added}
    assert sum(sizes.values()) <= 120_000
