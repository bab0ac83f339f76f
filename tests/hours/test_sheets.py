"""Sheets as clubs keep them. Every row is accounted for, and every guess is named."""

import io
import zipfile
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from hgd.hours.exporting import COLUMNS, export_csv
from hgd.hours.importing import read_hours
from hgd.hours.merging import merge_hours
from hgd.hours.rows import Defaults
from hgd_schemas.errors import BadInput
from hgd_tracker.catalog import Catalog
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker
from support import entry, write

HEADER = "person,time,mode,game,with,note\n"
CHESS = "Dee,2024-05-11 10:00,play,Chess"


@pytest.fixture
def bring(hgd, tmp_path):
    def run(content, *options, name="hours.csv", code=0):
        return hgd("import", "hours", write(tmp_path, name, content), *options, code=code).output

    return run


@pytest.fixture
def stored(hgd):
    def rows(*keys):
        return sorted(tuple(row[key] for key in keys) for row in hgd.json("export"))

    return rows


@pytest.fixture
def living_in(monkeypatch):
    monkeypatch.delenv("HGD_TZ")
    return lambda zone: monkeypatch.setattr("tzlocal.get_localzone", lambda: ZoneInfo(zone))


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_plays_of_one_game_in_one_minute_are_all_kept(bring, stored):
    rows = [f"{CHESS},Eli\n", f"{CHESS},Fay\n", f"{CHESS}\n", f"{CHESS}\n"]
    assert "4 rows: 4 imported" in bring(HEADER + "".join(rows))
    again = bring(HEADER + f"{CHESS},Gus\n" + "".join(reversed(rows)))
    assert "5 rows: 1 imported, 4 already there" in again
    assert "in the file" not in again
    assert stored("with") == [([],), ([],), (["Eli"],), (["Fay"],), (["Gus"],)]


@pytest.mark.parametrize("change", [["delete", "last"], ["edit", "last", "--game", "Go"]])
def test_the_zone_is_named_and_another_one_adds_nothing(bring, stored, hgd, living_in, change):
    # Noon in Helsinki is ten o'clock in London, and both are in the sheet.
    sheet = f"{HEADER}{CHESS}\n{CHESS.replace('10:00', '12:00')}\n"
    living_in("Europe/Helsinki")
    assert "read in Europe/Helsinki. If that is wrong, undo and give --tz" in bring(sheet)
    hgd(*change)
    before = stored("id", "time", "game")
    living_in("Europe/London")
    report = bring(sheet)
    assert "0 imported, 2 already there" in report
    assert "undo" not in report
    assert stored("id", "time", "game") == before


def test_a_zone_that_was_guessed_wrongly_can_be_put_right(bring, stored):
    bring(HEADER + CHESS)
    assert "10:00+09:00 in the file" in bring(HEADER + CHESS, "--tz", "Asia/Tokyo")
    bring(HEADER + CHESS, "--tz", "Asia/Tokyo", "--update")
    assert stored("time") == [("2024-05-11T10:00:00+09:00",)]


def test_a_correction_is_reported_and_taken_only_when_asked(bring, stored, hgd):
    bring(f"{HEADER}{CHESS},Eli,Lost")
    corrected = f"{HEADER}{CHESS},no,Won"
    report = bring(corrected)
    assert "line 2: note: “Won” in the file, “Lost” in the database" in report
    assert "--update" in report
    assert "1 to update" in bring(corrected, "--update", "--dry-run")
    assert stored("note", "with_others") == [("Lost", True)]
    assert "1 updated" in bring(corrected, "--update")
    assert stored("note", "with_others") == [("Won", False)]
    hgd("undo")
    assert stored("note", "with") == [("Lost", ["Eli"])]


def test_what_reads_the_same_is_no_difference(bring):
    bring(f"{HEADER}{CHESS},Bo; Cy,The café")
    assert "in the file" not in bring(f"{HEADER}{CHESS},cy; Bo,The\xa0cafe\u0301")


def test_with_ids_anything_can_be_corrected(bring, stored, hgd):
    bring(HEADER + CHESS)
    corrected = hgd("export").stdout.replace("Chess", "Go").replace("05-11", "05-04")
    bring(corrected, "--update")
    assert stored("game", "event") == [("Go", "2024-05-04")]


