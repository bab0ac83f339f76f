import io
import shlex
import sys
from datetime import UTC

import pytest
from PIL import Image

from hgd.archive.loading import load
from hgd.repository import TEMPLATE
from hgd_tracker.clock import today_in
from support import HOSTILE, add_event, add_game, commit_all, game_text, git, write


@pytest.fixture
def new(root, hgd, tmp_path):
    def run(title="Kettle Race", *more, rules="Run.", code=0):
        file = write(tmp_path, "rules.md", rules)
        usual = ("--by", "Ada", "--rights", "designer", "--rules", file)
        return hgd("new", *usual, *more, "--", title, code=code).output

    return run


@pytest.fixture
def editor(monkeypatch):
    """An editor in which someone adds a line."""
    script = "import sys; open(sys.argv[1], 'a').write('Typed in the editor.')"
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-c", script]))


def test_date_event_and_number_are_filled_in_and_score_at_once(root, new, hgd):
    add_event(root, "now", today_in(UTC))
    new("First")
    new("Second", "--sketch", "--players", "2 to 4", "--tag", "Dice, party")
    game = load(root).games["second"].meta
    assert (game.date, game.event, game.number) == (today_in(UTC), "now", 2)
    assert (str(game.players), game.tags) == ("2-4", ("dice", "party"))
    assert hgd.json("scores")["people"] == [
        {"name": "Ada", "designer": 1.5, "player": 0, "posts": 2}
    ]


def test_a_record_has_a_time_only_when_its_designer_gives_one(root, new):
    add_event(root)
    new("Timed", "--event", "2012", "--at", "01:30", "--tz", "Asia/Kolkata")
    new("Untimed", "--event", "2012")
    games = load(root).games
    assert games["timed"].meta.date.isoformat() == "2012-02-02T01:30:00+05:30"
    assert games["untimed"].meta.date.isoformat() == "2012-02-01"


def test_on_a_day_with_no_event_the_hour_is_logged_once(root, new, hgd):
    hgd("log", "design", "Told", "--as", "Ada")
    new("Told")
    new("Untold", "--at", "2020-01-01 10:00", "--sketch")
    assert [hour["points"] for hour in hgd.json("hours")] == [1]
    assert [hour["points"] for hour in hgd.json("hours", "--event", "2020-01-01")] == [0.5]


@pytest.mark.parametrize(
    "title", ["52", "No", "Catch #22", "お茶", "???", "../up", "- a: [b", "CON", HOSTILE]
)
def test_any_title_stays_as_typed_and_never_overwrites(root, new, hgd, title):
    new(title, rules="One.")
    assert "has this title too" in " ".join(new(title, rules="Two.").split())
    games = load(root).games.values()
    assert sorted((game.meta.title, game.body) for game in games) == [
        (title, "One."),
        (title, "Two."),
    ]
    hgd("check")


def test_a_report_names_its_games_by_title(root, new):
    add_game(root, title="Run, Kettle")
    new("We ran", "--kind", "report", "--game", "run, kettle")
    post = load(root).posts["we-ran"].meta
    assert (post.authors, post.kind, post.games) == (("Ada",), "report", ("kettle-race",))


def test_what_fails_is_kept_with_every_problem_and_can_be_resumed(root, new, hgd):
    said = new("Tea", "--players", "lots", "--event", "2099", rules="Steep.", code=1)
    assert "`lots` is not a player count" in said
    assert "There is no event `2099`" in said
    assert load(root).games == {}
    draft = root / "drafts/tea.md"
    draft.write_text(draft.read_text().replace("lots", "2 # or so").replace("event: 2099\n", ""))
    hgd("new", "--draft", draft)
    assert not draft.exists()
    assert "players: 2 # or so\n---\n\nSteep." in (root / "content/games/tea.md").read_text()


def test_pictures_beside_the_rules_come_along_even_by_way_of_a_draft(root, new, hgd, tmp_path):
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "png")
    write(tmp_path, "map.png", picture.getvalue())
    assert "Put it in drafts/." in new(rules="![a](map.png) ![b](key.png)", code=1)
    write(root, "drafts/key.png", picture.getvalue())
    hgd("new", "--draft", "drafts/kettle-race.md")
    assert set(load(root).games["kettle-race"].attachments) == {"map.png", "key.png"}


