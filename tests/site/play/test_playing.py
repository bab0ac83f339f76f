"""The engines in a browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from browsing import faults_of
from hgd.engines.matches import Match
from playing import CONTROLS, await_turn, play_to_the_end, saved_game, tap, without_pauses


@pytest.fixture(scope="module")
def root_url(host, site):
    return host(site)


@pytest.mark.parametrize(
    ("slug", "choices", "flags"),
    [
        ("suwena", "seat=White", "--seat white"),
        ("suwena", "revision=1", "--revision 1"),
        ("dice-fighters", "with=random", "--bot random"),
        ("lamanca", "side=4&patience=10", "--option side=4 --option patience=10"),
        ("picket-rummy", "players=3", "--option players=3"),
        ("rpg-card-game", "battles=2", "--option battles=2"),
    ],
)
def test_a_game_is_tapped_to_its_end_and_goes_as_in_the_terminal(
    phone, root_url, hgd, samples, monkeypatch, slug, choices, flags
):
    page = without_pauses(phone(reduced_motion="reduce"))
    page.goto(f"{root_url}games/{slug}/play/?seed=7&{choices}")
    await_turn(page)
    assert faults_of(page) == []
    play_to_the_end(page, Random(1))

    moves, played, play = saved_game(page)["moves"], [], Match.play
    monkeypatch.setattr(Match, "play", lambda *args: (play(*args), played.append(args[1])))
    monkeypatch.setattr("builtins.input", lambda _: moves[len(played)])
    said = hgd("play", slug, "--seed", 7, *flags.split()).output
    assert played == moves
    assert page.inner_text("#prompt") in " ".join(said.split())
    assert ("You win!" in said) == (page.inner_text("[data-outcome]") == "You win!")


def test_keys_play_a_reload_resumes_and_one_tap_logs_the_hour(phone, root_url):
    page = without_pauses(phone())
    page.goto(f"{root_url}games/suwena/")
    page.locator(".play-offer").click()
    await_turn(page)
    page.get_by_role("button", name="Sow pit 5: 4 black, 0 white").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#news li").first).to_have_text("Black banks pit 1.")
    await_turn(page)
    expect(page.locator(CONTROLS).first).to_be_focused()
    expect(page.locator("#spoken")).to_contain_text("White")

    table = page.locator("#table").aria_snapshot()
    assert "- img:" not in table  # no control is inside a picture
    page.reload()
    await_turn(page)
    assert page.locator("#table").aria_snapshot() == table

    play_to_the_end(page, Random(1))
    page.on("dialog", lambda asking: asking.accept("Ada"))
    for _ in range(2):
        page.get_by_role("button", name="Log this hour").click()
        expect(page.locator("#logged.good")).to_be_visible()
    assert faults_of(page) == []
    page.goto(f"{root_url}log/")
    expect(page.locator(".deed")).to_have_count(1)
    expect(page.locator(".deed")).to_contain_text("Suwena")
    expect(page.locator(".deed")).to_contain_text("alone")


def test_friends_pass_the_phone_and_count_as_company(phone, root_url):
    page = without_pauses(phone())
    page.goto(f"{root_url}games/dice-fighters/play/?red_dice=d0")
    expect(page.locator("#trouble")).to_contain_text("should be chosen", timeout=120_000)
    page.get_by_label("Friends, passing the phone").check()
    page.get_by_text("More choices").click()
    page.get_by_label("Start Red").select_option("chosen")
    page.get_by_role("button", name="Start a new game").click()
    for move in ("ready", "take d20s", "take d20s", "take d20s"):
        tap(page, move)
    expect(page.locator("#table")).to_contain_text("Pass the phone to Blue")
    tap(page, "ready")
    await_turn(page)
    expect(page.get_by_label("Red's d20")).to_have_count(0)
    play_to_the_end(page, Random(1))
    expect(page.locator("[name=with_others]")).to_have_value("yes")

    page.on("dialog", lambda asking: asking.accept("Ada"))
    page.get_by_role("button", name="Log this hour").click()
    expect(page.locator("#logged.good")).to_be_visible()
    page.get_by_label("An easy bot").check()
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#outcome")).to_be_hidden()
    play_to_the_end(page, Random(1))
    page.get_by_role("button", name="Log this hour").click()
    expect(page.locator("#logged.good")).to_be_visible()
    page.goto(f"{root_url}log/")
    expect(page.locator(".deed")).to_have_count(1)
    expect(page.locator(".deed")).to_contain_text("with others")


def test_a_double_tap_on_taking_the_phone_makes_no_move(phone, root_url):
    page = phone()
    page.goto(f"{root_url}games/picket-rummy/play/?with=others")
    await_turn(page)
    stock = page.locator('[data-move="ready"]').bounding_box()
    for _ in range(2):
        page.mouse.click(stock["x"] + 60, stock["y"] + 10)
        page.wait_for_timeout(100)
    expect(page.locator('[data-move="draw"]')).to_be_visible()
    assert saved_game(page)["moves"] == []


def test_python_is_fetched_only_to_play_and_then_works_offline(phone, root_url, site):
    listing = json.loads((site / "offline.json").read_text())
    assert not [address for address in listing["hashes"] if "assets/python/" in address]
    page, asked = phone(service_workers="allow"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{root_url}games/lamanca/")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
    assert not [url for url in asked if "assets/python/" in url]

    page.locator(".play-offer").click()
    tap(page, "place")
    await_turn(page)
    page.context.set_offline(True)
    asked.clear()
    page.reload()
    await_turn(page)
    expect(page.locator("#table")).to_contain_text("Black 1")
    assert not [url for url in asked if "assets/python/" in url]


def test_one_snapshot_serves_every_game_until_their_code_changes(phone, root_url):
    page = phone()

    def snapshots_after(slug):
        page.goto(f"{root_url}games/{slug}/play/")
        await_turn(page)
        kept = page.evaluate("""async () => {
          const [name] = (await caches.keys()).filter((name) => name.startsWith("hgd python"));
          return (await (await caches.open(name)).keys()).map(({ url }) => url);
        }""")
        return [url.rpartition("/")[2] for url in kept if "snapshot" in url]

    [first] = snapshots_after("suwena")
    assert snapshots_after("lamanca") == [first]

    def reworded(route):
        html = route.fetch().text().replace("Tap a pit to sow it", "Pick a pit")
        route.fulfill(body=html.replace(first.partition("?")[2], "later"), content_type="text/html")

    page.route("**/suwena/play/", reworded)
    assert snapshots_after("suwena") == ["snapshot?later"]
    expect(page.locator("#prompt")).to_contain_text("Pick a pit")


def test_a_failed_download_says_so_and_a_reload_mends_it(phone, root_url):
    page = phone()
    page.context.route("**/*.wasm?*", lambda route: route.fulfill(body="Sign in"), times=1)
    page.goto(f"{root_url}games/suwena/play/")
    expect(page.locator("#trouble")).to_contain_text("Reload")
    page.reload()
    assert await_turn(page)
