"""My day in Chromium, on a phone that already holds years of hours."""

import json
import random
import shutil
import statistics
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import CDPSession, Page, Route, sync_playwright

from bench.measuring import HGD, cost_of, milliseconds, print_table, verdict
from hgd_tracker.entries import day_of

ENTRIES = 5000
SAVES = 9
# From the tap to the frame that shows it.
_TIME_A_SAVE = """async (title) => {
  const game = document.querySelector("#log [name=game]");
  game.value = title;
  game.dispatchEvent(new Event("input"));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const began = performance.now();
  document.querySelector("#log .primary").click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const seconds = (performance.now() - began) / 1000;
  if (!document.querySelector("#reply").textContent.startsWith(`Saved: ${title}`)) throw title;
  return seconds;
}"""


def report(root: Path) -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        print("\nMy day was not measured: Chromium is not on the PATH.")
        return
    site = root / "site"
    if not site.exists():
        cost_of([*HGD, "build"], root)
    slugs = [game["slug"] for game in json.loads((site / "log/catalog.json").read_bytes())["games"]]

    def serve(route: Route) -> None:
        file = route.request.url.split("/", 3)[3]
        route.fulfill(path=site / (f"{file}index.html" if file.endswith("/") else file))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        page.route("**", serve)
        page.goto("http://localhost/404.html")  # My day would mark the storage as upgraded
        page.evaluate("(items) => void Object.assign(localStorage, items)", _stored(slugs))
        page.goto("http://localhost/log/")
        page.wait_for_selector("#log .primary:enabled")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        before = _cpu_seconds(devtools)
        times = _save_times(page, "Quick")
        cpu = (_cpu_seconds(devtools) - before) / SAVES
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        throttled = _save_times(page, "Slow")
        page.unroute_all(behavior="wait")

    work = f"Logging an hour beside {ENTRIES:,} others: median, and slowest"
    print_table(
        ["Work", "Figure", "Aim"],
        [
            [work, _spread(times), f"100 ms: {verdict(max(times), 0.1)}"],
            ["The same, in the page's processor time: mean", milliseconds(cpu), ""],
            ["The same, with the processor slowed 4 ×", _spread(throttled), ""],
        ],
    )


def _cpu_seconds(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def _stored(slugs: list[str]) -> dict[str, str]:
    """An entry in each past hour, a quarter of them designs."""
    chance, now = random.Random(15), datetime.now(UTC).replace(microsecond=0)
    items = {"hgd /log/ person": '"Ada"'}
    for n in range(1, ENTRIES + 1):
        at, is_play = now - timedelta(hours=n), bool(n % 4)
        entry: dict[str, object] = {
            "id": f"{n:016x}",
            "day": day_of(at).isoformat(),
            "at": at.isoformat(),
            "mode": "play" if is_play else "design",
            "game": chance.choice(slugs) if is_play else f"Design {n}",
            "companions": [],
            "note": "A few words about how it went.",
            "sketch": False,
            "own": False,
            "with_others": False,
        }
        items[f"hgd /log/ entry {entry['id']}"] = json.dumps(entry)
    return items


def _save_times(page: Page, word: str) -> list[float]:
    """The titles are outside the catalog, so each is also searched for a near miss."""
    return [page.evaluate(_TIME_A_SAVE, f"{word} game of {n} stones") for n in range(SAVES)]


def _spread(times: list[float]) -> str:
    return f"{milliseconds(statistics.median(times))}, {milliseconds(max(times))}"
