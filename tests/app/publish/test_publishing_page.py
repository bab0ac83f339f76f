"""From the site's Publish page to the archive."""

import base64
import io
import json
from urllib.parse import parse_qsl, urlsplit

from PIL import ExifTags, Image
from playwright.sync_api import expect

from browsing import faults_of
from hgd.archive.loading import load
from hgd.site.build.building import build_site
from hgd.starter import start_archive
from visiting import (
    downloaded,
    finished,
    give_name,
    handed_in,
    link_of,
    log,
    open_backup,
    says,
    set_clock,
    tap,
    write,
)


def add_sideways_photo(page):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Secret Camera"
    Image.new("RGB", (4000, 3000), "teal").save(data := io.BytesIO(), "jpeg", exif=exif)
    photo = {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": data.getvalue()}
    page.set_input_files("[type=file]", photo)
    expect(page.get_by_alt_text("Photo 1")).to_be_visible()


def github_form(page):
    address = page.get_by_text("Open the form").get_attribute("href")
    return dict(parse_qsl(urlsplit(address).query))


def test_a_yes_does_not_work_out_the_offers_again(visit):
    page = visit("hand-in/", beside=finished(visit("write/")))
    yes = page.get_by_label("Yes, publish this")
    yes.wait_for()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Profiler.enable")
    devtools.send("Profiler.startPreciseCoverage", {"callCount": True})
    yes.check()
    says(page, "Send it as a file")
    scripts = devtools.send("Profiler.takePreciseCoverage")["result"]
    called = {
        it["functionName"]
        for each in scripts
        for it in each["functions"]
        if it["ranges"][0]["count"]
    }
    assert "Publish" in called
    assert "offersOf" not in called


def test_a_game_is_played_revised_moved_and_published_with_its_points(
    visit, own_club, hgd, tmp_path
):
    ada = finished(visit("write/"))
    bo = visit(link_of(ada))
    bo.get_by_label("With others").check()
    bo.get_by_label("How did it go?").fill("Too much running.")
    bo.get_by_label("Your name").fill("Bo")
    tap(bo, "Log it")
    bo.get_by_label("may be published").check()
    tap(bo, "Share my words as a comment")
    ada.goto(link_of(bo))

    set_clock(ada, "12:05")
    tap(ada, "Open my game")
    tap(ada, "Revise")
    expect(ada.locator("#new .comment")).to_contain_text("Too much running.")
    add_sideways_photo(ada)
    ada.get_by_label("What changed").fill("No running.")
    tap(ada, "Finish version 2")
    tap(ada, "← My day")
    open_backup(laptop := visit("log/"), downloaded(ada, "Save a backup"))
    says(laptop, "1 hour, 1 game, 1 comment, 1 picture.")

    tap(laptop, "Choose what to publish")
    says(laptop, "Kettle Race")
    expect(laptop.get_by_text("games@club.example")).to_have_count(0)  # until the Yes
    [game] = (sent := handed_in(laptop, tmp_path / "ada.txt"))["games"]
    assert (len(sent["key"]), faults_of(laptop)) == (32, [])
    photo = base64.b64decode(game["pictures"][0]["data"])
    assert (Image.open(io.BytesIO(photo)).size, b"Secret" in photo) == ((1200, 1600), False)
    assert "link" not in github_form(laptop)
    with laptop.expect_download() as for_github:
        laptop.get_by_text("Save the file").last.click()
    assert "key" not in json.loads(for_github.value.path().read_bytes())
    handed_in(visit("hand-in/", beside=bo), tmp_path / "bo.txt")

    hgd("submission", tmp_path / "ada.txt", tmp_path / "bo.txt")
    built = build_site(own_club, tmp_path / "site")
    html = (built / "games/kettle-race/index.html").read_text("utf-8")
    assert all(it in html for it in (game["pictures"][0]["name"], "much running.", "No running."))
    people = hgd.json("scores", "--event", "may")["people"]
    points = {person["name"]: (person["designer"], person["player"]) for person in people}
    assert (points["Ada"], points["Bo"]) == ((3, 0), (0, 6))

    laptop.route("**/catalog.json", lambda route: route.fulfill(path=built / "log/catalog.json"))
    laptop.go_back()
    tap(laptop, "I have sent it")
    says(laptop, "Nothing is waiting")
    says(laptop, "1 comment · published")
    expect(laptop.locator("#is-that-you")).to_have_count(0)


def test_a_yes_is_only_for_the_person_who_gave_it(visit):
    log(day := visit("log/"), "Go", note="Ada's note")
    (page := visit("hand-in/", beside=day)).get_by_label("Yes, publish this").check()
    says(page, "Save the file")
    give_name(day, "Bo")
    log(day, "Nim", note="Bo's note")
    says(page, "under the name Bo")
    expect(page.get_by_label("Yes, publish this")).not_to_be_checked()
    expect(page.get_by_text("Save the file")).to_have_count(0)


def test_what_was_held_back_stays_unticked_and_the_pull_request_is_a_tap_away(visit):
    tap(page := finished(visit("write/")), "Publish")
    page.locator("[name=writings]").uncheck()
    page.reload()
    expect(page.locator("[name=days]")).to_be_checked()
    expect(page.locator("[name=writings]")).not_to_be_checked()
    page.get_by_role("link", name="by pull request").click()
    expect(page.get_by_role("link", name="Start a new file on GitHub")).to_be_visible()


def test_the_archive_follows_a_respelled_name_and_a_deletion(visit, own_club, hgd, tmp_path):
    game = finished(visit("write/"))

    def hand_in(clock):
        set_clock(game, clock)
        handed_in(visit("hand-in/", beside=game), tmp_path / "sent.txt")
        hgd("submission", tmp_path / "sent.txt")
        return load(own_club).games.get("kettle-race")

    hand_in("10:00")
    give_name(day := visit("log/", beside=game), "Ada Okoro", "Respell my name")
    tap(day, "Yes, that is me")
    assert hand_in("11:00").meta.designers == ("Ada Okoro",)
    assert [log.name for log in own_club.glob("content/logs/*/*.yml")] == ["ada-okoro.yml"]
    tap(game, "Delete")
    tap(day, "Delete", within="#timeline")
    assert hand_in("12:00") is None
    assert not load(own_club).catalog.published


def test_a_report_goes_into_githubs_form_or_the_share_sheet(visit, own_club, hgd, tmp_path):
    page = visit("write/?kind=report&about=suwena")
    tap(finished(page, rules="It ran long.", title="A night of Suwena"), "Publish")
    page.get_by_label("Yes, publish this").check()
    tap(page, "Send the file")
    assert page.evaluate("shared.files[0].name").startswith("ada-hand-in-2024-05-11-")
    form = github_form(page)
    assert form["template"] == "hand-in.yml"
    (tmp_path / "link.txt").write_text(form["link"])
    hgd("submission", tmp_path / "link.txt", "--permission", "Ada asked")
    [post] = load(own_club).posts.values()
    assert (post.meta.kind, post.meta.games, post.body) == ("report", ("suwena",), "It ran long.")


def test_an_older_club_with_seven_tabs_and_only_the_form_for_games(
    tmp_path, host, visit, monkeypatch
):
    start_archive(root := tmp_path / "old", None, "https://github.com/club/tools")
    (root / ".github/ISSUE_TEMPLATE/hand-in.yml").unlink()
    older = "  - Log: log/index.md\n  - Submit: submit/index.md\n  - About: take-part.md"
    settings = (root / "mkdocs.yml").read_text("utf-8")
    (root / "mkdocs.yml").write_text(settings.replace("  - My day: log/index.md", older), "utf-8")
    monkeypatch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
    page = visit(host(build_site(root, root.parent / "public/old")))
    expect(page.locator(".md-tabs a")).to_have_count(7)
    tap(page, "Write", within=".md-tabs")
    write(page)
    tap(page, "Finish")
    tap(page, "Submit", within=".md-tabs")
    tap(page, "Publish my day")
    page.get_by_label("Yes, publish this").check()
    form = github_form(page)
    assert form.pop("text") == page.get_by_label("The link").input_value()
    assert form == {"template": "game.yml", "title": "Kettle Race", "designers": "Ada"}
