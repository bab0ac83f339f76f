"""What was taken back stays gone, in whatever order files come."""

import json
import shutil
from datetime import UTC, datetime, timedelta
from itertools import permutations

import pytest

from hand_ins import ID, at, day, game, hand_in, link, picture, play
from hgd.archive.checks import load_checked
from hgd.archive.titles import UNPUBLISHED
from support import add_game, add_post, files_in, write

COMMENT = {"id": "c" * 16, "game_id": ID, "game": "Kettle Race", "author": "Bo", "at": at("11:00")}
OUCH = COMMENT | {"text": "Ouch.", "publish": True}


def words_in(root):
    return b" ".join([*files_in(root).values(), *map(str.encode, files_in(root))]).decode()


def titles_in(root):
    catalog = load_checked(root).catalog
    return [(catalog.title_of(entry), catalog.slug_of(entry)) for entry in catalog.published]


@pytest.mark.parametrize(
    ("files", "stays", "goes"),
    [
        ([{"games": [game("Secret.")]}, {"removed": [ID]}], "", "Secret"),
        ([{"games": [game()]}, {"removed": [ID]}, {"games": [game()]}], "Run.", "Secret"),
        (
            [{"games": [game()], "comments": [c]} for c in (OUCH, OUCH | {"publish": False})],
            "Run.",
            "Ouch",
        ),
        ([{"days": [day(play("a", note="Secret"))]}, {"days": [day(removed=["a"])]}], "", "Secret"),
        (
            [{"games": [game("Secret.", "Walk.")]}, {"games": [game("Walk.", first=2)]}],
            "Walk.",
            "Secret",
        ),
    ],
    ids=["a game", "a restored game", "a comment", "an hour", "earlier versions"],
)
def test_the_later_change_wins_in_any_order(root, submit, files, stays, goes):
    sent = [hand_in(f"{hour}:00", **parts) for hour, parts in enumerate(files, 12)]
    for order in permutations(sent):
        for folder in ("games", "logs", "memory"):
            shutil.rmtree(root / "content" / folder, ignore_errors=True)
        for text in (*order, order[0]):
            submit(text)
        assert (stays in words_in(root), goes in words_in(root)) == (True, False)
        load_checked(root)


def test_a_device_with_an_old_copy_undoes_nothing(root, submit):
    old = [play(id_, note="Old", changed=at("10:00")) for id_ in "ab"]
    new = day(play("a", note="New", changed=at("11:00")), removed=["b"])
    submit(hand_in("12:00", days=[new], removed_at={"b": at("11:00")}))
    submit(hand_in("13:00", days=[day(*old)]))
    assert [entry.note for entry in load_checked(root).catalog.published] == ["New"]


def test_a_later_file_that_only_leaves_out_a_note_takes_it_back(root, submit):
    for made, note in (("13:00", {}), ("12:00", {"note": "Secret"})):
        submit(hand_in(made, days=[day(play("a", changed=at("10:00"), **note))]))
    assert "Secret" not in words_in(root)


def test_neither_a_plain_log_nor_hgd_publish_forgets_a_removal(root, submit, hgd):
    first = hand_in("12:00", days=[day(play("a"), play("b", "11:00", note="Fun"))])
    submit(first, hand_in("13:00", days=[day(removed=["a"])]))
    hgd("log", "play", "Go", "--as", "Ada", "--at", at("15:00"))
    assert "2 entries, with notes" in hgd("publish", "--as", "Ada", "--event", "2012").output
    submit(first)
    submit(f"person: Ada\nday: 2012-02-01\nentries: {json.dumps([play('a')])}")
    assert [title for title, _ in titles_in(root)] == ["Game b", "Go"]


@pytest.mark.parametrize("how", ["by hand", "hgd remove"])
def test_a_takedown_lasts_until_the_maintainer_restores_it(root, submit, hgd, how):
    sent = hand_in("12:00", games=[game()], comments=[OUCH])
    submit(sent)
    if how == "by hand":
        (root / "content/games/kettle-race.md").unlink()
    else:
        hgd("remove", "kettle-race")
    assert "taken down here, so it stays out. --restore" in submit(sent)
    submit(hand_in("13:00", removed=[ID]))
    submit(again := hand_in("14:00", games=[game()], comments=[OUCH]))
    assert "kettle" not in words_in(root).lower()
    submit(again, options=["--restore"])
    assert [each.text for each in load_checked(root).games["kettle-race"].meta.comments] == [
        "Ouch."
    ]


def test_a_takedown_takes_the_folder_and_the_title_everywhere_but_no_points(root, hgd, submit):
    add_game(root, revisions="[{version: 1}, {version: 2}]")
    write(root, "content/games/kettle-race/1.md", "Hop.")
    add_post(root, body="We ran.", games="[kettle-race]")
    plays = [
        play("a", game="kettle race"),
        play("b", "11:00", game="kettle-race"),
        play("c", "12:00"),
    ]
    submit(hand_in(person="Cy", days=[day(*plays, person="Cy")]))
    before = hgd.json("scores")
    assert "Removed: “Kettle Race” by Ada." in hgd("remove", "kettle-race").output
    assert "kettle" not in words_in(root).lower()
    assert hgd.json("scores") == before
    assert "Did you mean `report`?" in hgd("remove", "reprot", code=1).output


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_slug_never_passes_to_another_game(root, submit, order):
    sent = [
        hand_in("12:00", games=[game(title="Kettle")]),
        hand_in("13:00", person="Cy", days=[day(play("a", game="kettle"), person="Cy")]),
        hand_in("14:00", removed=[ID]),
    ]
    for position in order:
        submit(sent[position])
    assert titles_in(root) == [(UNPUBLISHED, None)]
    submit(hand_in("15:00", person="Bo", games=[game(id="b" * 16, title="Kettle", by=["Bo"])]))
    assert titles_in(root) == [(UNPUBLISHED, None)]
    if order.index(0) < order.index(2):
        assert list(load_checked(root).games) == ["kettle-2"]


