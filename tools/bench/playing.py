"""Playing each engine in Chromium, at a quarter of this machine's speed."""

import os
import shutil
import signal
import statistics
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

_FAST_SECONDS, _SLOW_SECONDS = 2, 6  # of tapping, on each game's first visit and on its second
# Seconds of running, which three times as long a stop follows. In a shorter one, the signals' own
# cost makes the browser more than four times slower.
_SLICE = 0.02
_VISITS = 3  # to take the median of
_CONTROLS = "#game [data-move]"
_HEADERS = ["Game", "Second visit", "Aim: 5 s", "Taps", "Slowest reply", "Aim: 2 s"]
# A reply is the next move shown, its pause included. A turn lasts until the player may tap again.
_WATCH = """() => {
  const worst = (window.worst = {reply: 0, turn: 0, task: 0});
  let tapped, shown;
  addEventListener("click", () => (tapped = shown = performance.now() / 1000), true);
  new MutationObserver(() => {
    const now = performance.now() / 1000;
    worst.reply = Math.max(worst.reply, now - shown);
    worst.turn = Math.max(worst.turn, now - tapped);
    shown = now;
  }).observe(document.getElementById("table"), {childList: true});
  new PerformanceObserver((tasks) => {
    worst.task = Math.max(worst.task, ...tasks.getEntries().map((task) => task.duration / 1000));
  }).observe({type: "longtask"});
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args: object) -> None:
        pass


def report() -> None:
    with TemporaryDirectory() as scratch:
        cost_of([*HGD, "build", "--out", f"{scratch}/site"], STARTER)
        handler = partial(_Quiet, directory=f"{scratch}/site")
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            addresses = {
                slug: f"http://127.0.0.1:{server.server_port}/games/{slug}/play/?seed=1"
                for slug, game in load(STARTER).games.items()
                if game.meta.engine
            }
            profile = Path(scratch, "profile")
            with _phone(profile) as page:
                first, *_ = [_first_visit(page, address) for address in addresses.values()]
            print(f"\nThe first visit of all, at full speed, is ready in {first:.1f} s.")
            rows = ([slug, *_second_visit(profile, each)] for slug, each in addresses.items())
            print_table([*_HEADERS, "Bot's longest turn", "Page's longest task"], rows)
            server.shutdown()


def _first_visit(page: Page, address: str) -> float:
    seconds = _seconds_to_open(page, address)
    _tap_for(page, _FAST_SECONDS)
    return seconds


def _second_visit(profile: Path, address: str) -> list[str]:
    """In a browser that has been closed since, and which resumes the game."""
    waits = []
    for visit in range(1, _VISITS + 1):
        with _phone(profile) as page, _slowed():
            waits.append(_seconds_to_open(page, address))
            if visit == _VISITS:
                page.evaluate(_WATCH)
                taps = _tap_for(page, _SLOW_SECONDS)
                reply, turn, task = page.evaluate("[worst.reply, worst.turn, worst.task]")
    ready = statistics.median(waits)
    return [
        f"{ready:.1f} s",
        verdict(ready, 5),
        str(taps),
        f"{reply:.1f} s",
        verdict(reply, 2),
        f"{turn:.1f} s",
        milliseconds(task) if task else "under 50 ms",
    ]


def _seconds_to_open(page: Page, address: str) -> float:
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    _await_turn(page)
    return time.perf_counter() - began


def _tap_for(page: Page, seconds: float) -> int:
    """Taps at random, starting again if the game ends, and says how often."""
    chance, end, taps = Random(1), time.perf_counter() + seconds, 0
    while time.perf_counter() < end:
        controls = page.locator(f"{_CONTROLS}, #afterwards:not([hidden]) [form=terms]")
        controls.nth(chance.randrange(controls.count())).dispatch_event("click")
        _await_turn(page)
        taps += 1
    return taps


def _await_turn(page: Page) -> None:
    # Not at every frame, which would itself keep the browser busy.
    page.wait_for_function(f"document.querySelector('{_CONTROLS}, [data-outcome]')", polling=50)


@contextmanager
def _phone(profile: Path) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            viewport={"width": 360, "height": 740},
        )
        browser.set_default_timeout(300_000)
        time.sleep(1.5)  # the browser's own start is no part of a visit
        yield browser.pages[0]
        browser.close()


@contextmanager
def _slowed() -> Iterator[None]:
    """Chromium's own throttle spares workers, so the whole browser is stopped and started."""
    family = psutil.Process().children(recursive=True)
    group = next(each.pid for each in family if os.getpgid(each.pid) == each.pid)
    done = threading.Event()
    brake = threading.Thread(target=_brake, args=(group, done))
    brake.start()
    try:
        yield
    finally:
        done.set()
        brake.join()


def _brake(group: int, done: threading.Event) -> None:
    while not done.wait(_SLICE):
        os.killpg(group, signal.SIGSTOP)
        time.sleep(3 * _SLICE)
        os.killpg(group, signal.SIGCONT)
