"""A player's day at the command line."""

from datetime import UTC, datetime, timedelta

import pytest

from support import add_event, add_game, write

ON_THE_DAY = ("--event", "2012-02-01")


@pytest.fixture
def play(hgd):
    def log(game, at="10:00", *more, **options):
        return hgd("log", "play", game, "--as", "Ada", "--at", at, *ON_THE_DAY, *more, **options)

    return log


def column(hgd, name, *args):
    return [row[name] for row in hgd.json("hours", *args)]


def test_a_designers_day_is_computed_from_the_records(samples, hgd, tmp_path):
    scores = hgd.json("scores", "--event", "2012")
    assert scores["people"] == [{"name": "Ines Varga", "designer": 13.5, "player": 0, "posts": 14}]
    assert scores["event"] == "2012"
    assert not (tmp_path / "hours.db").exists()


def test_the_name_is_asked_once_and_the_note_each_time(samples, hgd, terminal):
    first = hgd("log", "play", "suwena", "--with", "Bo", typed="Ada\nA close one.\n")
    assert "2 points: 1 × 2 with others = 2" in first.output
    second = hgd("log", "play", "Suwena", typed="\n")
    assert "What is your name?" not in second.output
    assert "0 points: this game already scores" in second.output
    assert sorted(column(hgd, "note")) == ["", "A close one."]


def test_without_a_terminal_nothing_is_asked(hgd):
    assert "--as NAME" in hgd("log", "play", "go", code=2).output
    assert "No note yet" in hgd("log", "play", "go", "--as", "Ada").output
    assert hgd("whoami").output.startswith("Ada")


def test_a_near_miss_is_suggested_and_kept_as_typed(samples, hgd, play):
    assert "Did you mean Suwena?" in play("suwenna").output
    assert column(hgd, "game", "--as", "ada") == ["suwenna"]


def test_a_near_miss_is_swapped_when_the_player_agrees(samples, hgd, play, terminal):
    play("suwenna", typed="y\n\n")
    assert column(hgd, "game", "--as", "ada") == ["suwena"]


def test_a_shared_title_asks_which(root, hgd, play, request):
    add_game(root, "one")
    add_game(root, "two", designers="Bo")
    assert "one (by Ada); two (by Bo)" in play("kettle race", code=2).output
    request.getfixturevalue("terminal")
    play("kettle race", typed="two\n\n")
    assert column(hgd, "game") == ["two"]


def test_one_command_logs_for_the_table_and_one_undo_takes_it_back(root, hgd, play):
    add_game(root, designers="Bo")
    play("kettle-race", "10:00", "--with", "Bo", "--with", "Cy", "--everyone")
    assert [each["player"] for each in hgd.json("scores")["people"]] == [2, 1, 2]
    hgd("undo")
    assert hgd.json("hours") == []


def test_the_reply_names_an_entry_that_drops_to_zero(play):
    play("go")
    assert "go at 10:00 scores 0" in play("chess", "10:30", "--with-others").output


def test_a_design_on_another_day_makes_a_game_your_own(hgd, play):
    hgd("log", "design", "Kettle Race", "--as", "Ada", "--at", "2011-05-05T10:00")
    assert "½ own game" in play("kettle  race").output


def test_an_event_claims_only_entries_within_a_day(root, hgd, play):
    add_event(root)
    play("go", "2012-02-02T09:00")
    assert column(hgd, "game", "--event", "2012") == ["go"]
    assert "more than a day apart" in play("go", "2012-02-03T09:00", code=1).output


def test_the_repeated_hour_is_two_hours_also_after_an_edit(hgd):
    for game, offset in (("a", "+03:00"), ("b", "+02:00")):
        hgd("log", "play", game, "--as", "Ada", "--at", f"2022-10-30T03:30{offset}")
    hgd("edit", "last", "--note", "Again!", "--tz", "Europe/Helsinki")
    assert column(hgd, "points") == [1, 1]


