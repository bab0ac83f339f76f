"""`hgd playtest`, its saved results, and the checks on them."""

import json
import os
import shlex
import subprocess

import pytest

from hgd.archive.playtest_results import Share
from hgd.engines.setups import engine_named
from hgd.playtest.reports import interval_text, percent
from support import HGD, add_game, write

pytestmark = pytest.mark.usefixtures("samples")

QUICK = ("--bots", "random,random", "--games", 20)
RESULTS = "content/games/suwena/playtest.json"


@pytest.fixture
def findings(hgd):
    def check(code=0):
        return json.loads(hgd("check", "--format", "json", code=code).stdout)

    return check


def edit(path, old, new):
    """Change a file, and give the number of the line that changed."""
    before, found, after = path.read_text().partition(old)
    assert found
    path.write_text(before + new + after)
    return before.count("\n") + 1


@pytest.mark.parametrize(
    ("share", "interval"), [(Share(81, 263), (0.2553, 0.3662)), (Share(0, 20), (0, 0.1611))]
)
def test_wilson_intervals(share, interval):
    assert share.interval == pytest.approx(interval, abs=5e-5)


def test_rounding_never_claims_none_or_all():
    assert [percent(Share(n, 1000)) for n in (0, 1, 999, 1000)] == ["0%", "<1%", ">99%", "100%"]
    assert [interval_text(Share(n, 1000)) for n in (0, 1000)] == ["0–1", "99–100"]


def test_revisions_are_compared_and_the_current_one_heads_the_json(hgd):
    report = hgd.json("playtest", "suwena", *QUICK)
    assert [matchup["revision"] for matchup in report["matchups"]] == ["1", "2"]
    assert (report["revision"], report["games"]) == ("2", sum(report["wins"]) + report["draws"])
    alone = hgd.json("playtest", "suwena", *QUICK, "--revision", 1)
    assert alone["wins"] == report["matchups"][0]["wins"]
    low, high = alone["intervals"]["wins"][0]
    assert low < alone["wins"][0] / 20 < high


def test_options_are_side_by_side_under_their_bots(hgd):
    output = hgd("playtest", "lamanca", *QUICK, "--option", "directions=4,6").output
    bots, four, six = output.splitlines()[4:7]
    assert bots == "random v random"
    assert (four.split()[0], six.split()[0]) == ("directions=4", "directions=6")
    assert four.endswith("100%")
    assert "none is the game's balance" in output


def test_one_bot_may_take_every_seat_of_a_role(hgd):
    arguments = ("--option", "players=4", "--bots", "random,good", "--games", 30)
    report = hgd.json("playtest", "picket-rummy", *arguments)
    assert report["bots"] == ["random", "good", "good", "good"]
    assert sum(report["wins_by_role"].values()) + report["draws"] == 30


