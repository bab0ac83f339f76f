import io
import json

import pytest
from PIL import ExifTags, Image

from hgd.archive.checks import check
from hgd.archive.drafts import Draft
from hgd.archive.findings import BadRecords
from hgd.archive.loading import load
from hgd.archive.pictures.images import without_metadata
from hgd.archive.writer import ArchiveWriter
from support import add_event, add_game, add_post, write


def said(root):
    return [str(finding).removeprefix("content/") for finding in check(load(root))]


def located_picture(kind):
    exif, saved = Image.Exif(), io.BytesIO()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Secret Street"
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (8, 4)).save(saved, kind, exif=exif, comment=b"Secret Street")
    return saved.getvalue()


def test_the_sample_games_pass_with_nothing_to_say(samples):
    assert said(samples) == []


def test_every_problem_is_reported_in_one_run(root, hgd):
    add_event(root)
    add_game(root, rights="licensed", players="lots", event="2021", body="![map](map.png)")
    report = json.loads(hgd("check", "--format", "json", code=1).stdout)
    assert [(each["line"], each["field"]) for each in report] == [
        (2, "license"),
        (2, "source"),
        (7, "players"),
        (8, "event"),
        (11, ""),
    ]
    assert {each["severity"] for each in report} == {"error"}
    assert "Did you mean `2012`?" in report[3]["message"]


def test_a_post_names_known_games(root):
    add_game(root)
    add_post(root, games="kettle-rice")
    [finding] = said(root)
    assert "no game `kettle-rice`. Did you mean `kettle-race`?" in finding


def test_a_broken_event_does_not_make_its_games_wrong(root):
    add_event(root, date="never")
    add_game(root, event="2012")
    assert [finding.split(":")[0] for finding in said(root)] == ["events/2012.yml"]


def test_a_designer_uses_a_number_once_in_an_event(root):
    add_event(root)
    for slug, designers in {"a": "Ada", "b": "Bo", "c": "[Cy, ADA]"}.items():
        add_game(root, slug, title=slug, designers=designers, event="2012", number=1)
    [finding] = said(root)
    assert finding.startswith("games/c.md:8: error: number: ADA already has a game 1")


def test_a_date_has_one_event(root):
    add_event(root, "a")
    add_event(root, "b")
    assert "A date has one event" in said(root)[0]


def test_a_repeated_local_time_needs_its_offset(root):
    add_event(root, "h", "2022-10-29", "timezone: Europe/Helsinki")
    add_game(root, event="h", date="2022-10-30 03:30")
    assert "2022-10-30T03:30+03:00 or 2022-10-30T03:30+02:00" in said(root)[0]


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("games/My Game.md", "Rename it to my-game.md"),
        ("games/race.md.txt", "Rename it to race.md"),
        ("games/Kettle-Race.md", "differs only in case"),
        ("events/2013.yaml", "Rename it to 2013.yml"),
        ("logs/ada.yml", "content/logs/<day>/<name>.yml"),
        ("logs/2012-2-1/ada.yml", "like 2012-02-01"),
        ("games/lost/map.png", "there is no content/games/lost.md"),
        ("games/kettle-race/map.svg", "would be ignored"),
        ("games/kettle-race/1.md", "would be ignored"),
        ("games/kettle-race/map.png", "not a whole PNG"),
        ("notes.md", "Records go in"),
    ],
)
def test_files_that_are_out_of_place(root, file, advice):
    write(root, f"content/{file}", add_game(root).read_text())
    assert advice in "\n".join(said(root))


def test_clutter_from_file_managers_is_passed_over(root):
    for name in (".DS_Store", "Thumbs.db", "._game.md", "game.md~"):
        write(root, f"content/games/{name}", "x")
    assert said(root) == []


@pytest.mark.parametrize("link", ["games/link.md", "games/folder", "pages/link.md"])
def test_symbolic_links_are_refused(root, tmp_path, link):
    (root / "content" / link).symlink_to(tmp_path if "folder" in link else add_game(root))
    [finding] = said(root)
    assert finding.startswith(f"{link}:1: error: Symbolic links")


def test_placeholders_and_empty_rules_are_errors(root):
    add_game(root, title="TYPE THE TITLE HERE", body="")
    assert [finding.split(":")[1] for finding in said(root)] == ["2", "7"]


