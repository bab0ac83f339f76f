"""The tray, on a game's page and on a link's."""

from playwright.sync_api import expect

from browsing import faults_of
from hand_ins import game, link


def test_the_tray_rolls_what_the_rules_name_and_deals_flips_and_times(phone, host, site):
    page = phone()
    page.clock.install()
    page.goto(f"{host(site)}games/patience/")
    tray = page.locator("game-tray")
    mat = tray.locator("output")
    tray.locator("summary").click()

    expect(tray.get_by_role("button").first).to_have_text("Roll 2d6+1")
    tray.get_by_role("button").first.click()
    faces = [int(face) for face in mat.locator(".die").all_inner_texts()]
    assert (len(faces), mat.locator("b").inner_text()) == (2, f"= {sum(faces) + 1}")

    tray.get_by_text("Draw a card").click(click_count=2)
    expect(mat).to_contain_text("50 left")
    tray.get_by_text("Shuffle").click()
    tray.get_by_text("Draw a card").click()
    expect(mat).to_contain_text("51 left")

    tray.get_by_text("Flip a coin").click()
    assert mat.inner_text().strip() in ("Heads", "Tails")

    tray.get_by_role("button", name="1:00").click()
    page.clock.fast_forward(61_000)
    expect(mat).to_have_text("Time is up.")
    page.clock.resume()
    assert faults_of(page) == []


def test_a_links_tray_has_the_dice_of_the_version_that_is_shown(phone, host, site):
    page, root = phone(), host(site)
    tray = page.locator("game-tray")
    for dice in ("3d8", "2d10"):
        fragment = link(games=[game(f"Roll {dice}.")]).partition("#")[2]
        page.goto(f"{root}read/#{fragment}")
        expect(page.locator(".prose")).to_contain_text(dice)
        tray.locator("summary").click()
        tray.get_by_role("button", name=f"Roll {dice}").click()
        expect(tray.locator(".die")).to_have_count(int(dice[0]))
        assert faults_of(page) == []
        tray.locator("summary").click()
