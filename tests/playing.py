"""Playing a game on a page by taps."""

import json

CONTROLS = "#game [data-move]"
PYTHON_STARTS_MS = 120_000


def without_pauses(page):
    """The bot does not wait for its moves to be seen."""
    page.add_init_script("""{
      const later = setTimeout;
      window.setTimeout = (job, ms, ...rest) => later(job, ms > 500 ? ms : 0, ...rest);
    }""")
    return page


def saved_game(page):
    return json.loads(page.evaluate("localStorage[`hgd table ${location.pathname}`]"))["saved"]


def await_turn(page):
    """False once the game is over."""
    page.wait_for_selector(f"{CONTROLS}, [data-outcome]", timeout=PYTHON_STARTS_MS)
    return not page.locator("[data-outcome]").count()


def tap(page, move):
    await_turn(page)
    page.locator(f'[data-move="{move}"]').click()


def play_to_the_end(page, chance):
    while await_turn(page):
        page.locator(CONTROLS).nth(chance.randrange(page.locator(CONTROLS).count())).click()