def test_a_row_that_may_replace_another_says_so(bring):
    bring(HEADER + CHESS.replace("Chess", "Ches"))
    assert "If this row corrects Dee's play of Ches at 10:00" in bring(HEADER + CHESS)


def test_notes_are_added_to_a_log_and_never_erased_by_one(bring, stored):
    log = "person: Dee\nentries:\n- {id: abc, at: 2024-05-11T10:00Z, mode: play, game: Go%s}"
    bring(log % "", name="dee.yml")
    assert "1 updated" in bring(log % ", note: Close", name="dee.yml")
    assert "1 already there" in bring(log % "", "--update", name="dee.yml")
    assert stored("note") == [("Close",)]


rows = st.tuples(
    st.sampled_from(["10:00", "11:00", "12:00"]),
    st.sampled_from(["Go", "go", "Tag"]),
    st.sampled_from(["", "Bo"]),
    st.sampled_from(["", "Won"]),
).map(lambda row: "Dee,2024-05-11 {},play,{},{},{}\n".format(*row))


@given(st.lists(st.lists(rows, max_size=5), min_size=2, max_size=3), st.randoms())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_a_sheet_that_grows_and_is_sorted_has_one_entry_for_each_row(tmp_path, additions, chance):
    sheet = []
    with Store.open(None) as store:
        for more in additions:
            sheet += more
            chance.shuffle(sheet)
            zone = ZoneInfo(chance.choice(["Europe/London", "Europe/Paris"]))
            file = write(tmp_path, "hours.csv", HEADER + "".join(sheet))
            hours = read_hours(file, Catalog(), Defaults(zone=zone))
            assert len(merge_hours(Tracker(store, Catalog()), hours, "").new) == len(more)
            assert len(store.entries()) == len(sheet)


def test_a_guessed_encoding_is_named_with_what_it_gives(bring, stored):
    czech = (HEADER + CHESS.replace("Dee", "Dvořák")).encode("cp1250")
    report = bring(czech, "--dry-run")
    assert "read as Windows-1250: “Dvořák”" in report
    assert "--encoding" in report
    polish = (HEADER + CHESS.replace("Dee", "Małgorzata")).encode("cp1250")
    assert "Windows" not in bring(polish, "--encoding", "cp1250")
    assert stored("person") == [("Małgorzata",)]


def test_all_that_a_sheet_leaves_unsaid_is_asked_for_at_once(bring, stored):
    sheet = "Date,Game,Winner\n" + "".join(f"0{n}/05/2024,Game {n},Bo\n" for n in range(1, 5))
    _, problem, remedy = bring(sheet, code=1).splitlines()
    assert problem.startswith(
        "line 2, line 3, line 4 and 1 more: There is no person, no mode, no t"
    )
    assert all(option in remedy for option in ("--as", "--mode", "--at", "--date-order"))
    report = bring(sheet, "--as", "Dee", "--mode", "play", "--at", "7pm", "--date-order", "dmy")
    assert "`Winner` is not used" in report
    assert stored("time", "person")[0] == ("2024-05-01T19:00:00+00:00", "Dee")


def test_one_date_settles_the_order_of_the_rest(bring, stored):
    report = bring(f"{HEADER}Dee,01/05/2024 10:00,play,Go\nDee,13/05/2024 10:00,play,Go")
    assert "read as day, month, year, going by `13/05/2024 10:00`" in report
    assert stored("event") == [("2024-05-01",), ("2024-05-13",)]


@pytest.mark.parametrize(
    ("day", "clock", "meant"),
    [
        ("", "45423.3958", "09:30:00"),
        ("45423,395891204", "", "09:30:05"),
        ("45423", "0.25", "06:00:00"),
        ("45423", "9:30", "09:30:00"),
        ("2024-05-11", "0.395833333", "09:30:00"),
    ],
)
def test_serial_numbers_are_read_and_named(bring, stored, day, clock, meant):
    assert "spreadsheet's number" in bring(f"who;date;time;mode;game\nDee;{day};{clock};play;Go")
    assert stored("time") == [(f"2024-05-11T{meant}+00:00",)]


