"""The site on a phone whose connection, and whose archive, come and go."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hgd.app.offline import stock as offline
from hgd.app.offline.stock import write_worker
from support import eventually

FORMAT_1_WORKER = Path(__file__).parents[2] / "fixtures/format-1-worker.txt"


class Host(ThreadingHTTPServer):
    """Serves a copy of a site. Its `state` is up, down, hanging or failing."""

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=site.parent))
        self.site, self.state, self.asked, self.closing = site, "up", [], threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}/{site.name}/"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.state == "up":
            super().do_GET()
        elif self.server.state == "failing":
            self.send_error(503)
        elif self.server.state == "hanging":
            self.server.closing.wait()

    def log_message(self, *args):
        pass


@pytest.fixture
def small(site, tmp_path):
    host = Host(shutil.copytree(site, tmp_path / "public/archive"))
    threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    yield host
    host.closing.set()
    host.shutdown()


@pytest.fixture
def large(small, monkeypatch):
    monkeypatch.setattr(offline, "SMALL_ARCHIVE", 0)
    write_worker(small.site)
    return small


@pytest.fixture
def page(phone):
    return phone(service_workers="allow")


def kept(page):
    """The addresses in the browser's caches, each with its hash."""
    urls = page.evaluate("""async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    }""")
    return {url.partition("/archive/")[2] for url in urls}


def wait_until_kept(page, host, *addresses):
    hashes = json.loads((host.site / "offline.json").read_bytes())["hashes"]
    wanted = {f"{address}?{hashes[address]}" for address in addresses or hashes}
    eventually(lambda: wanted <= kept(page))
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def test_after_one_visit_the_app_and_the_game_open_whatever_the_host_does(large, page):
    page.goto(large.address + "games/hostile/")
    wait_until_kept(page, large, "games/hostile/", "games/hostile/map.png")
    for large.state in ("down", "failing", "hanging"):
        page.goto(large.address + "log?game=suwena")
        expect(page.get_by_label("Which game?")).to_have_value("Suwena")
        page.goto(large.address + "write/")
        expect(page.locator("[name=rules]")).to_be_editable()
        page.goto(large.address + "games/")
        expect(page.locator("#games")).to_contain_text("Suwena")
        page.goto(large.address + "games/hostile/")
        expect(page.get_by_alt_text("map")).to_have_js_property("naturalWidth", 900)


def test_a_large_archive_keeps_what_is_logged_or_saved_and_offers_the_rest(large, page):
    page.goto(large.address + "games/lamanca/")
    page.get_by_role("button", name="Save for later").click()
    page.goto(large.address + "log/?game=suwena")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Log it").click()
    expect(page.locator(".picks button").first).to_have_text("Lamanca")
    wait_until_kept(page, large, "games/lamanca/", "games/suwena/")

    large.state = "down"
    page.locator("#timeline").get_by_role("link", name="Suwena").click()
    expect(page.locator("#played-mark")).to_have_text("Played today")
    page.goto(large.address + "games/whodunnit/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    page.locator("#content").get_by_role("link", name="Log an hour").click()

    large.state = "up"
    page.get_by_role("button", name="Keep the whole archive (").click()
    wait_until_kept(page, large)
    expect(page.locator("#offline")).to_contain_text("you have the whole archive")
    page.get_by_role("button", name="Remove it").click()
    eventually(lambda: not any(url.startswith("games/whodunnit/") for url in kept(page)))
    wait_until_kept(page, large, "games/lamanca/", "games/suwena/")


def test_a_short_first_visit_keeps_a_small_archive_and_nothing_of_a_partys(small, page):
    (small.site / "blank.html").write_text("<title>A page that asks for nothing</title>")
    page.goto(small.address + "blank.html")
    page.evaluate("navigator.serviceWorker.register('offline.js').then(Boolean)")
    wait_until_kept(page, small)
    (small.site / "CODE").mkdir()
    (small.site / "CODE/index.html").write_text("<title>The party</title>")
    assert not page.goto(small.address + "CODE/").from_service_worker


def test_a_new_build_replaces_only_what_changed_and_loses_no_text(small, page):
    page.goto(small.address + "log/")
    wait_until_kept(page, small)
    page.get_by_label("How did it go?").fill("Half a thought")
    revised = small.site / "games/suwena/index.html"
    revised.write_bytes(revised.read_bytes().replace(b"Suwena", b"Revised"))
    shutil.rmtree(small.site / "games/lamanca")
    write_worker(small.site)
    small.asked.clear()

    other = page.context.new_page()
    other.goto(small.address + "games/")
    eventually(lambda: not any(url.startswith("games/lamanca/") for url in kept(other)))
    pages = [path.partition("?")[0] for path in small.asked if "/?" in path]
    assert pages == ["/archive/games/suwena/"]
    expect(page.get_by_label("How did it go?")).to_have_value("Half a thought")
    small.state = "down"
    for slug, heading in {"suwena": "Revised", "lamanca": "No connection"}.items():
        other.goto(f"{small.address}games/{slug}/")
        expect(other.locator("h1")).to_have_text(heading)


def test_the_first_releases_worker_gives_way(large, page):
    shutil.copy(FORMAT_1_WORKER, large.site / "log/offline.js")
    (large.site / "log/old.html").write_text("<title>The Log page</title>")
    page.goto(large.address + "log/old.html")
    page.evaluate("""async () => {
      await navigator.serviceWorker.register("offline.js");
      const { scope } = await navigator.serviceWorker.ready;
      await (await caches.open(`hgd ${scope}`)).put(scope, new Response("The old page"));
    }""")
    (large.site / "log/offline.js").unlink()
    page.goto(large.address)
    eventually(lambda: page.evaluate("caches.keys()") == [f"hgd site {large.address}"])
    wait_until_kept(page, large, "log/")
    large.state = "down"
    page.goto(large.address + "log/")
    expect(page.get_by_role("button", name="Log it")).to_be_enabled()


def test_a_preview_removes_the_worker(large, page):
    page.goto(large.address)
    wait_until_kept(page, large, "log/")
    (large.site / "offline.txt").unlink()
    write_worker(large.site, is_preview=True)
    page.reload()
    eventually(lambda: not page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)"))


def test_the_browser_finds_it_installable(large, page):
    page.goto(large.address + "games/suwena/")
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (large.address + "manifest.json", [])
    assert all(
        (large.site / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"]
    )
