"""Links that have got out, and what was taken back, on a party that is online."""

from datetime import UTC
from pathlib import Path

import pytest
from flask import url_for

from hgd.party.app import create_app
from hgd.party.server.live_archive import LiveArchive
from partying import Client
from support import add_game, write


def started(root, tmp_path):
    archive = LiveArchive(root)
    return create_app(
        tmp_path / "hours.db", archive, origin="http://localhost", zone=UTC, is_online=True
    )


@pytest.fixture
def app(root, tmp_path):
    return started(root, tmp_path)


def next_link(organiser):
    return organiser.page("organiser/links").xpath("//input[@name='link']/@value")[0]


def test_the_organiser_replaces_the_links_while_the_party_runs(app, ada, organiser, root, tmp_path):
    game, old, thief = ada.share(), ada.base, Client(app).as_organiser()
    assert game in ada.get("stream").text
    link = next_link(organiser)
    assert link == next_link(organiser) != next_link(thief)
    assert organiser.post("organiser/links", link="another").status_code == 400
    reply = organiser.post("organiser/links", link=link)
    assert "The links are new" in organiser.client.get(reply.location).text

    new = f"/{app.extensions['party'].code}/"
    for path in ("", "stream", "pulse", "wall", "organiser/"):
        refused = thief.get(path)
        assert (refused.status_code >= 404, new in refused.text) == (True, False), path
    assert thief.client.get(f"{new}organiser/").status_code == 403
    home = ada.client.get(new).text
    assert (f"{new}room/{game}" in home, old in home, ">Ada<" in home) == (True, False, True)
    for running in (app, started(root, tmp_path)):  # as after a lost reply, and a restart
        assert running.test_client().get(link, follow_redirects=True).status_code == 200


def test_a_request_that_is_under_way_never_learns_the_new_code(app, organiser):
    old, link, routes = organiser.base, next_link(organiser), app.url_map
    with app.test_request_context(old):
        app.preprocess_request()
        with app.app_context():
            assert organiser.post("organiser/links", link=link).status_code == 303
        assert url_for("party.my_day.page") == old != f"/{app.extensions['party'].code}/"
    assert app.url_map is routes


def test_the_sites_addresses_may_look_like_the_partys(app, root):
    app.extensions["site"].update()
    for path in ("club/", "club/write/", "club/wall/", "club/assets/css/"):
        write(root, f"site/{path}index.html", "The site's own.")
        assert app.test_client().get(f"/{path}").text == "The site's own."
        assert app.test_client().post(f"/{path}").status_code == 404


def test_a_server_prints_no_keys(hgd, root, monkeypatch):
    apps = []
    monkeypatch.setattr("hgd.party.server.serving.serve", lambda app, _: apps.append(app))
    said = hgd("party", "--port", 0, "--url", "http://127.0.0.1:8080").output
    file, party = Path(said.splitlines()[0].split(" in ")[1]), apps[0].extensions["party"]
    for key in (party.code, party.organiser_key):
        assert (key in said, key in file.read_text()) == (False, True)
    assert file.stat().st_mode & 0o077 == 0


def test_a_site_that_cannot_be_built_closes_rather_than_show_what_was_taken_back(
    app, ada, organiser, root, monkeypatch
):
    game, stranger = ada.share(publish="yes"), app.test_client()
    organiser.post("organiser/publish")
    assert stranger.get("/games/kettle-race/").status_code == 200
    with monkeypatch.context() as broken:
        broken.setattr("sys.executable", "false")
        ada.share("Second", publish="yes")
        assert "as it was before" in organiser.post("organiser/publish").text
        assert stranger.get("/games/kettle-race/").status_code == 200
        ada.post(f"room/{game}/publishing", publish="no")
        assert "closed for now" in organiser.post("organiser/publish").text
        assert stranger.get("/games/kettle-race/").status_code == 503
    assert app.extensions["site"].update()
    found = [stranger.get(f"/games/{slug}/").status_code for slug in ("kettle-race", "second")]
    assert found == [404, 200]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_takedown_at_the_keyboard_also_closes_a_site_that_cannot_be_built(
    root, tmp_path, hgd, monkeypatch, is_restarted
):
    add_game(root)
    app = started(root, tmp_path)
    assert app.extensions["site"].update()
    hgd("remove", "kettle-race", "--archive", root)
    write(root, "content/games/broken.md", "No fields.")
    monkeypatch.setattr("hgd.party.server.live_archive.FRESH_FOR", 0)
    app = started(root, tmp_path) if is_restarted else app
    assert not app.extensions["site"].update()
    assert app.test_client().get("/games/kettle-race/").status_code == 503


def test_so_does_a_name_that_was_taken_off_the_clubs_own_page(root, tmp_path, monkeypatch):
    write(root, "content/pages/members.md", "Ada and Bo")
    site = started(root, tmp_path).extensions["site"]
    assert site.update()
    write(root, "content/pages/members.md", "Ada")
    write(root, "content/games/broken.md", "No fields.")
    monkeypatch.setattr("hgd.party.server.live_archive.FRESH_FOR", 0)
    assert (site.update(), site.is_open) == (False, False)


def test_someones_own_site_folder_is_neither_shown_nor_touched(root, tmp_path):
    own = write(root, "site/index.html", "Mine")
    app = started(root, tmp_path)
    assert app.test_client().get("/").status_code == 503
    assert not app.extensions["site"].update()
    assert own.read_text() == "Mine"


def test_downloading_the_site_leaves_the_served_one_its_address(app, organiser):
    assert app.extensions["site"].update()
    assert organiser.get("organiser/site.zip").data.startswith(b"PK")
    assert 'href="http://localhost/' in app.test_client().get("/feed.xml").text