def test_every_sheet_of_a_workbook_is_read_or_reported(bring, stored):
    book = workbook(
        May=[
            ["Our club"],
            ["Name", "Date", "Time", "Mode", "Game", "Own", "Notes"],
            ["Dee", date(2024, 5, 11), time(9, 30), "play", 1830, True, "Long\nday", "stray"],
        ],
        Totals=[["Dee", 3]],
        June=[["who", "when", "mode", "game"], ["Eli", datetime(2024, 6, 1), "design", "Go"]],
    )
    report = bring(book, name="club.xlsx")
    assert "`Totals` has no header row" in report
    assert "May: Cells that have no header, and are not used: 1." in report
    assert stored("time", "game", "own", "note") == [
        ("2024-05-11T09:30:00+00:00", "1830", True, "Long\nday"),
        ("2024-06-01T00:00:00+00:00", "Go", False, ""),
    ]


def test_a_date_in_a_workbook_is_not_taken_for_midnight(bring):
    book = workbook(
        Plays=[["who", "date", "mode", "game"], ["Dee", date(2024, 5, 11), "play", "Go"]]
    )
    assert "row 2: There is no time of day." in bring(book, name="club.xlsx", code=1)


@given(st.randoms(use_true_random=False))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
def test_a_damaged_workbook_gives_no_traceback(tmp_path, chance):
    whole = workbook(Plays=[HEADER.split(","), CHESS.split(",")])
    damaged = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(whole)) as source, zipfile.ZipFile(damaged, "w") as target:
        unlucky = chance.choice(source.namelist())
        for name in source.namelist():
            part = source.read(name)
            cut = chance.randrange(len(part))
            target.writestr(name, part[:cut] + part[cut + 9 :] if name == unlucky else part)
    try:
        hours = read_hours(write(tmp_path, "a.xlsx", damaged.getvalue()), Catalog(), Defaults())
    except BadInput:
        return
    assert len(hours.entries) <= 1


def test_a_file_past_a_limit_is_refused(bring):
    assert "10,000,000 cells" in bring(HEADER + "," * 10_000_000, code=1)
    assert "1,000 columns" in bring("time,game" + ",x" * 1_000, code=1)


def test_another_trackers_columns_are_read_but_not_its_ids(bring, stored):
    sheet = "Game ID,Game Name,Play Date,Start Time\n171,Chess,2024-05-11,10:00"
    assert "ids in the `game_id` column are not used" in bring(sheet, "--as", "D", "--mode", "play")
    assert stored("game") == [("Chess",)]


def test_an_export_has_a_column_for_game_ids_only_if_there_are_some():
    assert export_csv([entry()]).split("\n")[0] == ",".join(COLUMNS)
    assert export_csv([entry(game_id="abcd1234")]).split("\n")[0].endswith(",id,game_id")


def test_companions_are_split_as_names_are_everywhere(bring, stored):
    bring(f'{HEADER}{CHESS},"Bo and Cy, Ada Okoro, Ph.D., ""Salt & Pepper"""')
    assert stored("with") == [(["Bo", "Cy", "Ada Okoro, Ph.D.", "Salt & Pepper"],)]


@pytest.mark.parametrize(
    ("players", "in_company", "names"),
    [('"Dee, Bo, Cy"', True, ["Bo", "Cy"]), ("dee", False, []), ("3", True, []), ("1", False, [])],
)
def test_a_players_column_says_who_else_played(bring, stored, players, in_company, names):
    bring(f"person,time,mode,game,Players\n{CHESS},{players}\n")
    assert stored("with_others", "with") == [(in_company, names)]


def test_cells_that_are_only_formatted_are_not_columns(bring):
    sheet = Workbook().active
    for line in (HEADER.strip(), CHESS):
        sheet.append(line.split(","))
    sheet.cell(1, 16_000).style = "Title"
    sheet.parent.save(saved := io.BytesIO())
    assert "1 imported" in bring(saved.getvalue(), name="hours.xlsx")