def test_a_picture_may_not_be_too_big(root):
    add_game(root)
    write(root, "content/games/kettle-race/big.jpg", bytes(5 * 2**20 + 1))
    assert "limit of 5 MB" in said(root)[0]


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "gif"])
def test_a_published_picture_is_upright_and_says_nothing_of_where_it_was_taken(root, kind):
    original = located_picture(kind)
    cleaned = without_metadata(write(root, f"map.{kind}", original))
    assert b"Secret Street" in original
    assert b"Secret Street" not in cleaned
    assert Image.open(io.BytesIO(cleaned)).size == ((8, 4) if kind == "gif" else (4, 8))


def test_a_photo_that_says_where_it_was_taken_fails_the_check_until_it_is_stripped(root, hgd):
    add_game(root)
    photo = write(root, "content/games/kettle-race/map.jpg", located_picture("jpeg"))
    assert "Run `hgd check --fix`" in hgd("check", code=1).output
    hgd("check", "--fix")
    assert b"Secret Street" not in photo.read_bytes()


def test_advice_does_not_fail_the_check(root, hgd):
    add_game(root, "a", designers="Ines Varga")
    add_game(root, "b", designers="Ines Varga", title="KETTLE race")
    add_game(root, "c", designers="Ines Vargas", title="C")
    add_game(root, "d", designers="Ada and Bo", title="D")
    output = hgd("check").output
    for advice in ("this title too", "one letter from “Ines Varga”", "as one name"):
        assert advice in output


def test_a_log_is_easy_to_write_by_hand(root):
    add_event(root, more="timezone: Asia/Kolkata")
    log = "person: Ada\nentries:\n- {at: 1:30, mode: Played, game: 52, with others: yes}"
    write(root, "content/logs/2012-02-01/ada.yml", log)
    [entry] = load(root).catalog.published
    assert (entry.at.isoformat(), entry.game) == ("2012-02-02T01:30:00+05:30", "52")
    assert entry.with_others


def test_a_log_holds_only_its_own_day_and_each_entry_once(root):
    line = "\n- {at: 2012-02-01 10:00, mode: play, game: go}"
    write(root, "content/logs/2012-02-01/ada.yml", "person: Ada\nentries:" + line * 2)
    write(root, "content/logs/2012-03-01/ada.yml", "person: Ada\nentries:" + line)
    twice, elsewhere = said(root)
    assert "already in" in twice
    assert "more than a day apart" in elsewhere


def test_paths_narrow_the_report(root, hgd):
    good, bad = add_game(root, "good"), add_game(root, "bad", status="x")
    assert "All good" in hgd("check", good).output
    assert "bad.md:5" in hgd("check", bad, code=1).output


def test_annotations_cannot_start_another_workflow_command(root, hgd):
    add_game(root, source='"x\\n::stop-commands::100%"', **{'"a\\n::x"': "1"})
    *annotations, _ = hgd("check", "--format", "github", code=1).output.splitlines()
    assert len(annotations) == 2
    assert all(
        line.startswith("::error file=content/games/kettle-race.md,") for line in annotations
    )
    assert "100%25" in annotations[0]


def test_games_are_filtered_by_players_and_tags(samples, hgd):
    [game] = hgd.json("games", "--players", 2, "--tag", "Mancala")
    assert (game["slug"], game["players"]) == ("suwena", {"min": 2, "max": 2})
    assert hgd.json("games", "--players", 3, "--tag", "mancala") == []


def test_drafts_get_free_slugs_and_bad_ones_write_nothing(root):
    fields = {"designers": "Ada", "date": "2012-02-01", "status": "full", "rights": "designer"}
    writer = ArchiveWriter(load(root))
    titles = ["Go", "GO", "Чай", "???", "con"]
    slugs = [writer.add(Draft.of("games", {"title": t} | fields, "Rules.")).slug for t in titles]
    assert [slug[:5] for slug in slugs] == ["go", "go-2", "chai", "game-", "game-"]
    with pytest.raises(BadRecords, match="no text"):
        writer.add(Draft.of("games", {"title": "Empty"} | fields, ""))
    assert sorted(load(root).games) == sorted(slugs)


def test_a_game_from_an_events_day_is_told_how_to_score(root, hgd):
    add_event(root)
    add_game(root)
    assert "advice: date: This is an event's day" in hgd("check").output
