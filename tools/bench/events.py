"""A zine of fifty games, and the page of an event with 500 people."""

import gzip
import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from bench.measuring import HGD, cost_of, megabytes, print_table, verdict
from hgd.archive.edits import edited
from hgd.archive.loading import load
from hgd.files import write_whole
from hgd.starter import start_archive
from hgd_schemas.yaml_text import to_yaml

GAMES, PEOPLE, HOURS = 50, 500, range(8, 24)
DAY = date(2014, 5, 10)


def report(source: Path) -> None:
    root = source.with_name("event")
    slugs = _event_of_games(source, root)
    print_table(["Work", "Time", "CPU", "Size", "Aim"], _rows(root, slugs))


def _rows(root: Path, slugs: list[str]) -> Iterator[list[str]]:
    for name, options in (("A zine", []), ("A folded zine", ["--fold"])):
        cost = cost_of([*HGD, "zine", "day", *options], root)
        figures = [f"{cost.seconds:.1f} s", f"{cost.cpu_seconds:.1f} s"]
        size, aim = megabytes((root / "day.pdf").stat().st_size), verdict(cost.seconds, 10)
        yield [f"{name} of {len(slugs)} games", *figures, size, f"10 s: {aim}"]
    if chromium := shutil.which("chromium") or shutil.which("chromium-browser"):
        _add_logs(root, slugs)
        cost_of([*HGD, "build"], root)
        seconds, cpu_seconds = _opening(chromium, root / "site", "events/day/")
        page = (root / "site/events/day/index.html").read_bytes()
        size = f"{len(page) / 1000:.0f} KB; {len(gzip.compress(page)) / 1000:.0f} KB gzipped"
        figures = [f"{seconds:.1f} s", f"{cpu_seconds:.1f} s", size, f"1 s: {verdict(seconds, 1)}"]
        yield [f"Opening an event of {PEOPLE} people, {len(HOURS)} hours each", *figures]


def _event_of_games(source: Path, root: Path) -> list[str]:
    start_archive(root, None, None)
    write_whole(root / "content/events/day.yml", to_yaml({"title": "Game Day", "date": DAY}))
    games = [game for game in load(source).games.values() if not game.attachments]
    games = Random(1).sample(games, min(GAMES, len(games)))
    for game in games:
        draft = edited(game, {"event": "day", "date": DAY, "number": None})
        write_whole(root / game.document.file, draft.text)
    return [game.slug for game in games]


def _add_logs(root: Path, slugs: list[str]) -> None:
    chance = Random(1)
    for person in range(PEOPLE):
        entries = [
            {"at": f"{hour}:15", "mode": "play", "game": chance.choice(slugs), "note": "Close."}
            for hour in HOURS
        ]
        log = to_yaml({"person": f"Player {person}", "entries": entries})
        write_whole(root / f"content/logs/{DAY}/{person}.yml", log)


def _opening(chromium: str, site: Path, address: str) -> tuple[float, float]:
    """Seconds until the page has loaded, and those that its main thread worked for."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        page.route(
            "**", lambda route: route.fulfill(path=site / route.request.url.split("/", 3)[3])
        )
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(f"http://localhost/{address}index.html")
        seconds = page.evaluate("performance.now() / 1000")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        page.unroute_all(behavior="wait")
    return seconds, next(each["value"] for each in metrics if each["name"] == "TaskDuration")
