"""Inputs of a large but usual size, and of ten times that: cost should grow in step, or stop."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook
from PIL import Image

from bench.measuring import HGD, Cost, cost_of, megabytes, print_table
from hgd.files import write_whole
from hgd.starter import start_archive

Arguments = list[str | Path]

_FIELDS = "title: Race\ndesigners: [Ada]\ndate: 2012-02-01\nstatus: full\nrights: designer\n"
_RULE = "- On a roll of {}, move **that** far, and pass the dice to your left.\n"
_NEW = ["new", "Race", "--by", "Ada", "--rights", "designer", "--rules"]


@dataclass(frozen=True)
class Case:
    name: str
    usual: int
    prepare: Callable[[Path, int], Arguments]  # writes the input, and gives the command


def report() -> None:
    cases = (
        Case("Importing CSV, in rows", 10_000, _csv),
        Case("Importing it again, in rows", 10_000, _csv_again),
        Case("Importing a workbook, in rows", 5_000, _workbook),
        Case("Importing from WordPress, in MB", 9, _wordpress),
        Case("Adding a JPEG, in megapixels", 7, _picture("jpg")),
        Case("Adding a WebP, in megapixels", 4, _picture("webp")),
        Case("Building a game, in revisions", 100, _revisions),
        Case("Building a one-word change, in lines", 600, _long_rules),
        Case("Refusing sparse tables, in tables", 6, _sparse_tables),
    )
    headers = ["Work", "Size", "CPU", "Memory", "Ten times: CPU", "Memory", "Growth"]
    print_table(headers, map(_row, cases))


def _row(case: Case) -> list[str]:
    usual, large = (_cost(case, case.usual * times) for times in (1, 10))
    costs = ((f"{cost.cpu_seconds:.1f} s", megabytes(cost.peak_bytes)) for cost in (usual, large))
    growth = f"{large.cpu_seconds / usual.cpu_seconds:.1f} ×"
    return [case.name, f"{case.usual:,}", *(cell for pair in costs for cell in pair), growth]


def _cost(case: Case, size: int) -> Cost:
    with TemporaryDirectory() as scratch:
        root = Path(scratch, "archive")
        start_archive(root, None, "https://github.com/club/tools")
        return cost_of(case.prepare(root, size), root)


def _hgd(root: Path, *arguments: str | Path) -> Arguments:
    return [*HGD, *arguments, "--db", root / "hours.db"]


def _plays(count: int) -> Iterator[list[str]]:
    yield ["person", "time", "mode", "game", "with", "note"]
    for n in range(count):
        at = datetime(2015, 1, 1, 19) + timedelta(days=n // 100)
        yield [f"Player {n % 20}", str(at), "play", f"Game {n % 60}", "Bo", "Close."]


def _csv(root: Path, rows: int) -> Arguments:
    write_whole(root / "hours.csv", "\n".join(map(",".join, _plays(rows))))
    return _hgd(root, "import", "hours", "hours.csv")


def _csv_again(root: Path, rows: int) -> Arguments:
    cost_of(command := _csv(root, rows), root)
    return command


def _workbook(root: Path, rows: int) -> Arguments:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in _plays(rows):
        sheet.append(row)
    book.save(root / "hours.xlsx")
    return _hgd(root, "import", "hours", "hours.xlsx")


def _wordpress(root: Path, size: int) -> Arguments:
    """As in a real blog's export, most of it is plugins' fields."""
    meta = (
        "<wp:postmeta>\n<wp:meta_key><![CDATA[_plugin_setting]]></wp:meta_key>\n"
        "<wp:meta_value><![CDATA[a:1:{s:5:'width';i:1024;}]]></wp:meta_value>\n</wp:postmeta>\n"
    )
    text = "<p>Roll two dice 🎲 and move <b>that</b> far, then pass them to your left.</p>" * 20
    item = (
        "<item><title>Game @</title><dc:creator>Ada</dc:creator><wp:post_id>@</wp:post_id>"
        "<wp:post_date>2012-02-01 10:00:00</wp:post_date><wp:status>publish</wp:status>"
        f"<wp:post_type>post</wp:post_type><content:encoded><![CDATA[{text}]]></content:encoded>"
        f"{meta * 200}</item>"
    )
    items = "".join(item.replace("@", str(n)) for n in range(size * 1_000_000 // len(item)))
    write_whole(root / "blog.xml", f"<rss><channel>{items}</channel></rss>")
    return _hgd(root, "import", "wordpress", "blog.xml", "--rights", "designer")


def _picture(ending: str) -> Callable[[Path, int], Arguments]:
    def prepare(root: Path, megapixels: int) -> Arguments:
        grain = Image.frombytes("RGB", (400, 300), random.Random(1).randbytes(360_000))
        width = int((megapixels * 1e6 * 4 / 3) ** 0.5)
        grain.resize((width, width * 3 // 4)).save(root / f"board.{ending}", method=0)
        write_whole(root / "rules.md", f"![The board](board.{ending})")
        return _hgd(root, *_NEW, "rules.md")

    return prepare


def _versions(root: Path, texts: list[str]) -> None:
    listed = "".join(f"  - version: {n}\n" for n in range(1, len(texts) + 1))
    for n, text in enumerate(texts[:-1], 1):
        write_whole(root / f"content/games/race/{n}.md", text)
    write_whole(
        root / "content/games/race.md", f"---\n{_FIELDS}revisions:\n{listed}---\n{texts[-1]}"
    )


def _revisions(root: Path, count: int) -> Arguments:
    _versions(root, [_RULE.format(n) for n in range(count)])
    return _hgd(root, "build")


def _long_rules(root: Path, lines: int) -> Arguments:
    rules = "".join(map(_RULE.format, range(lines)))
    _versions(root, [rules, rules.replace("of 300,", "of three hundred,")])
    return _hgd(root, "build")


def _sparse_tables(root: Path, count: int) -> Arguments:
    _versions(root, [("|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "x\n" * 256 + "\n") * count])
    return ["sh", "-c", '"$@" | grep -q "error: This text"', "sh", *_hgd(root, "check")]
