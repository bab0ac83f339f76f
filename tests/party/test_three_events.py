"""A club meets three times, months apart, from one folder and at a new address each time."""

from datetime import UTC, datetime

from lxml import html

from hgd.party.app import create_app
from hgd.party.server.live_archive import LiveArchive
from hgd.site.build.building import build_site
from partying import Client, form_with, knock

EVENTS = {  # who is new, and who comes back
    "2025-02-01": (["Ada", "Bo", "Cy"], []),
    "2025-05-03": (["Dee"], ["Ada"]),
    "2025-09-06": (["Ada B"], ["Bo", "Dee", "Ada"]),
}
TITLES = {("Ada", "2025-05-03"): "Hearts"}  # of a game that she had played at the event before


def set_the_date(monkeypatch, day):
    class Then(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.fromisoformat(f"{day}T15:00Z").astimezone(zone)

    monkeypatch.setattr("hgd_tracker.clock.datetime", Then)


def hold(app, organiser, day, new, returning):
    form = organiser.page("organiser/event").xpath("//main//form")[0]
    organiser.post(form.action, **dict(form.form_values()) | {"title": "Game Night"})
    phones = {name: Client(app, name) for name in new}
    for name in returning:
        phones[name] = knock(app, name)
        organiser.submit(form_with(organiser.page("organiser/"), "Let them in"), answer="yes")
        assert phones[name].name == name
    for name, phone in phones.items():
        assert {*phone.page().xpath("//input[@name='with']/@value")} | {name} == {*phones}
        phone.log("Hearts", note=f"By {name}")
        phone.share(TITLES.get((name, day), f"Race for {name}"), publish="yes")
        phone.answer("no" if name == "Cy" else "notes", day)
    organiser.submit(form_with(organiser.page("organiser/publish"), "Publish"))


def pages_of(day, organiser, site):
    """What an event shows: to its organiser, on its wall, and on the site with its games."""
    event_id = organiser.party.archive.current().catalog.event_on(
        datetime.fromisoformat(day).date()
    )
    people = organiser.page(f"organiser/?day={day}").xpath("//*[@id='people']//tbody/tr")
    page = html.parse(site / "events" / event_id / "index.html").find(".//article")
    return {
        "people": [[cell.text_content() for cell in row] for row in people],
        "wall": organiser.wall(f"?day={day}"),
        "site": [" ".join(text.split()) for text in page.itertext() if text.strip()],
        "links": page.xpath(".//a/@href"),
    }


def test_later_events_leave_the_earlier_ones_as_they_were(hgd, tmp_path, monkeypatch):
    hgd("init", root := tmp_path / "club")
    shown, files = {}, {}
    for number, (day, (new, returning)) in enumerate(EVENTS.items(), 1):
        set_the_date(monkeypatch, day)
        origin = f"http://192.0.2.{number}:8080"
        app = create_app(tmp_path / "hours.db", LiveArchive(root), origin=origin, zone=UTC)
        hold(app, organiser := Client(app).as_organiser(), day, new, returning)
        assert origin in organiser.text("organiser/poster")

        site = build_site(root, tmp_path / "site")
        for earlier, as_it_was in shown.items():
            for part, now in pages_of(earlier, organiser, site).items():
                assert now == as_it_was[part], part
        assert {path: path.read_bytes() for path in files} == files
        shown[day] = pages_of(day, organiser, site)
        files = {path: path.read_bytes() for path in root.glob("content/[egl]*/**/*.[my]*")}
        for rows in (shown[day]["people"], shown[day]["wall"]):
            assert sorted(name for name, *_ in rows) == sorted(new + returning)
        assert "By Ada" in shown[day]["site"]
