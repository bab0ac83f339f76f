"""Playing each engine in Chromium, at a quarter of this machine's speed."""

import os
import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page, sync_playwright

from bench.measuring import HGD, cost_of, milliseconds, print_table, verdict
from hgd.archive.loading import load
from hgd.starter import STARTER

TAPS = 60
_SLICE = 0.005  # seconds of running, which three times as long a stop follows
_CONTROLS = "#game [data-move]"
# The longest wait from a tap until the player may tap again, and the longest task of the page.
_WATCH = """() => {
  const worst = (window.worst = {reply: 0, task: 0});
  let tapped = 0;
  addEventListener("click", () => (tapped = performance.now()), true);
  new MutationObserver(() => {
    if (!tapped || !document.querySelector("#game [data-move], [data-outcome]")) return;
    worst.reply = Math.max(worst.reply, (performance.now() - tapped) / 1000);
    tapped = 0;
  }).observe(document.body, {childList: true, subtree: true});
  new PerformanceObserver((tasks) => {
    worst.task = Math.max(worst.task, ...tasks.getEntries().map((task) => task.duration / 1000));
  }).observe({type: "longtask"});
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args: object) -> None:
        pass


def report() -> None:
    headers = ["Game", "First visit", "Second visit", "Aim: 5 s", "Slowest turn of the bot"]
    with TemporaryDirectory() as scratch:
        cost_of([*HGD, "build", "--out", f"{scratch}/site"], STARTER)
        handler = partial(_Quiet, directory=f"{scratch}/site")
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            games = f"http://127.0.0.1:{server.server_port}/games"
            rows = (
                [slug, *_figures(f"{games}/{slug}/play/?seed=1", Path(scratch, slug))]
                for slug, game in load(STARTER).games.items()
                if game.meta.engine
            )
            print_table([*headers, "Aim: 2 s", "Longest task of the page"], rows)
            server.shutdown()


def _figures(address: str, profile: Path) -> list[str]:
    chance = Random(1)
    with _slow_phone(profile) as page:
        first = _seconds_to_open(page, address)
        page.evaluate(_WATCH)
        for _ in range(TAPS):
            if count := page.locator(_CONTROLS).count():
                page.locator(_CONTROLS).nth(chance.randrange(count)).click()
                _await_turn(page)
        reply, task = page.evaluate("[worst.reply, worst.task]")
    with _slow_phone(profile) as page:
        second = _seconds_to_open(page, address)  # it plays those moves again, too
    return [
        f"{first:.1f} s",
        f"{second:.1f} s",
        verdict(second, 5),
        f"{reply:.1f} s",
        verdict(reply, 2),
        milliseconds(task) if task else "under 50 ms",
    ]


def _seconds_to_open(page: Page, address: str) -> float:
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    _await_turn(page)
    return time.perf_counter() - began


def _await_turn(page: Page) -> None:
    page.wait_for_function(f"document.querySelector('{_CONTROLS}, [data-outcome]')")


@contextmanager
def _slow_phone(profile: Path) -> Iterator[Page]:
    """Chromium's own throttle spares workers, so the whole browser is stopped and started."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            viewport={"width": 360, "height": 740},
        )
        browser.set_default_timeout(300_000)
        family = psutil.Process().children(recursive=True)
        group = next(each.pid for each in family if os.getpgid(each.pid) == each.pid)
        done = threading.Event()
        brake = threading.Thread(target=_brake, args=(group, done))
        brake.start()
        try:
            yield browser.pages[0]
        finally:
            done.set()
            brake.join()
            browser.close()


def _brake(group: int, done: threading.Event) -> None:
    while not done.wait(_SLICE):
        os.killpg(group, signal.SIGSTOP)
        time.sleep(3 * _SLICE)
        os.killpg(group, signal.SIGCONT)
