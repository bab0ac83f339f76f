"""What a build makes for the games that can be played."""

from bs4 import BeautifulSoup

from hgd.site.build.building import build_site
from support import add_game


def test_the_picture_is_on_the_games_page_and_the_terminal_is_not(site):
    page = BeautifulSoup((site / "games/suwena/index.html").read_text("utf-8"), "lxml")
    picture = (site / "games/suwena" / page.select_one(".play-offer img")["src"]).resolve()
    assert "Pit 1: 4 black, 0 white" in picture.read_text("utf-8")
    assert page.select("details.rulings:not([open])")
    assert "hgd play " not in page.text


def test_python_is_shipped_only_while_a_game_needs_it_and_is_written_once(root):
    add_game(root)
    python = build_site(root, root.parent / "public") / "assets/python/pyodide.asm.wasm"
    assert not python.parent.exists()

    record = add_game(root, "stones", engine="suwena")
    build_site(root, root.parent / "public")
    written = python.stat().st_mtime_ns
    add_game(root, "stones", engine="suwena", title="Stones")
    build_site(root, root.parent / "public")
    assert python.stat().st_mtime_ns == written

    record.unlink()
    build_site(root, root.parent / "public")
    assert not python.exists()
