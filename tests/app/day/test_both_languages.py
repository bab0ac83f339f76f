"""The jobs that JavaScript does too. both-languages.test.js reads the same cases."""

import json
import random
import subprocess
from dataclasses import replace
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from hgd.archive.loading import load
from hgd.archive.twins import twins
from hgd.party.day.entry_form import hours_of
from hgd.web import PACKAGE
from hgd.web.catalog_data import catalog_data
from hgd_schemas.names import split_names
from hgd_schemas.text import closest, name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.days import BOARDS, Gap, build_day
from support import FIXTURES, add_event, add_game, add_post, entry

CASES = json.loads((FIXTURES / "both-languages.json").read_bytes())
IDS = ["0123456789abcdef", "fedcba9876543210", "00112233445566ff"]


@pytest.fixture
def catalog(root):
    add_event(root)
    for game in CASES["games"]:
        add_game(
            root, game["slug"], title=game["title"], designers=game["designers"][0], event="2012"
        )
    return load(root).catalog


def in_javascript(answer, catalog, cases):
    """What the function `answer` gives for each case, with My day's modules at hand."""
    app = (PACKAGE / "app").as_uri()
    script = f"""
      import {{ readFileSync }} from "node:fs";
      import {{ Catalog }} from "{app}/store/catalog.js";
      import {{ nearMiss }} from "{app}/day/near-miss.js";
      import {{ scoreDay }} from "{app}/day/scoring.js";
      const [data, cases] = JSON.parse(readFileSync(0));
      const catalog = new Catalog(data);
      console.log(JSON.stringify(cases.map({answer})));"""
    given = json.dumps(
        [catalog_data(catalog), cases],
        default=lambda value: value.isoformat() if isinstance(value, date) else vars(value),
    )
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=given.encode()))


def test_near_misses(catalog):
    assert [[typed, catalog.near_miss(typed)] for typed, _ in CASES["near_misses"]] == CASES[
        "near_misses"
    ]


def test_both_give_difflibs_answer_for_random_slips(catalog):
    chance = random.Random(7)
    slugs = {name_key(n): slug for slug, game in catalog.games.items() for n in (slug, game.title)}

    def slip():
        letters = list(chance.choice(list(slugs)))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(letters) + 1)
            letters[at : at + chance.randint(0, 1)] = chance.choice(["", *"aetrs -"])
        return "".join(letters)

    slips = [typed for _ in range(600) if not catalog.matches(typed := slip())]
    expected = [slugs.get(closest(typed, slugs, cutoff=0.8)) for typed in slips]
    assert 100 < expected.count(None) < len(slips) - 100
    assert [catalog.near_miss(typed) for typed in slips] == expected
    assert in_javascript("(typed) => nearMiss(typed, catalog)?.slug", catalog, slips) == expected


def test_a_design_that_is_in_the_archive_under_another_title(catalog):
    for title, slug in CASES["twins"]:
        found = [each for _, each in twins([entry("09:00", title, mode="design")], catalog)]
        assert found == ([slug] if slug else []), title


@pytest.mark.parametrize(("line", "names"), CASES["names"])
def test_the_people_in_a_line(line, names):
    assert list(split_names(line)) == names


@pytest.mark.parametrize("case", CASES["hours_of_a_day"], ids=lambda case: case["zone"])
def test_the_hours_of_a_day(case):
    hours = [at for at, _ in hours_of(date.fromisoformat(case["day"]), ZoneInfo(case["zone"]))]
    assert (len(set(hours)), hours[-1], hours[0]) == (case["count"], case["first"], case["last"])


@pytest.mark.parametrize("case", CASES["timelines"])
def test_timelines(case):
    def words(row):
        if isinstance(row, Gap):
            return f"{len(row.hours)} from {row.start.astimezone(UTC):%H:%M} UTC"
        return "entry"

    day = build_day(date(2020, 5, 5), Catalog(), [entry(at) for at in case["at"]], [])
    now = case["now"] and datetime.fromisoformat(case["now"])
    assert [words(row) for row in day.timeline("Ada", now)] == case["rows"]


def test_both_score_hundreds_of_days_alike(root):
    add_event(root, more="scoring: {base: 0.1, sketch: 1/3, with_others: 3, post: 0.25}")
    add_game(root, "tea", title="Straße", event="2012", status="sketch")
    add_game(root, "timed", title="Twin", event="2012", date="2012-02-01 10:20")
    add_game(root, "theirs", title="twin", designers="Bo", event="2012")
    add_game(root, "known", title="Known", event="2012", id=IDS[0])
    add_game(root, "bos", title="Bo's", designers="Bo")
    add_game(root, "first-title", title="Go", date="2012-02-02")
    add_post(root, event="2012")
    catalog, chance = load(root).catalog, random.Random(2012)
    games = ["tea", "STRASSE", "Twin", "theirs", "Known", "Bo's", "Bo’s", "Go", "ｇｏ"]
    games += ["ΟΔΟΣ", "οδοσ", "ı", "I", "First Title", "first-title"]

    def some_entry():
        day, hour, minute = chance.choice("12"), chance.randint(10, 14), chance.choice("014")
        at = f"2012-02-0{day}T{hour}:{minute}5:00{chance.choice(['+00:00', '+01:00', '+05:30'])}"
        details = {name: chance.random() < 0.3 for name in ("sketch", "own", "with_others")}
        details["mode"] = chance.choice(["play", "play", "design"])
        details["game_id"] = chance.choice(IDS) if chance.random() < 0.3 else ""
        return replace(entry(at, chance.choice(games), **details), id=str(chance.random()))

    def in_python(day, entries):
        designs = [each for each in entries if each.mode == "design"]
        scored = build_day(day, catalog, [each for each in entries if each.day == day], designs)
        return [
            [[each.entry.id, float(each.points), each.reason] for each in scored.entries_of("Ada")],
            {board: float(scored.totals_of("Ada").on(board)) for board in BOARDS},
        ]

    cases = [
        (date(2012, 2, chance.randint(1, 2)), [some_entry() for _ in range(chance.randint(0, 30))])
        for _ in range(400)
    ]
    answer = """([day, entries]) => {
      const { items, totals } = scoreDay("ADA", day, entries, catalog);
      return [items.map((item) => [item.entry.id, item.points, item.reason]), totals];
    }"""
    for case, theirs in zip(cases, in_javascript(answer, catalog, cases), strict=True):
        assert theirs == in_python(*case)
