"""The preview, while its records are edited."""

import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support import HGD, add_event, add_game, eventually, free_port, write


@contextmanager
def serving(program, port):
    commands = {
        "hgd": [*HGD, "serve", "--port", str(port)],
        "mkdocs": [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", f"127.0.0.1:{port}"],
    }
    with subprocess.Popen(commands[program]) as server:
        try:
            yield server
        finally:
            server.terminate()


def test_the_preview_follows_the_records_and_survives_a_broken_one(root, capfd):
    port = free_port()

    def shows(words):
        return eventually(lambda: words in urlopen(f"http://127.0.0.1:{port}/").read().decode())

    with serving("hgd", port) as server:
        assert shows("No games yet")
        second = subprocess.run(server.args, capture_output=True, text=True, timeout=60)
        assert f"Port {port} is in use, perhaps by this site. Try --port." in second.stderr
        add_game(root)
        assert shows("Race to the kettle")
        add_game(root, status="skech")
        assert shows("Did you mean `sketch`?")
        add_game(root, body="Mended.")
        assert shows("Mended.")
        write(root, "content/pages/index.md", "# Mine")
        assert shows("Rename index.md")
        (root / "content/pages/index.md").unlink()
        (root / "content").rename(root / "away")
        assert shows("Nothing was rebuilt")
        (root / "away").rename(root / "content")
        add_game(root, body="Back again.")
        assert shows("Back again.")
        slugs = f"http://127.0.0.1:{port}/pagefind/0/games.json"
        assert eventually(lambda: b"kettle-race" in urlopen(slugs).read())
    told = capfd.readouterr().err
    assert f"Serving on http://127.0.0.1:{port}/" in told
    assert "Rebuilt." in told
    assert "Cleaning site directory" not in told


@pytest.mark.parametrize("program", ["hgd", "mkdocs"])
def test_a_broken_games_own_tab_says_why_and_comes_back_when_it_is_mended(root, phone, program):
    port = free_port()
    address = f"http://127.0.0.1:{port}/games/kettle-race/"
    add_game(root)
    # The tab closes first, or a script that is still loading would fail.
    with serving(program, port), phone() as page:
        eventually(lambda: urlopen(address).read())
        page.goto(address)
        add_game(root, status="skech")
        expect(page.locator("#content")).to_contain_text("Did you mean", timeout=30_000)
        add_game(root, body="Mended.")
        expect(page.locator("#content")).to_contain_text("Mended.", timeout=30_000)


def test_a_poster_from_the_preview_leads_to_the_real_site(root, monkeypatch):
    monkeypatch.setenv("HGD_SITE_URL", "https://tea.example/")
    add_event(root, "may", "2024-05-11")
    poster = f"http://127.0.0.1:{(port := free_port())}/events/may/poster/"
    with serving("hgd", port):
        assert eventually(lambda: b">tea.example/events/may/<" in urlopen(poster).read())
