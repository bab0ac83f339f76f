"""The party behind a proxy, with and without --url."""

import io
import logging
import mimetypes
import re
from datetime import UTC
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from bench.crowd import running_party
from hgd.party.app import create_app
from hgd.party.server import connections, guards
from hgd.party.server.live_archive import LiveArchive
from hgd.party.server.online import WAY_IN, checked_origin
from hgd.party.server.serving import KeepingKeys
from hgd.party.server.site import rebuild_site
from partying import Client, new_app
from support import add_game, files_in, write

URL = "https://day.example.org"


def online_app(root, database, **options):
    app = create_app(database, LiveArchive(root), origin=URL, zone=UTC, is_online=True, **options)
    app.config["SERVER_NAME"] = urlsplit(URL).netloc  # for the test client's cookies
    return app


@pytest.fixture
def online(root, tmp_path):
    return online_app(root, tmp_path / "hours.db")


def from_afar(phone, address="203.0.113.9"):
    phone.client.environ_base["HTTP_X_FORWARDED_FOR"] = address
    return phone


def rebuild(app):
    app.extensions["party"].archive.refresh()
    with app.test_request_context():
        rebuild_site()


@pytest.mark.parametrize("typed", [URL, f"{URL}/", "Day.Example.org", f"{URL}:443"])
def test_an_address_is_taken_however_it_is_typed(typed):
    assert checked_origin(typed) == URL


@pytest.mark.parametrize("typed", ["http://example.org", f"{URL}/club", f"{URL}:x", "https://"])
def test_an_address_that_cannot_work_is_refused_before_anything_is_made(hgd, typed, tmp_path):
    assert "Error: " in hgd("party", "--url", typed, code=1).output
    assert not [*tmp_path.iterdir()]


def test_links_redirects_and_cookies_are_https_whatever_the_headers_say(online):
    ada = Client(online, "Ada")
    lies = {"X-Forwarded-Host": "evil.example", "X-Forwarded-Proto": "http"}
    assert ada.get("organiser", headers=lies).location == f"{URL}{ada.base}organiser/"
    assert f"{URL}{ada.base}" in ada.get("wall", headers=lies).text
    session = ada.client.get_cookie("hgd-party", "day.example.org")
    assert (session.secure, session.http_only) == (True, True)
    assert ada.get().headers["Referrer-Policy"] == "no-referrer"


def test_only_a_players_browser_learns_the_way_in_and_not_a_new_one(online, root, tmp_path):
    def way_in(phone):
        phone.get()
        cookie = phone.client.get_cookie(WAY_IN, "day.example.org")
        return cookie and (cookie.value, cookie.http_only)

    ada = Client(online, "Ada")
    assert (way_in(ada), way_in(Client(online))) == ((ada.base, False), None)
    ada.client.application = online_app(root, tmp_path / "hours.db", new_links=True)
    assert way_in(ada) is None


@pytest.mark.parametrize(
    "header", ["X-Forwarded-For", "Forwarded", "X-Real-IP", "CF-Connecting-IP", "Via"]
)
def test_without_url_a_forwarded_request_is_never_this_computer(organiser, header):
    assert organiser.get("organiser/publish").status_code == 200
    for path in ("organiser/publish", "organiser/backup.zip"):
        assert organiser.get(path, headers={header: "127.0.0.1"}).status_code == 403


def test_a_backup_from_afar_restores_on_another_machine(online, root, tmp_path):
    ada, organiser = Client(online, "Ada"), from_afar(Client(online)).as_organiser()
    add_game(root, "older", title="Older")
    game, elsewhere = ada.share(), tmp_path / "elsewhere"
    (root / "linked").symlink_to(tmp_path / "hours.db")
    ZipFile(io.BytesIO(organiser.get("organiser/backup.zip").data)).extractall(elsewhere)
    (root / "linked").unlink()
    assert files_in(elsewhere / "archive") == files_in(root)
    assert "--archive archive --db party.db" in (elsewhere / "README.txt").read_text()
    places = ("--archive", str(elsewhere / "archive"), "--db", str(elsewhere / "party.db"))
    with running_party(*places) as party:
        assert party.join.endswith(ada.base)
    ada.client.application = online_app(elsewhere / "archive", elsewhere / "party.db")
    assert (ada.name, "Run to the kettle" in ada.text(f"room/{game}")) == ("Ada", True)


