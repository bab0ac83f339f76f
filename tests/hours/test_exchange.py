"""Importing, exporting and publishing."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hgd.archive.loading import load
from hgd.hours.exporting import export_csv, export_json
from hgd.hours.importing import read_hours
from hgd.hours.rows import Defaults
from hgd_tracker.catalog import Catalog
from hgd_tracker.days import published_days
from support import entry, write

CLEAN = """person,time,mode,game,sketch,own,with,note
Zoë,2012-02-13 09:30,play,Go,,,Bo,Close
Zoë,2012-02-13 14:00,design,Tea,yes,,,
"""
MEANT = [
    ("Zoë", "2012-02-13T09:30:00+00:00", "Go", 2, "Close"),
    ("Zoë", "2012-02-13T14:00:00+00:00", "Tea", 0.5, ""),
]


def stored(hgd):
    return [(r["person"], r["at"], r["game"], r["points"], r["note"]) for r in hgd.json("hours")]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=,\nMy big day,,\n\n" + CLEAN.replace("Close\n", "Close\n,,,\n\n"),
        CLEAN.replace("yes", "TRUE").replace("Bo", "x").replace("person", " Name "),
        "Game,Date,Time,Mode,Who,With,Sketch?,Notes\n"
        "Go,13/02/2012,9:30 AM,Played,Zoë,yes,no,Close\nTea,13 Feb 2012,2pm,Design,Zoë,,x\n",
    ],
    ids=range(6),
)
def test_a_spreadsheet_as_saved_imports_like_a_clean_one(hgd, tmp_path, saved):
    assert "2 rows: 2 imported" in hgd("import", "hours", write(tmp_path, "h.csv", saved)).output
    assert stored(hgd) == MEANT


def test_an_import_is_all_or_nothing_and_names_every_bad_row(hgd, tmp_path):
    bad = "Bo,01/02/2012 10:00,play,Go\nBo,2012-02-13 10:00,nap,Go\nBo,2999-01-01 10:00,play,Go\n"
    output = hgd("import", "hours", write(tmp_path, "h.csv", CLEAN + bad), code=1).output
    _, ambiguous, mode, future, remedy = output.splitlines()
    assert ambiguous.startswith("line 4")
    assert "2012-01-02 or 2012-02-01" in ambiguous
    assert "--date-order" in remedy
    assert "`nap`" in mode
    assert "future" in future
    assert stored(hgd) == []


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (CLEAN.replace("Close", '"Close'), "Line 2 has a stray quote"),
        (CLEAN.replace("Close", "Close, very"), "more cells than headers"),
        (CLEAN.replace("sketch", "skech"), "Did you mean `sketch`?"),
        (CLEAN.partition("\n")[2], "no header row"),
        (CLEAN.encode() + b"\xe9", "--encoding"),
        (b"PK\x03\x04 and no more", "not a whole Excel workbook"),
        ('{"hourly_game_day": "backup"}', "download the day's log"),
    ],
    ids=range(7),
)
def test_what_could_be_misread_is_refused(hgd, tmp_path, saved, cause):
    assert cause in hgd("import", "hours", write(tmp_path, "h.csv", saved), code=1).output


def test_options_settle_dates_zones_and_names(hgd, tmp_path):
    file = write(tmp_path, "h.csv", "time,mode,game\n01/02/2012 10:00,play,Go")
    hgd("import", "hours", file, "--date-order", "dmy", "--tz", "Asia/Kathmandu", "--as", "Bo")
    assert stored(hgd) == [("Bo", "2012-02-01T10:00:00+05:45", "Go", 1, "")]


def test_importing_again_adds_nothing_and_revives_nothing(hgd, tmp_path):
    file = write(tmp_path, "h.csv", CLEAN)
    assert "2 to import" in hgd("import", "hours", file, "--dry-run").output
    assert stored(hgd) == []
    hgd("import", "hours", file)
    hgd("delete", "last")
    hgd("edit", "last", "--at", "11:00")
    assert "0 imported, 2 already there" in hgd("import", "hours", file).output
    assert len(stored(hgd)) == 1


def test_an_import_is_undone_in_one_step_and_can_be_done_again(hgd, tmp_path):
    file = write(tmp_path, "h.csv", CLEAN)
    hgd("import", "hours", file)
    hgd("undo")
    assert stored(hgd) == []
    hgd("import", "hours", file)
    assert stored(hgd) == MEANT


awkward = st.text("=+-@'\",;\t\n xé", min_size=1, max_size=6).filter(str.strip) | st.sampled_from(
    ["no", "Jr", "Bo & Cy", "Bo (", "Cy)", "Ada, Ph.D."]
)
entries = st.builds(
    entry,
    at=st.sampled_from(["10:00", "2012-02-02T01:30:15+05:45"]),
    id=st.uuids().map(str),
    person=awkward,
    game=awkward,
    game_id=st.sampled_from(["", "0123456789abcdef"]),
    mode=st.sampled_from(["play", "design"]),
    sketch=st.booleans(),
    own=st.booleans(),
    with_others=st.booleans(),
    companions=st.lists(awkward, max_size=2).map(tuple),
    note=awkward | st.just(""),
).map(lambda each: replace(each, day=each.at.date()).checked())


@pytest.mark.parametrize("export", [export_csv, export_json])
@given(st.lists(entries, max_size=4))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
def test_export_then_import_is_the_identity(tmp_path, export, kept):
    file = write(tmp_path, "hours", export(kept))
    assert read_hours(file, Catalog(), Defaults()).entries == kept


@pytest.fixture
def logged(root, hgd):
    hgd("log", "design", "Tea", "--as", "Ada", "--at", "2011-01-01T10:00")
    hgd("log", "play", "Tea", "--at", "2012-02-01T10:00", "--with", "Secret Bo", "--note", "Yum")
    return root / "content/logs/2012-02-01/ada.yml"


def test_publishing_leaves_out_companions_and_notes_unless_asked(logged, hgd):
    assert not logged.exists()
    hgd("publish")
    assert "Yum" not in logged.read_text()
    hgd("publish", "--notes")
    assert "Yum" in logged.read_text()
    assert "Secret" not in logged.read_text()
    hgd("check")


def test_the_site_and_the_tracker_agree_after_publishing(root, logged, hgd):
    hgd("publish")
    [day] = published_days(load(root).catalog)
    assert day.totals_of("Ada").on("player") == hgd.json("scores")["people"][0]["player"] == 1
    assert len(hgd.json("hours")) == 1
    assert "0 imported" in hgd("import", "hours", logged).output


def test_the_database_overrules_a_published_entry_even_by_deleting_it(logged, hgd):
    hgd("publish")
    hgd("delete", "last")
    assert hgd.json("hours", "--event", "2012-02-01") == []
    hgd("publish", "--event", "2012-02-01")
    assert not logged.exists()


def test_a_published_entry_without_an_id_is_matched_by_its_facts(root, logged, hgd):
    write(root, logged, "person: ADA\nentries:\n- {at: 12:00+02:00, mode: play, game: tea}")
    assert len(hgd.json("hours")) == 1


def test_publishing_keeps_hand_written_entries_and_follows_a_rename(root, logged, hgd):
    write(root, logged, "person: Ada\nentries:\n- {at: 15:00, mode: play, game: go, note: Mine}")
    hgd("publish")
    hgd("rename", "Ada", "Ada L")
    hgd("publish")
    published = load(root).catalog.published
    assert {(e.person, e.game, e.note) for e in published} == {
        ("Ada L", "go", "Mine"),
        ("Ada L", "Tea", ""),
    }


def test_ids_typed_by_hand_in_two_logs_do_not_hide_each_other(hgd, tmp_path):
    log = "person: {}\nentries:\n- {{id: 1, at: 2012-02-01 {}, mode: play, game: {}}}"
    hgd("import", "hours", write(tmp_path, "a.yml", log.format("Ada", "10:00", "go")))
    other = write(tmp_path, "b.yml", log.format("Bo", "11:00", "tag"))
    assert "already belongs to Ada" in hgd("import", "hours", other, code=1).output