@pytest.mark.parametrize("slug", ["lamanca", "dice-fighters", "picket-rummy", "rpg-card-game"])
def test_results_do_not_depend_on_cores_or_on_the_process(hgd, slug):
    arguments = ["playtest", slug, "--bots", "good,random", "--games", "7", "--json"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    elsewhere = subprocess.check_output([*HGD, *arguments, "--jobs", "3"], env=environment)
    assert json.loads(elsewhere) == json.loads(hgd(*arguments, "--jobs", 1).stdout)


def test_the_saved_command_writes_the_same_file_and_another_seed_does_not(hgd, root):
    hgd("playtest", "suwena", *QUICK, "--option", "landing_side=OWN,either", "--seed", 9, "--save")
    saved = (root / RESULTS).read_text()
    command = shlex.split(json.loads(saved)["command"])[1:]
    hgd(*command, "--save")
    assert (root / RESULTS).read_text() == saved
    other = hgd.json(*command, "--seed", 10)
    assert other["matchups"][0]["length"] != json.loads(saved)["matchups"][0]["length"]


@pytest.mark.parametrize("slug", ["dice-fighters", "picket-rummy"])
def test_the_archives_own_results_still_repeat(hgd, root, slug):
    saved = json.loads((root / f"content/games/{slug}/playtest.json").read_text())["matchups"][0]
    options = [f"--option={name}={saved['options'][name]}" for name in saved["varied"]]
    again = hgd.json("playtest", slug, *options, "--bots", "random", "--games", saved["games"])
    assert {key: again[key] for key in saved} == saved


def test_a_new_revision_makes_results_advice_with_a_command_that_cures_it(hgd, root, findings):
    assert findings() == []
    edit(root / "content/games/suwena.md", "comments:", '  - {version: "3"}\ncomments:')
    [finding] = findings()
    assert (finding["file"], finding["severity"]) == (RESULTS, "advice")
    assert "the current rules are revision 3" in finding["message"]
    hgd(*finding["message"].split("Refresh them: hgd")[1].split(), *QUICK)
    assert findings() == []


def test_a_changed_engine_outdates_results(hgd, findings, monkeypatch):
    monkeypatch.setitem(vars(engine_named("suwena")), "edition", 2)
    [finding] = findings()
    assert "engine or its bots have changed" in finding["message"]
    hgd(*finding["message"].split("Refresh them: hgd")[1].split(), *QUICK)
    assert findings() == []


def test_options_carry_forward_and_a_change_outdates_results(hgd, root, findings):
    edit(root / "content/games/suwena.md", "{empty_landing: bank-facing}", "{landing_side: own}")
    assert "other options" in findings()[0]["message"]
    options = hgd.json("playtest", "suwena", *QUICK)["options"]
    assert options == {"empty_landing": "go-again", "landing_side": "own"}


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("suwena.md", "engine: suwena", "engine: suwenna", "Did you mean `suwena`?"),
        ("suwena.md", "engine: suwena", "engine: ../cards", "The engines are: dice-fighters"),
        ("suwena.md", "empty_landing: go", "empty_lading: go", "Did you mean `empty_landing`?"),
        ("suwena.md", "go-again", "go again", "Did you mean `go-again`?"),
        ("suwena/playtest.json", '"seed": 1', '"seed": one', "This is not JSON"),
        ("suwena/playtest.json", '"seed": 1', '"seed": 1, "sead": 1', "Did you mean `seed`?"),
        ("suwena/playtest.json", '"draws": ', '"draws": -', "greater than or equal to 0"),
        ("suwena/playtest.json", "hgd playtest", "hgd playtest; echo", "only a playtest command"),
    ],
)
def test_errors_name_the_file_and_line(root, findings, file, old, new, message):
    line = edit(root / "content/games" / file, old, new)
    [finding] = findings(code=1)
    assert (finding["file"], finding["line"]) == (f"content/games/{file}", line)
    assert message in finding["message"]


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", "[" * 100_000, "9" * 9_000, b"\xff\x00\x01"], ids=len
)
def test_results_that_are_something_else_are_an_error(root, findings, text):
    write(root, RESULTS, text)
    assert all("hgd playtest suwena --save" in each["message"] for each in findings(code=1))


def test_results_survive_another_editor(root, findings):
    text = (root / RESULTS).read_text().replace('"games": 200', '"games": 200.0')
    write(root, RESULTS, text.replace("\n", "\r\n").encode("utf-16"))
    assert findings() == []


def test_counts_must_add_up(root, findings):
    edit(root / RESULTS, '"draws": ', '"draws": 1')
    assert "do not add up" in findings(code=1)[0]["message"]


def test_options_need_an_engine(root, findings):
    add_game(root, date="2020-01-01", revisions="[{version: 1, options: {side: 3}}]")
    assert "Add `engine:`" in findings(code=1)[0]["message"]


def test_bots_and_options_can_be_listed(hgd):
    output = hgd("playtest", "suwena", "--list").output
    assert all(word in output for word in ("random", "deep", "landing_side", "either or own"))


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--bots good,good,good", 1, "one for each of these: Black, White"),
        ("--bots good,rndom", 1, "Did you mean `random`?"),
        ("--revision 7", 1, "The revisions are: 1, 2."),
        ("--option colour=red", 1, "The options are: empty_landing, landing_side."),
        ("--games 0", 2, "--games"),
    ],
)
def test_mistakes_are_explained(hgd, arguments, code, message):
    assert message in hgd("playtest", "suwena", *arguments.split(), code=code).output