def test_each_caller_has_their_own_limit_and_only_a_proxy_may_name_them(online, monkeypatch):
    def last_of(phone, count, path="join", **options):
        return [phone.get(path, **options) for _ in range(count)][-1].status_code

    pest, newcomer, liar = (from_afar(Client(online), f"203.0.113.{n}") for n in (1, 2, 3))
    monkeypatch.setattr(guards, "REQUESTS_PER_MINUTE", 2)
    assert (last_of(pest, 9), last_of(newcomer, 1)) == (429, 200)
    liar.client.environ_base["REMOTE_ADDR"] = "8.8.8.8"
    last_of(liar, 8)
    assert last_of(from_afar(liar, "203.0.113.4"), 1) == 429


def test_strangers_lock_nobody_out(app, organiser, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_PER_MINUTE", 5)
    assert [app.test_client().get("/favicon.ico") for _ in range(101)][-1].status_code == 429
    assert organiser.get("organiser/").status_code == Client(app).get("wall").status_code == 200


def test_the_site_follows_the_archive_whole_and_never_holds_the_code(online, root):
    stranger, organiser = online.test_client(), from_afar(Client(online)).as_organiser()
    assert stranger.get("/").status_code == 503
    add_game(root)
    rebuild(online)
    write(root, "site/.git/config", "private")
    assert stranger.get("/games/kettle-race?a=b").location == f"{URL}/games/kettle-race/?a=b"
    assert f'href="{URL}/games/kettle-race/"' in stranger.get("/games/kettle-race/").text
    for path in ("/.git/config", "/%2e%2e/mkdocs.yml", "/%00", "/" + "x" * 5000, "/nowhere/"):
        reply = stranger.get(path)
        assert (reply.status_code, organiser.party.code in reply.text) == (404, False)
    assert "use the organiser's link" in stranger.get(f"/{'x' * len(organiser.party.code)}/").text
    code = organiser.party.code.encode()
    assert not any(code in f.read_bytes() for f in (root / "site").rglob("*") if f.is_file())

    add_game(root, "second", title="Second")
    add_game(root, "broken", title="[")
    rebuild(online)
    assert stranger.get("/games/second/").status_code == 404
    assert stranger.get("/games/kettle-race/").status_code == 200
    assert re.search("could not be built.*broken.md", organiser.text("organiser/"))


def test_a_full_party_keeps_what_was_typed_and_still_lets_people_take_things_back(
    root, tmp_path, monkeypatch
):
    ada = Client(new_app(root, tmp_path), "Ada")
    game = ada.share()
    monkeypatch.setattr(connections, "MAX_STORED", 1)
    reply = ada.post("write", id="toolongtofit", title="Long", rules="Keep me. " * 9000)
    assert (reply.status_code, "is full" in reply.text, "Keep me." in reply.text) == (
        400,
        True,
        True,
    )
    assert ada.get("room/toolongtofit").status_code == 404
    assert ada.post(f"room/{game}/withdrawal").status_code == 303


def test_a_log_holds_no_keys(app, ada):
    said = logging.makeLogRecord({"msg": f"Exception on {ada.base}organiser/key/k3y [GET]"})
    assert KeepingKeys(app).format(said).endswith("Exception on /CODE/... [GET]")


def test_scripts_have_their_type_whatever_the_system_says(ada, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert ada.get("assets/js/party/scripts/live.js").mimetype.endswith("/javascript")


def test_the_organiser_names_the_club(hgd, tmp_path):
    hgd("init", club := tmp_path / "club")
    before = (club / "mkdocs.yml").read_text().splitlines()
    organiser = Client(new_app(club, tmp_path)).as_organiser()
    for name in ("First", 'Zoë\'s "Club": #1'):
        organiser.post("organiser/club", name=name)
        assert organiser.page("join").find(".//header/b").text == name
    assert (club / "mkdocs.yml").read_text().splitlines()[1:] == before[1:]


def test_the_organiser_sees_players_who_are_on_another_date(ada, bo, organiser):
    for phone, zone in ((ada, "Pacific/Kiritimati"), (bo, "Pacific/Pago_Pago")):
        phone.post("zone", zone=zone)
        phone.get()
    people = organiser.page("organiser/").get_element_by_id("people")
    assert sorted(people.xpath(".//a/text()")) == ["Ada", "Bo"]
