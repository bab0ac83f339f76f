"""The catalog's filters, in Chromium, under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from hgd.site.build.building import build_site
from support import add_game, empty_archive


@pytest.fixture(scope="module")
def catalog(site, host):
    return host(site) + "games/"


def titles(page):
    return page.locator("#games .card-title")


def test_three_of_us_with_dice_and_twenty_minutes(catalog, phone):
    page = phone()
    page.goto(catalog)
    page.get_by_label("How many of you?").fill("3")
    page.get_by_label("Dice", exact=True).check()
    assert "Puddle Tag" in titles(page).all_text_contents()
    assert "Picket Rummy" not in titles(page).all_text_contents()
    page.get_by_role("button", name="More filters").click()
    page.get_by_label("How long?").select_option("20")
    expect(page.locator("#count")).to_have_text("1 of 21 games")
    expect(titles(page)).to_be_in_viewport()
    page.get_by_role("button", name="Pick one for me").click()
    expect(page).to_have_url(catalog + "quick/")
    page.go_back()
    expect(page.get_by_label("How long?")).to_have_value("20")
    page.get_by_label("may fit").check()
    assert titles(page).all_text_contents()[:2] == ["W" * 90, "Puddle Tag"]


def test_a_sentence_is_read_as_filters_and_guesses_come_after_stated_fits(catalog, phone):
    page = phone()
    page.goto(catalog + "?text=alone, with cards and two dice")
    expect(page.locator("#remarks")).to_have_text("Read as: 1 player, dice, cards.")
    stated, likely = page.locator("#games").inner_text().split("Likely to fit")
    assert "Our guess" not in stated
    assert "Patience in Łódź" in likely


def test_a_sentence_fills_in_the_form_where_it_can_be_changed(catalog, phone):
    page = phone()
    page.goto(catalog)
    box, players = page.get_by_label("Title, designer or words"), page.get_by_label("How many")
    box.press_sequentially("card game for 3")
    expect(players).to_have_value("3")
    expect(page.get_by_label("Cards", exact=True)).to_be_checked()
    expect(titles(page).filter(has_text="Picket Rummy")).to_be_visible()
    players.fill("1")
    expect(box).to_have_value("card")
    expect(titles(page)).not_to_contain_text(["Picket Rummy"])
    page.get_by_label("Cards", exact=True).uncheck()
    expect(page).to_have_url(catalog + "?text=card&players=1")


def test_the_trays_things_count_only_if_asked(catalog, phone):
    page = phone()
    page.goto(catalog + "?have=nothing")
    assert not {"W" * 90, "Picket Rummy"} & {*titles(page).all_text_contents()}
    page.get_by_label("On-screen dice").check()
    expect(titles(page).filter(has_text="Picket Rummy")).to_be_visible()
    assert "W" * 90 in titles(page).all_text_contents()
    assert "Suwena" not in titles(page).all_text_contents()  # it takes forty stones


def test_the_catalog_says_only_what_is_so(catalog, phone):
    page = phone()
    page.goto(catalog + "?players=1&sort=title")
    expect(page.get_by_text("Likely to fit")).not_to_contain_text("surest")
    page.goto(catalog + "?mine=saved")
    expect(page.locator("#remarks")).to_contain_text("this one has none")
    page.goto(catalog + "?text=meld")  # which only its rulings say
    expect(titles(page)).to_have_text(["Picket Rummy"])


def test_the_address_holds_the_filters_and_back_undoes_one(catalog, phone):
    page = phone()
    page.add_init_script("delete URLSearchParams.prototype.size")  # as in Safari 16
    page.goto(catalog + "?tag=abstract&tag=strategy&sort=title&designer=ines-varga&event=2012")
    expect(titles(page)).to_have_text(["Lamanca", "Suwena"])
    expect(page.get_by_label("Designer", exact=True)).to_have_value("Ines Varga")
    page.get_by_label("Title, designer or words").press_sequentially("PAIRS")
    expect(titles(page)).to_have_text(["Suwena"])
    expect(page).to_have_url(re.compile(r"/games/\?tag=abstract.*&text=PAIRS$"))
    page.go_back()
    expect(page.locator("#count")).to_have_text("2 of 21 games")


def test_the_box_reads_the_rules_and_offline_reads_the_cards(catalog, phone):
    page = phone()
    page.goto(catalog)
    box = page.get_by_label("Title, designer or words")
    page.context.set_offline(True)
    box.fill("lodz")
    expect(titles(page)).to_have_text(["Patience in Łódź"])
    expect(page.locator("#remarks")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    box.fill("fiendish")
    expect(page.locator("#games mark")).to_have_text("Fiendish.")
    expect(page.locator("#remarks")).to_be_empty()


def test_an_empty_result_offers_a_way_out(catalog, phone):
    page = phone()
    page.goto(catalog + "?status=sketch&tag=mancala")
    page.get_by_role("button", name="Ignore the tags: 3 games").click()
    assert "The Long Nap" in titles(page).all_text_contents()


@pytest.mark.parametrize("name", ["tag", "designer", "event"])
def test_an_address_that_names_something_unknown_says_so(catalog, phone, name):
    page = phone()
    page.goto(f"{catalog}?{name}=gone")
    expect(page.locator("#remarks")).to_have_text(f"No game here has the {name} “gone”.")
    expect(titles(page)).to_have_count(0)


def test_when_nothing_is_known_to_fit_what_might_is_shown_as_such(catalog, phone):
    page = phone()
    page.goto(catalog + "?minutes=20&tag=mancala")
    expect(page.locator("#count")).to_have_text("1 of 21 games may fit")
    expect(page.get_by_text("No game says that it fits")).to_be_visible()
    expect(titles(page)).to_have_text(["Suwena"])


def test_a_saved_game_is_marked_and_can_be_asked_for(catalog, phone):
    page = phone()
    page.goto(catalog + "suwena/")
    page.locator("#save-for-later").click()
    page.goto(catalog + "?mine=saved")
    expect(titles(page)).to_have_text(["Suwena"])
    expect(page.locator("#games .marks")).to_have_text("Saved")


def test_without_javascript_the_catalog_is_a_whole_list(catalog, phone):
    page = phone(java_script_enabled=False)
    page.goto(catalog)
    expect(titles(page)).to_have_count(21)
    expect(page.locator("#filters")).to_be_hidden()


def test_a_long_list_keeps_the_readers_place(tmp_path, host, phone):
    root = empty_archive(tmp_path / "archive")
    for number in range(70):
        add_game(root, f"game-{number}", title=f"Game {number}")
    page = phone()
    page.goto(host(build_site(root, None)) + "games/")
    page.get_by_role("button", name="More filters").click()
    page.get_by_label("Order").select_option("title")
    expect(titles(page).first).to_have_text("Game 0")
    page.go_back()
    expect(titles(page).first).not_to_have_text("Game 0")
    expect(titles(page).first).to_be_in_viewport()
    page.go_forward()
    expect(page.get_by_label("How long?")).to_have_count(0)  # no game says
    for _ in range(2):
        page.get_by_role("button", name="Show more").click()
    game = page.get_by_role("link", name="Game 65")
    game.click()
    page.wait_for_url("**/game-65/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(game).to_be_in_viewport()