def test_a_title_is_shown_only_while_its_game_is_published(root, submit):
    design = play("d", "09:40", mode="design", game="Kettle Race", game_id=ID)
    submit(hand_in("12:00", days=[day(design)]))
    assert "Kettle" not in words_in(root)
    submit(hand_in("13:00", games=[game()]))
    assert titles_in(root) == [("Kettle Race", "kettle-race")]
    (root / "content/games/kettle-race.md").unlink()
    assert titles_in(root) == [(UNPUBLISHED, None)]


def test_a_play_under_an_old_title_is_of_the_same_game(root, submit, hgd):
    for number, title in enumerate(("Kettle Race", "Tea Dash", "Brew"), 1):
        submit(hand_in(f"1{number}:00", games=[game(first=number, title=title)]))
    plays = play("a", game="Tea Dash"), play("b", "11:00", game="Brew", game_id=ID)
    assert "not in the catalog" not in submit(hand_in(days=[day(*plays)]))
    assert hgd.json("scores")["people"][0]["player"] == 0.5


def test_pictures_arrive_from_a_hand_in_that_is_older_than_its_link(root, submit):
    shown = "![A map](photo-1.jpg)"
    submit(link("13:00", games=[game(shown)]), options=["--permission", "Ada asked."])
    submit(hand_in("12:00", games=[game(shown, pictures=[picture()])]))
    assert load_checked(root).games["kettle-race"].body == shown


def test_games_are_numbered_as_written_and_join_an_event_that_is_named_later(root, submit, hgd):
    for id_, written in (("b", "2024-05-12T01:29Z"), ("a", "2024-05-11T09:00Z")):
        submit(hand_in(games=[game(id=id_ * 16, title=id_, at=written, day="2024-05-11")]))
    hgd("event", "Spring", "--date", "2024-05-11")
    games = load_checked(root).games.values()
    assert [(each.meta.event, each.meta.number) for each in games] == [("spring", 1), ("spring", 2)]
    submit(hand_in(games=[game(id="c" * 16, title="c", at="2024-05-11T08:00Z", day="2024-05-11")]))
    assert [each.meta.number for each in load_checked(root).games.values()] == [2, 3, 1]


def test_a_dry_run_says_the_same_and_writes_nothing(root, submit):
    sent, before = hand_in(games=[game()], days=[day(play("a"))]), files_in(root)
    foretold = submit(sent, options=["--dry-run"]).removesuffix(" Nothing was written.")
    assert files_in(root) == before
    assert submit(sent).startswith(foretold)
    assert foretold.startswith("New: “Kettle Race” by Ada. New: Ada's hours on 1 February 2012")


def test_nothing_is_taken_in_while_the_memory_is_damaged(root, submit, hgd):
    submit(hand_in(removed=[ID]))
    next(root.glob("content/memory/*.json")).write_text("<<<<<<< HEAD")
    assert "Only hgd writes this file" in hgd("check", code=1).output
    assert "Only hgd writes this file" in submit(hand_in("12:00", games=[game()]), code=1)


def test_an_import_that_was_taken_down_is_not_imported_again(root, hgd, tmp_path):
    write(tmp_path, "blog/tea.md", "---\ntitle: Tea\nauthor: Ada\ndate: 2012-02-01\n---\nSip.")
    command = "import", "markdown", tmp_path / "blog", "--rights", "designer"
    hgd(*command)
    hgd("remove", "tea")
    assert "It was taken down." in hgd(*command).output
    assert load_checked(root).games == {}


@pytest.mark.parametrize("typed", ["Tides", "tides"])
def test_a_later_event_never_changes_an_earlier_ones_scores(root, submit, hgd, typed):
    foam = [play("b", "11:00", mode="design", game="Sea Foam"), play("c", "12:00", game="Sea Foam")]
    submit(hand_in(days=[day(play("a", game=typed), play("d", "13:00", game="Kelp"), *foam)]))
    before = hgd.json("scores", "--event", "2012"), titles_in(root)
    hgd("event", "Spring", "--date", "2012-03-01")
    later = {"at": "2012-03-01T10:00Z", "day": "2012-03-01"}
    games = [
        game(id=title[0].lower() * 16, title=title, **later) for title in ("Tides", "Sea Foam")
    ]
    kelp = play("e", mode="design", game="Kelp", at=later["at"])
    submit(hand_in("19:00", games=games, days=[day(kelp, day=later["day"])]))
    assert (hgd.json("scores", "--event", "2012"), titles_in(root)[:4]) == before


def test_a_file_from_a_fast_clock_cannot_outrank_what_is_said_later(root, hgd, tmp_path):
    sent = json.loads(hand_in(games=[game()])) | {
        "made": str(datetime.now(UTC) + timedelta(hours=2))
    }
    file = write(tmp_path, "fast.txt", json.dumps(sent))
    assert "in the future" in hgd("submission", file, code=1).output
    assert not load_checked(root).games
