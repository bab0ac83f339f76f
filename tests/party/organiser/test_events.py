"""A club that meets again."""

from datetime import UTC, timedelta

import pytest

from hgd.archive.loading import load
from hgd.starter import start_archive
from hgd_tracker.clock import today_in
from partying import DAY, Client, new_app

TODAY = today_in(UTC)
SOON = TODAY + timedelta(days=30)


def save(organiser, query="", **fields):
    form = organiser.page(f"organiser/event{query}").xpath("//main//form")[0]
    return organiser.post(form.action, **dict(form.form_values()) | fields)


def people(organiser, day):
    return organiser.page(f"organiser/?day={day}").xpath("//*[@id='people']//tbody//a/text()")


def test_past_present_and_coming_events_are_listed_and_share_a_name(organiser, samples):
    for day in (DAY, SOON, TODAY, SOON):
        assert save(organiser, title="Game Night", date=day).status_code == 303
    rows = organiser.page("organiser/").xpath("//*[@class='events']/a")
    assert [row[1].text.split()[0] for row in rows] == ["Coming", "Today", "Past", "Past"]
    assert len(load(samples).events) == 4
    assert "is on that day already" in save(organiser, title="Other", date=SOON).text


def test_a_played_event_cannot_be_moved_and_a_coming_one_can(app, ada, organiser, samples):
    save(organiser, title="Spring")
    save(organiser, title="Summer", date=SOON)
    ada.log()
    later = SOON + timedelta(days=7)
    assert "has been played" in save(organiser, "?edit=yes", date=later).text
    link = organiser.page(f"organiser/poster?day={SOON}").get_element_by_id("join-link").text
    bo = Client(app)
    assert "Summer" in bo.text(link.removeprefix(organiser.party.origin))
    bo.get(bo.post("join", name="Bo").location)
    save(organiser, f"?edit=yes&day={SOON}", date=later)
    events = load(samples).catalog.events
    assert (events["spring"].date, events["summer"].date) == (TODAY, later)
    assert people(organiser, later) == ["Bo"]


def test_the_morning_after_the_zine_is_the_last_events(ada, organiser, hgd):
    save(organiser, title="Spring", date=DAY)
    assert "None of this event's games has a Yes" in organiser.text("organiser/zine")
    ada.share(publish="yes", at=f"{DAY}T10:00Z")
    hgd("publish", "--party")
    assert "Download the zine of Spring" in organiser.text("organiser/")
    assert organiser.get("organiser/zine?anyway=yes").mimetype == "application/pdf"


@pytest.mark.parametrize("download", ["site.zip", "zine"])
def test_nothing_is_downloaded_while_something_with_a_yes_is_unpublished(ada, organiser, download):
    save(organiser, title="Spring")
    ada.share(publish="yes")
    reply = organiser.get(f"organiser/{download}")
    assert (reply.status_code, "Kettle Race" in reply.text) == (409, True)


def test_a_new_club_is_told_how_to_get_a_zine(tmp_path):
    start_archive(tmp_path / "club", None, None)
    organiser = Client(new_app(tmp_path / "club", tmp_path)).as_organiser()
    assert "For a zine, name this day first." in organiser.text("organiser/")