def test_a_travellers_entries_stay_where_they_happened(hgd, play):
    play("a", "09:00", "--tz", "Asia/Tokyo")
    first = column(hgd, "id")[0]
    play("b", "09:00", "--tz", "America/Los_Angeles")
    hgd("edit", first[:6], "--at", "9:40")
    assert column(hgd, "at") == ["2012-02-01T09:40:00+09:00", "2012-02-01T09:00:00-08:00"]


def test_hours_shows_gaps_and_names_literally_within_80_columns(hgd, play):
    play("[red]x\x1b[2J", "09:00", "--note", "word " * 40)
    play("go", "13:00")
    output = hgd("hours").output
    assert "[red]x\\x1b[2J" in output
    assert "3 empty hours" in output
    assert max(map(len, output.splitlines())) <= 80


def test_csv_views_keep_formulas_as_text(hgd, play):
    play("=1+1")
    assert ",'=1+1," in hgd("hours", "--csv").output
    assert hgd("scores", "--csv").output == "name,designer,player,posts\nAda,0,1,0\n"


def test_suggestions_fit_the_table_and_skip_what_was_played(root, hgd):
    for slug, players in {"played": "3+", "fresh": "2-4", "duel": "2", "unsaid": None}.items():
        add_game(root, slug, title=slug, players=players)
    hgd("log", "play", "played", "--as", "Bo")
    output = hgd("suggest", "--players", 3).output
    assert "hgd log play fresh" in output
    assert "1 game to choose from" in output


@pytest.mark.parametrize("removal", [("delete", "last"), ("undo",)])
def test_a_removed_entry_can_be_recovered(hgd, play, removal):
    play("go")
    [before] = hgd.json("hours")
    hgd(*removal)
    assert hgd.json("hours") == []
    assert before["id"][:6] in hgd("restore").output
    hgd("restore", before["id"][:6])
    assert hgd.json("hours") == [before]


def test_rename_merges_two_spellings(hgd, play):
    play("go", "10:00", "--with", "Adda")
    hgd("log", "play", "chess", "--as", "Adda", "--at", "11:00", *ON_THE_DAY)
    hgd("rename", "adda", "Ada")
    assert hgd.json("scores")["people"] == [{"name": "Ada", "designer": 0, "player": 2, "posts": 0}]
    assert "Did you mean `Ada`?" in hgd("rename", "Adah", "Bo", code=1).output


def test_a_broken_record_warns_and_does_not_stop_logging(root, play):
    write(root, "content/games/bad.md", "---\n[\n---\n")
    result = play("go")
    assert "left out content/games/bad.md" in result.stderr
    assert "1 point" in result.stdout


@pytest.mark.parametrize("game", ["", " ", "x" * 201, "\udcff"])
def test_a_title_that_cannot_be_kept_is_refused(hgd, play, game):
    play(game, code=1)
    assert hgd.json("hours") == []


def test_two_names_in_one_option_are_split_only_on_the_typists_word(hgd, request):
    said = hgd("log", "play", "go", "--as", "Ada", "--with", "Bo, Cy", "--with", "Di, Jr.").output
    assert said.count("is kept as one name") == 1
    request.getfixturevalue("terminal")
    hgd("log", "play", "tag", "--with", "Eli and Fay", "--everyone", "--note", "Fun", typed="\n")
    assert [each["name"] for each in hgd.json("scores")["people"]] == ["Ada", "Eli", "Fay"]


def test_yesterday_can_be_asked_for_and_the_reply_says_which_date(hgd):
    at = datetime.now(UTC) - timedelta(days=1)
    said = hgd("log", "play", "go", "--as", "Ada", "--at", at.isoformat()).output
    assert f"on {at.date()}" in said
    assert [hour["game"] for hour in hgd.json("hours", "--event", "yesterday")] == ["go"]


def test_an_unquoted_title_gets_a_hint(hgd):
    assert hgd("log", "play", "Dice", "Fighters", code=2).output.count("Put quotes round") == 1
