"""Playing a game on a page by taps."""

import json

CONTROLS = "#game [data-move]"


def saved_game(page):
    return json.loads(page.evaluate("localStorage[`hgd table ${location.pathname}`]"))["saved"]


def await_turn(page):
    """False once the game is over."""
    page.locator(f"{CONTROLS}, [data-outcome]").first.wait_for(timeout=120_000)
    return not page.locator("[data-outcome]").count()


def without_pauses(page):
    page.add_init_script("{ const later = setTimeout; window.setTimeout = (job) => later(job); }")
    return page


def play_to_the_end(page, chance):
    while await_turn(page):
        page.locator(CONTROLS).nth(chance.randrange(page.locator(CONTROLS).count())).click()
