"""The party on a bad network, with two tabs, and on someone else's phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from browsing import faults_of
from partying import fill, joined, tap


def test_a_play_is_offered_across_zones_and_corrected_as_one(party, phone, hgd):
    ada = joined(phone, party, "Ada", "Asia/Kathmandu")
    bo = joined(phone, party, "Bo", "America/Los_Angeles")
    fill(ada, "Goo")
    ada.get_by_label("Bo", exact=True).check()
    ada.get_by_role("button", name="Log it").dblclick()
    expect(ada.locator("#reply")).to_contain_text("1 × 2 with others = 2")
    fill(bo, "Half typed", "A long story")
    expect(bo.locator("#offers")).to_contain_text("Ada played Goo", timeout=10_000)
    assert faults_of(bo) == faults_of(ada) == []

    def correct(game):
        ada.get_by_role("link", name="Add a note").click()
        fill(ada, game)
        tap(ada, "Save")
        expect(ada.locator("#reply")).to_contain_text(f"Saved: {game}")

    bo.route("**/live", lambda route: route.abort())
    correct("Go")
    tap(bo, "Log it for me")
    expect(bo.locator("#reply")).to_contain_text("That offer was changed")
    tap(bo, "Log it for me")
    expect(bo.locator("#reply")).to_contain_text("Saved: Go")
    correct("Tag")
    bo.reload()
    tap(bo, "Keep mine")
    bo.locator("#reply").get_by_role("button", name="Correct mine after all").click()
    expect(bo.locator("#reply")).to_contain_text("Saved: Tag")
    bo.goto(party.join + "day")
    expect(bo.locator(".timeline .what")).to_have_text(["Tag"])
    expect(bo.get_by_label("How did it go?")).to_have_value("A long story")
    ada.reload()
    expect(ada.locator("#offers form")).to_have_count(0)
    offsets = {row["person"]: row["time"][-6:] for row in hgd.json("export")}
    assert offsets in ({"Ada": "+05:45", "Bo": bos} for bos in ("-07:00", "-08:00"))


def test_a_phone_with_a_fast_clock_logs_now_and_says_when_it_is_saving(party, phone, hgd):
    ada = joined(phone, party, "Ada", "Europe/Helsinki")
    ada.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=20))
    fill(ada, "Go", "A long story")
    tap(ada, "Log it")
    expect(ada.locator("#reply")).to_contain_text("Saved: Go,")
    expect(ada.get_by_label("How did it go?")).to_have_value("")
    [row] = hgd.json("export")
    assert abs(datetime.now(UTC) - datetime.fromisoformat(row["time"])) < timedelta(minutes=5)

    fill(ada, "Slow")
    held = []
    ada.route("**/entries", lambda route: held.append(route))
    tap(ada, "Log it")
    expect(ada.get_by_role("alert")).to_have_text("Saving…")
    expect(ada.locator("#reply")).to_have_count(0)


def test_a_suggested_game_is_logged_in_two_taps_with_no_scrolling(party, phone):
    ada = joined(phone, party, "Ada")
    for button in (ada.locator(".picks button").first, ada.get_by_role("button", name="Log it")):
        expect(button).to_be_in_viewport(ratio=0.9)
        button.click()
    expect(ada.locator("#reply")).to_contain_text("Saved")


def test_an_edit_in_another_tab_is_not_overwritten_unseen(party, phone, hgd):
    first = joined(phone, party, "Ada")
    fill(first, "Go")
    tap(first, "Log it")
    first.get_by_role("link", name="Add a note").click()
    expect(first.locator("h1")).to_have_text("Edit an hour")
    second = first.context.new_page()
    second.goto(first.url)
    fill(second, "Go", "Newer")
    tap(second, "Save")
    expect(second.locator("#reply")).to_be_visible()
    fill(first, "Go", "Mine")
    tap(first, "Save")
    expect(first.get_by_role("alert")).to_contain_text("“Newer”")
    tap(first, "Save")
    expect(first.locator(".timeline q")).to_have_text("Mine")


def test_an_offers_error_outlasts_a_refresh(party, phone):
    ada, bo = joined(phone, party, "Ada"), joined(phone, party, "Bo")
    for game in ("Go", "Tag"):
        fill(ada, game)
        ada.get_by_label("Bo", exact=True).check()
        tap(ada, "Log it")
        expect(ada.locator("#reply")).to_contain_text(game)
        if game == "Go":
            bo.route("**/offers/*", lambda route: route.abort())
            tap(bo, "Log it for me")
    expect(bo.locator("#offers form")).to_have_count(2, timeout=10_000)
    expect(bo.locator("#offers")).to_contain_text("May not have been saved")


def test_a_typed_zone_passes_the_question_and_a_borrowed_phone_is_handed_back(party, phone):
    dee, deee = joined(phone, party, "Dee"), phone(timezone_id="Europe/Paris")
    deee.goto(party.join)
    expect(deee.get_by_label("Your time zone")).to_have_value("Europe/Paris")
    deee.get_by_label("Your name").fill("Deee")
    deee.get_by_label("Your time zone").fill("Asia/Tokyo")
    tap(deee, "Join")
    tap(deee, "No, join as Deee")
    expect(deee.locator("h1")).to_have_text("Deee")
    for page in (dee, deee):
        page.goto(party.join + "day")
    expect(deee.get_by_label("Time zone, from now on")).to_have_value("Asia/Tokyo")

    deee.goto(dee.locator("#own-link").get_attribute("href"))
    expect(deee.locator("main")).to_contain_text("This phone is signed in as Deee")
    tap(deee, "Continue as Dee")
    tap(deee, "Hand it back")
    expect(deee.locator("h1")).to_have_text("Deee")


def test_the_organiser_is_asked_before_a_merge_and_can_undo_it_alone(party, phone, hgd):
    ada, bo, organiser = joined(phone, party, "Ada"), joined(phone, party, "Bo"), phone()
    organiser.goto(party.organiser)
    organiser.get_by_role("link", name="Ada").click()
    organiser.get_by_label("A new spelling").fill("Bo")
    tap(organiser, "Merge or respell")
    expect(organiser.locator("h1")).to_have_text("Are Ada and Bo the same person?")
    tap(organiser, "Yes, merge them")
    expect(organiser.get_by_text("was merged into")).to_be_visible()
    for page, game in ((ada, "Hers"), (bo, "His")):
        fill(page, game)
        tap(page, "Log it")
        expect(page.locator("#reply")).to_contain_text(game)
    tap(organiser, "Undo")
    expect(organiser.get_by_role("status")).to_contain_text("Undone")
    assert {row["person"]: row["game"] for row in hgd.json("export")} == {
        "Ada": "Hers",
        "Bo": "His",
    }

    organiser.get_by_role("link", name="Ada").click()
    tap(organiser, "Make a new link")
    ada.goto(link := organiser.locator("#own-link").inner_text())
    tap(ada, "Continue as Ada")
    expect(ada).to_have_url(party.join)
    organiser.reload()
    expect(organiser.locator("#own-link")).to_have_text(link)
    ada.reload()
    expect(ada.locator("h1")).to_have_text("Ada")
