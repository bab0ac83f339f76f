"""`hgd play`, as a person meets it."""

import pytest

from hgd.engines.matches import IllegalMove, Match
from hgd.playtest.typed_moves import listed, understand

pytestmark = pytest.mark.usefixtures("samples")

ONLY_BANKING = "".join(f"bank {pit}\nbank {pit + 5}\n" for pit in range(1, 6))
FIXED_DICE = ("--option", "swaps=no", "--option", "red_dice=d4", "--option", "blue_dice=d6")
MOVES = ["sow 3", "bank 3", "swap d4 d6", "take 7h", "run 5h 6h 7h", "bwb"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        (" SOW  3", "sow 3"),
        ("b 3", "bank 3"),
        ("d4 to d6", "swap d4 d6"),
        ("take", "take 7h"),
        ("5h, 6h, 7h", "run 5h 6h 7h"),
        ("B W B", "bwb"),
    ],
)
def test_moves_may_be_typed_loosely(typed, move):
    assert understand(typed, MOVES) == move


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("3", r"Which\? sow 3, bank 3"),
        ("swap d6 d4", "Did you mean `swap d4 d6`"),
        ("bnak 3", "Did you mean `bank 3`"),
        ("xyzzy", "You have: sow 3, bank 3"),
        ("", "Type a move"),
    ],
)
def test_an_unclear_move_is_never_guessed(typed, reply):
    with pytest.raises(IllegalMove, match=reply):
        understand(typed, MOVES)


def test_moves_are_listed_briefly():
    moves = ["keep", "swap d4 d6", "swap d4 d8", "swap d6 d4", "swap d6 d8"]
    assert listed(moves) == "keep, swap d4 d6/d8, swap d6 d4/d8"
    assert listed(moves, room=25) == "keep, swap d4 d6/d8 and 2 more"


def test_two_people_take_turns_and_a_slip_costs_nothing(hgd, tmp_path):
    output = hgd("play", "suwena", "--with-others", typed=f"bank 9\n{ONLY_BANKING}").output
    assert "`bank 9` is not a legal move now." in output
    assert "Black scores -20 and White -20. It is a draw." in output
    assert "Log this" not in output
    assert not (tmp_path / "hours.db").exists()


@pytest.mark.parametrize(
    "slug", ["suwena", "lamanca", "dice-fighters", "picket-rummy", "RPG card game"]
)
def test_help_is_at_hand_and_the_end_of_input_quits(hgd, slug):
    output = hgd("play", slug, "--seat", 2, typed="help\nmoves\nboard\nrules\n\x1b[2J\n").output
    assert "House: " in output
    assert "\x1b" not in output
    assert output.endswith("The game was left unfinished.\n")


def test_an_earlier_revision_is_played_with_its_own_text(hgd):
    assert "go again" in hgd("play", "suwena", "--revision", 1, typed="rules\nquit\n").output


def test_a_bots_hand_is_not_shown(hgd, setup_for):
    mine, theirs = Match(setup_for("picket-rummy"), 5).state.hands
    words = hgd("play", "picket-rummy", "--seed", 5, typed="quit\n").output.split("Your hand")[1]
    assert {*map(str, mine + theirs)} & {*words.split()} == {*map(str, mine)}


@pytest.mark.usefixtures("terminal")
def test_the_screen_is_cleared_between_people_who_have_secrets(hgd):
    typed = "\n\nd20\nd20\nd20\n\n\nquit\nn\n"
    output = hgd("play", "dice-fighters", "--with", "Bo", typed=typed).output
    before, after = output.split("Blue, press Enter when nobody else is looking.")
    assert "Your dice: d20 d20" in before
    assert before.endswith("\x1b[2J\x1b[3J")
    assert "Your dice: none yet" in after
    assert "d20 d20" not in after


@pytest.mark.usefixtures("terminal")
def test_a_game_with_a_friend_is_logged_as_company(hgd):
    hgd("play", "suwena", "--as", "Ada", "--with", "Bo", typed=f"{ONLY_BANKING}y\nClose.\n")
    [entry] = hgd.json("hours")
    assert (entry["person"], entry["game"], entry["points"]) == ("Ada", "suwena", 2)


@pytest.mark.usefixtures("terminal")
def test_a_bot_is_not_company(hgd):
    output = hgd("play", "dice-fighters", *FIXED_DICE, "--as", "Ada", typed="\n" * 50).output
    assert "You win!" in output or "You lose to Blue." in output
    assert [entry["points"] for entry in hgd.json("hours")] == [1]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("suwenna", 1, "Did you mean `suwena`?"),
        ("puddle-tag", 1, "played from its text. These can be played: dice-fighters"),
        ("suwena --seat whit", 1, "Did you mean `White`?"),
        ("suwena --bot god", 1, "Did you mean `good`?"),
        ("suwena --with Ada --with Bo", 1, "3 of you, and 2 seats"),
        ("rpg-card-game --revision concept", 1, "It plays: 0.8."),
        ("lamanca --option side=9", 1, "`side` should be 2 to 8, not `9`."),
        ("lamanca --option side=3,4", 2, "one value"),
        ("lamanca --option side", 2, "NAME=VALUE"),
        ("", 2, "Missing SLUG"),
    ],
)
def test_mistakes_are_explained(hgd, arguments, code, message):
    assert message in hgd("play", *arguments.split(), code=code).output
