"""Finding a game in Chromium: what a reader downloads, and how fast a filter answers."""

import gzip
import re
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import Browser, Page, Route, sync_playwright

from bench.measuring import HGD, cost_of, milliseconds, print_table
from hgd.archive.loading import load

_CHANGES = (
    ("players", "3"),
    ("designer", "a"),
    ("sort", "title"),
    ("designer", ""),
    ("players", ""),
)
# From the change to the frame that shows it.
_TIME_A_CHANGE = """async ([name, value]) => {
  const field = document.querySelector(`#filters [name=${name}]`), began = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - began) / 1000;
}"""


class _Visitor:
    """A phone with nothing stored, which counts the gzipped size of what it fetches."""

    def __init__(self, browser: Browser, site: Path) -> None:
        self._site, self._fetched, self._counted = site, set[str](), set[str]()
        self.page = browser.new_page(
            viewport={"width": 360, "height": 740}, service_workers="block"
        )
        self.page.route("**", self._serve)

    def visit(self, address: str) -> float:
        self.page.goto(f"http://localhost/{address}", wait_until="networkidle")
        return self._new_kilobytes()

    def search(self, box: str, words: str, results: str) -> float:
        self.page.get_by_label(box).press_sequentially(words)
        self.page.locator(f"{results} mark").first.wait_for()
        self.page.wait_for_timeout(1000)
        return self._new_kilobytes()

    def _serve(self, route: Route) -> None:
        file = route.request.url.split("/", 3)[3].partition("?")[0]
        self._fetched.add(file := f"{file}index.html" if file.endswith("/") else file)
        route.fulfill(path=self._site / file)

    def _new_kilobytes(self) -> float:
        files, self._counted = self._fetched - self._counted, set(self._fetched)
        return sum(len(gzip.compress((self._site / f).read_bytes(), 6)) for f in files) / 1000


def report(root: Path) -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        print("\nThe catalog was not measured: Chromium is not on the PATH.")
        return
    cost_of([*HGD, "build"], root)
    slug, words = _a_game_and_two_of_its_words(root)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        reader, chooser = _Visitor(browser, root / "site"), _Visitor(browser, root / "site")
        game = reader.visit(f"games/{slug}/")
        reader.page.get_by_role("button", name="Search").click()
        header = reader.search("Search the archive", words, "#search")
        catalog = chooser.visit("games/")
        times = _filter_times(chooser.page)
        devtools = chooser.page.context.new_cdp_session(chooser.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        throttled = _filter_times(chooser.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        box = chooser.search("Title, designer or words", words, "#games")
        for visitor in (reader, chooser):
            visitor.page.unroute_all(behavior="wait")

    rows = [
        ["A first visit to a game", f"{game:.0f} KB"],
        [f"A first search, for “{words}”", f"{header:.0f} KB"],
        ["The same in the catalog's box", f"{box:.0f} KB"],
        ["A first visit to the catalog", f"{catalog:.0f} KB"],
        ["A filter: median, and slowest", _spread(times)],
        ["The same, with the processor slowed 4 ×", _spread(throttled)],
    ]
    print_table(["Work", "Figure"], rows)


def _a_game_and_two_of_its_words(root: Path) -> tuple[str, str]:
    games = load(root).games
    slug = list(games)[len(games) // 2]
    return slug, " ".join(re.findall(r"\b[a-z]{6,}\b", games[slug].body)[:2])


def _filter_times(page: Page) -> list[float]:
    return [page.evaluate(_TIME_A_CHANGE, change) for change in _CHANGES * 3]


def _spread(times: list[float]) -> str:
    return f"{milliseconds(statistics.median(times))}, {milliseconds(max(times))}"