def test_the_template_passes_once_its_placeholders_are_replaced(root, hgd):
    text = TEMPLATE.read_text()
    assert "placeholder" in hgd("new", "--draft", write(root, "mine.md", text), code=1).output
    typed = {"THE TITLE": "A: b", "YOUR NAME": "Ada", "THE DATE": "1 Feb 2012", "THE RULES": "Go."}
    for placeholder, words in (typed | {"THE WORD DESIGNER": "designer"}).items():
        text = text.replace(f"TYPE {placeholder} HERE", words)
    hgd("new", "--draft", write(root, "mine.md", text))
    assert load(root).games["a-b"].body == "Go."


def test_it_asks_and_asks_again_after_a_slip(root, hgd, terminal, editor):
    answers = ["Tea", "Ada", "y", "y", "lots", "3+", "", "a pot", "", ""]
    hgd("new", typed="\n".join(answers) + "\n")
    game = load(root).games["tea"]
    assert (game.meta.status, str(game.meta.players)) == ("sketch", "3+")
    assert (game.meta.materials, game.body) == (("a pot",), "Typed in the editor.")
    assert hgd("whoami").output.startswith("Ada")


def test_nothing_is_written_without_consent(root, hgd, terminal, editor):
    hgd("new", "Tea", "--by", "Ada", typed="\nnone\n", code=1)
    assert load(root).games == {}


@pytest.mark.parametrize(
    ("options", "missing"),
    [([], "--rights"), (["--rights", "licensed"], "--license"), (["--rights=designer"], "--rules")],
)
def test_with_no_terminal_it_names_the_missing_option(root, hgd, options, missing):
    assert f"Missing {missing}" in hgd("new", "Tea", "--by", "Ada", *options, code=2).output


def test_the_next_steps_work_as_printed(root, new, tmp_path):
    commit_all(root)
    git(tmp_path, "init", "--quiet", "--bare", "origin.git")
    git(root, "remote", "add", "origin", tmp_path / "origin.git")
    for title in ("Ada's tea", "More tea"):
        for step in (line for line in new(title).splitlines() if line.startswith("  git ")):
            git(root, *shlex.split(step)[1:])
    pushed = git(tmp_path / "origin.git", "log", "--format=%s", "add-adas-tea")
    assert pushed.splitlines() == ["Add more-tea", "Add adas-tea", "Start"]


def test_nothing_is_lost_to_a_long_edit_or_to_an_editor_that_fails(
    root, hgd, terminal, monkeypatch
):
    add_event(root)
    meanwhile = write(root, "meanwhile.md", game_text(title="Tea", event=2012, number=1))
    script = f'cp {meanwhile} content/games/tea.md; echo Saved. > "$0"; exit 1'
    monkeypatch.setenv("EDITOR", shlex.join(["sh", "-c", script]))
    hgd("new", "Tea", "--by", "Ada", "--rights", "designer", "--event", "2012")
    game = load(root).games["tea-2"]
    assert (game.body, game.meta.number) == ("Saved.", 2)


@pytest.mark.parametrize(
    ("typed", "players", "materials"), [("\n\n", "2", ("dice",)), ("n\nn\n", "None", ())]
)
def test_a_guess_is_written_only_if_it_is_confirmed(root, hgd, terminal, typed, players, materials):
    rules = write(root, "rules.md", "A game for two players. Take turns to roll a die.")
    hgd("new", "Tea", "--by", "Ada", "--rights", "designer", "--rules", rules, typed=typed)
    game = load(root).games["tea"].meta
    assert (str(game.players), game.materials) == (players, materials)


def test_a_design_logged_under_a_like_title_gets_advice_that_works(root, new, hgd):
    add_event(root)
    for title, at in (("Teapot game", "9:00"), ("Spoons", "10:00")):
        hgd("log", "design", title, "--as", "Ada", "--event", "2012", "--at", at)
    said = new("The Teapot Game", "--event", "2012")
    hgd("publish", "--event", "2012")
    assert hgd("check").output.count("it scores twice") == 1
    (remedy,) = (line for line in said.splitlines() if line.startswith("  hgd edit"))
    hgd(*remedy.split()[1:])
    assert hgd.json("scores")["people"][0]["designer"] == 2
