"""The tray, beside the rules at a party."""

from playwright.sync_api import expect

from browsing import faults_of
from partying import joined


def test_the_tray_follows_a_revision_and_keeps_its_cards(phone, party):
    designer = joined(phone, party, "Ada")
    designer.get_by_role("link", name="Write a game").first.click()
    designer.fill(".editor [name=title]", "Kettle Race")
    designer.fill(".editor [name=rules]", "Roll 3d8, and run for 45 seconds.")
    designer.get_by_role("button", name="Share").click()
    expect(designer.locator("#reply")).to_contain_text("Shared")

    page = joined(phone, party, "Bo")
    page.get_by_role("link", name="Kettle Race").first.click()
    tray = page.locator("game-tray")
    tray.locator("summary").click()
    tray.get_by_role("button", name="Roll 3d8").click()
    expect(tray.locator(".die")).to_have_count(3)
    tray.get_by_text("Draw a card").click()
    assert faults_of(page) == []
    tray.locator("summary").click()

    designer.get_by_role("link", name="Revise it").click()
    designer.fill(".editor [name=rules]", "Roll 2d10, and run for 20 seconds.")
    designer.get_by_role("button", name="Share").click()
    expect(page.locator(".prose")).to_contain_text("2d10", timeout=30_000)
    tray.locator("summary").click()
    expect(tray.get_by_role("button", name="Roll")).to_have_text(["Roll 2d10"])
    expect(tray.get_by_role("button", name="0:20")).to_be_visible()
    tray.get_by_text("Draw a card").click()
    expect(tray.locator("output")).to_contain_text("50 left")
