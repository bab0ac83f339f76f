from zipfile import ZipFile

import pytest

from hgd.archive.loading import load
from support import add_game, write

SPRING = ("event", "Spring Day", "--date", "2027-03-06")


def test_an_event_is_written_as_a_person_would_write_it(root, hgd):
    times = ("--start", "10am", "--end", "1.30", "--tz", "europe/helsinki")
    reply = hgd("event", " Spring  Day", "--date", "6 March 2027", *times, "--theme", "Yes: #1")
    assert "Saturday 6 March 2027, from 10:00 to 01:30 the next day" in reply.output
    assert (root / "content/events/spring-day.yml").read_text() == (
        "title: Spring Day\ndate: 2027-03-06\ntimezone: Europe/Helsinki\n"
        'start: "10:00"\nend: "01:30"\ntheme: \'Yes: #1\'\n'
    )
    hgd("check")


def test_running_it_again_changes_only_what_is_given(root, hgd):
    by_hand = "# Ask Bo\ntitle: Spring Day\ndate: 2027-03-06\nplace: Hall\nscoring: {post: 2}\n"
    file = write(root, "content/events/spring.yml", by_hand)
    assert "Nothing to change" in hgd(*SPRING).output
    assert file.read_text() == by_hand
    hgd("event", "spring day", "--theme", "Tides", "--place", "")
    hgd("event", "Spring Day", "--id", "spring", "--date", "2027-03-07")
    assert file.read_text() == (
        "# Ask Bo\ntitle: Spring Day\ndate: 2027-03-07\nscoring: {post: 2}\ntheme: Tides\n"
    )


def test_next_years_event_never_replaces_this_years(root, hgd):
    hgd(*SPRING)
    again = ("event", "Spring Day", "--date", "2028-03-04")
    assert "--id spring-day" in hgd(*again, code=1).output
    add_game(root, event="spring-day", date="2027-03-06")
    hgd(*again)
    dates = {id_: str(event.meta.date) for id_, event in load(root).events.items()}
    assert dates == {"spring-day": "2027-03-06", "spring-day-2028-03-04": "2028-03-04"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--date", "2027-03-06"], "A date has one event"),
        (["--date", "2027-03-06", "--id", "other"], "A date has one event"),
        (["--date", "03/04/2027"], "2027-03-04 or 2027-04-03"),
        (["--date", "2027-04-01", "--start", "25:00"], "start: `25:00` is not a time"),
        (["--date", "2027-04-01", "--end", "6pm"], "needs a start"),
        (["--date", "2027-04-01", "--tz", "Helsinki"], "Europe/Helsinki"),
        (["--date", "2027-04-01", "--id", "../x"], "names a file"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(root, hgd, options, words):
    hgd(*SPRING)
    assert words in hgd("event", "Other", *options, code=1).output
    assert [path.name for path in root.glob("content/**/*.yml")] == ["spring-day.yml"]


def test_a_zip_has_the_site_at_its_top_and_survives_a_failed_build(root, hgd):
    hgd(*SPRING)
    hgd("build", "--zip", "club.zip")
    before = (root / "club.zip").read_bytes()
    with ZipFile(root / "club.zip") as zipped:
        assert {"index.html", "events/spring-day/event.ics"} <= set(zipped.namelist())
    add_game(root, status="half")
    hgd("build", "--zip", "club.zip", code=1)
    assert (root / "club.zip").read_bytes() == before
