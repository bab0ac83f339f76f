"""The catalog in Chromium: what it downloads, and how fast a filter answers."""

import gzip
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import Page, Route, sync_playwright

from bench.measuring import HGD, cost_of, megabytes, milliseconds, print_table, verdict

_THEME = ("assets/javascripts/", "assets/stylesheets/", "assets/images/", "search/", "sitemap.xml")
_CHANGES = (("players", "3"), ("minutes", "30"), ("text", "a"), ("sort", "title"), ("players", ""))
# From the change to the frame that shows it.
_TIME_A_CHANGE = """async ([name, value]) => {
  const field = document.querySelector(`#filters [name=${name}]`), began = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - began) / 1000;
}"""


def report(root: Path) -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        print("\nThe catalog was not measured: Chromium is not on the PATH.")
        return
    site, fetched = root / "site", set[str]()
    if not site.exists():
        cost_of([*HGD, "build"], root)

    def serve(route: Route) -> None:
        file = route.request.url.split("/", 3)[3].partition("?")[0]
        fetched.add(file := f"{file}index.html" if file.endswith("/") else file)
        route.fulfill(path=site / file)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.route("**", serve)
        page.goto("http://localhost/games/", wait_until="networkidle")
        times = _filter_times(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        throttled = _filter_times(page)
        page.unroute_all(behavior="wait")

    ours = sum(_gzipped(site / file) for file in fetched if not file.startswith(_THEME)) / 1000
    index = site / "search/search_index.json"
    searching = f"{megabytes(index.stat().st_size)}; {megabytes(_gzipped(index))} gzipped"
    print_table(
        ["Work", "Figure", "Aim"],
        [
            [
                "A filter: median, and slowest",
                _spread(times),
                f"100 ms: {verdict(max(times), 0.1)}",
            ],
            ["The same, with the processor slowed 4 ×", _spread(throttled), ""],
            [
                "The catalog, gzipped, without the theme",
                f"{ours:.0f} KB",
                f"300 KB: {verdict(ours, 300)}",
            ],
            ["Material's search index", searching, ""],
        ],
    )


def _filter_times(page: Page) -> list[float]:
    return [page.evaluate(_TIME_A_CHANGE, change) for change in _CHANGES * 3]


def _spread(times: list[float]) -> str:
    return f"{milliseconds(statistics.median(times))}, {milliseconds(max(times))}"


def _gzipped(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6))
