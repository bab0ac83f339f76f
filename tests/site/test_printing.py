"""A printed booklet has every picture and line of its games, in Chromium and WebKit."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from browsers.drivers import unseen_screen
from hgd.site.build.building import build_site
from support import add_event, add_game, empty_archive, program

GAMES, LINES = 5, 70
LINKS = "See [the map](https://a.example/map) or https://b.example/spelled"
SAID = f"""
  - {{author: Bo, text: Too long., id: {"a" * 16}}}
  - {{author: Cy, text: Loved it.}}
  - {{author: Ada, text: Now shorter., reply_to: {"a" * 16}}}"""


@pytest.fixture(scope="module")
def booklet(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("printing")
    root = empty_archive(folder / "archive")
    add_event(root, "club", "2020-05-05")
    for game in range(GAMES):
        lines = "\n\n".join(f"Step g{game}n{line} is to roll.\nThen move." for line in range(LINES))
        body = f"{lines}\n\n{LINKS}\n\n![Map](map.png)"
        add_game(root, f"g{game}", title=f"Game {game}", event="club", body=body, comments=SAID)
        (root / f"content/games/g{game}").mkdir()
        Image.new("RGB", (400 + game, 200), "teal").save(root / f"content/games/g{game}/map.png")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(folder / "cache"))
        return host(build_site(root, folder / "public/club")) + "events/club/booklet/"


def assert_whole(pdf):
    text = subprocess.check_output([program("pdftotext"), "-layout", pdf, "-"], text=True)
    steps = [f"g{game}n{line}" for game in range(GAMES) for line in range(LINES)]
    assert re.findall(r"g\dn\d+", text) == steps
    assert text.count("Then move.") == GAMES * LINES
    assert text.count("the map (https://a.example/map)") == text.count("b.example") == GAMES
    said = re.findall("Too long|Now shorter|Loved it", text)
    assert said == ["Too long", "Now shorter", "Loved it"] * GAMES
    pictures = subprocess.check_output([program("pdfimages"), "-list", pdf], text=True)
    assert re.findall(r"image +(40\d) ", pictures) == [str(400 + game) for game in range(GAMES)]


def test_chromium_waits_for_a_slow_picture(phone, booklet, tmp_path):
    page, held = phone(), []
    page.route("**/g4/map.png", lambda route: held.append(route))
    page.add_init_script("print = () => { window.isPrinting = true }")
    page.goto(booklet, wait_until="domcontentloaded")
    page.get_by_role("button", name="Print the booklet").click()
    page.get_by_role("button", name="Getting the pictures").wait_for()
    assert not page.evaluate("window.isPrinting")
    held[0].continue_()
    page.wait_for_function("window.isPrinting")
    page.pdf(path=tmp_path / "booklet.pdf")
    assert_whole(tmp_path / "booklet.pdf")


def test_webkit_loses_no_line_at_a_pages_end(booklet, tmp_path):
    program("WebKitWebDriver")  # which comes with the library
    script = Path(__file__).parents[1] / "browsers/webkit_printing.py"
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
    with unseen_screen() as display:
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "GTK_PRINT_BACKENDS": "file"}
        command = [sys.executable, script, booklet, tmp_path / "booklet.pdf"]
        subprocess.run(command, env=os.environ | homes | settings, check=True, timeout=120)
    assert_whole(tmp_path / "booklet.pdf")
