"""The party's guards and rules, on every route."""

import re
from datetime import UTC

import pytest
from lxml import html

from hgd.party.app import create_app
from hgd.party.guards import REQUESTS_PER_MINUTE
from hgd.party.live_archive import fresh_shelf
from support import HOSTILE, add_game


class Guest:
    def __init__(self, app, name=None):
        self.client, self.base = app.test_client(), f"/{app.extensions['party'].code}/"
        self.csrf = self.page("join").xpath("//*[@name='csrf']/@value")[0]
        if name:
            assert self.post("join", name=name, zone="UTC", sure="yes").status_code == 303

    def get(self, path="", **options):
        return self.client.get(self.base + path.removeprefix(self.base), **options)

    def post(self, path, **fields):
        data = {"csrf": self.csrf} | {key.rstrip("_"): value for key, value in fields.items()}
        return self.client.post(self.base + path.removeprefix(self.base), data=data)

    def page(self, path=""):
        return html.fromstring(self.get(path, follow_redirects=True).text)

    def log(self, game="suwena", **fields):
        reply = self.post("entries", **{"mode": "play", "game": game, "nonce": "n"} | fields)
        return re.search(r"saved=(\w+)", reply.location)[1]


def new_app(root, tmp_path, **options):
    origin = "http://127.0.0.1:8080"
    return create_app(tmp_path / "hours.db", fresh_shelf(root), origin=origin, zone=UTC, **options)


@pytest.fixture
def app(samples, tmp_path):
    return new_app(samples, tmp_path)


@pytest.fixture
def ada(app):
    return Guest(app, "Ada")


@pytest.fixture
def organiser(app):
    guest = Guest(app)
    guest.get(f"organiser/key/{app.extensions['party'].organiser_key}")
    return guest


def routes(app, entry_id="x"):
    values = {"entry_id": entry_id, "slug": "suwena", "name": "party.css"}
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: values.get(found[1], "x"), rule.rule)
        yield from ((method, path) for method in rule.methods - {"HEAD", "OPTIONS"})


def logged(hgd):
    return [(row["person"], row["game"]) for row in hgd.json("hours") if row["at"]]


def test_without_the_code_no_route_gives_anything(app, ada):
    code = app.extensions["party"].code
    for method, path in [*routes(app, ada.log()), ("GET", "/")]:
        reply = ada.client.open(path.replace(code, "wrong"), method=method, data={"csrf": ada.csrf})
        assert (reply.status_code, code in reply.text) == (404, False), path


def test_every_route_sends_a_content_security_policy(app, ada):
    for method, path in routes(app):
        policy = ada.client.open(path, method=method).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("fields", "status"), [({"csrf": "é"}, 403), ({"note": "x" * 70_000}, 413)]
)
def test_every_form_needs_its_token_and_has_a_size_limit(app, organiser, fields, status):
    posts = [path for method, path in routes(app) if method == "POST"]
    assert {organiser.post(path, **fields).status_code for path in posts} == {status}


def test_only_the_owner_reaches_an_entry_and_only_the_organiser_the_desk(app, ada, hgd):
    entry_id = ada.log()
    private = [
        (m, path) for m, path in routes(app, entry_id) if entry_id in path or "organiser" in path
    ]
    assert len(private) == 8
    for guest in (Guest(app, "Bo"), Guest(app)):
        for method, path in private:
            data = {"csrf": guest.csrf, "mode": "play", "game": "go"}
            assert guest.client.open(path, method=method, data=data).status_code == 403, path
    assert logged(hgd) == [("Ada", "suwena")]


def test_no_route_fails_on_an_empty_or_odd_request(app, ada):
    ada.get(f"organiser/key/{app.extensions['party'].organiser_key}")
    odd = dict.fromkeys(("mode", "game", "at", "zone", "name", "old", "new", "day"), "\0/../x")
    for method, path in routes(app, ada.log()):
        for fields in ({}, odd):
            data = fields | {"csrf": ada.csrf}
            assert (
                ada.client.open(path, method=method, data=data, query_string=fields).status_code
                < 500
            )


def test_too_many_requests_are_refused_for_that_phone_alone(app, ada):
    bo = Guest(app, "Bo")
    replies = [ada.get("nowhere") for _ in range(REQUESTS_PER_MINUTE + 1)]
    assert (replies[-1].status_code, replies[-1].headers["Retry-After"]) == (429, "60")
    assert {ada.client.open(path, method=m).status_code for m, path in routes(app)} == {200, 429}
    assert bo.get().status_code == 200


def test_what_people_type_stays_text_on_every_page(samples, tmp_path):
    add_game(samples, "suwena", title=f"'{HOSTILE[:-1]}'", body=HOSTILE)
    app = new_app(samples, tmp_path)
    guest, other = Guest(app, HOSTILE), Guest(app, "Bo")
    guest.get(f"organiser/key/{app.extensions['party'].organiser_key}")
    other.log(HOSTILE, with_=HOSTILE)
    entry_id = guest.log(HOSTILE + "!", note=HOSTILE, with_="Bo")
    pages = [guest.get(path) for method, path in routes(app, entry_id) if method == "GET"]
    shown = [page.text for page in pages if page.mimetype == "text/html"]
    assert sum("&lt;img src=x" in page for page in shown) >= 5
    assert not any("<img src=x" in page for page in shown)


def test_a_resend_is_one_entry_even_after_it_is_deleted(ada, hgd):
    entry_id = ada.log()
    assert ada.log(note="Second try") == entry_id
    assert [row["note"] for row in hgd.json("hours")] == ["Second try"]
    ada.post(f"entries/{entry_id}/delete")
    ada.log()
    assert logged(hgd) == []
    ada.post(f"entries/{entry_id}/restore")
    assert logged(hgd) == [("Ada", "suwena")]


def test_a_taken_name_is_refused_and_a_close_one_is_questioned(app, ada):
    guest = Guest(app)
    assert "already here" in guest.post("join", name=" ADA", sure="yes").text
    question = guest.page(guest.post("join", name="Adda").location)
    assert question.find(".//h1").text_content() == "Are you Ada?"


def test_an_own_link_resumes_until_the_organiser_reissues_it(app, ada, organiser):
    def resume(page):
        guest, link = Guest(app), page.get_element_by_id("own-link").text
        guest.post(link.removeprefix("http://127.0.0.1:8080"))
        return guest.page().find(".//h1").text

    before = ada.page()
    assert resume(before) == "Ada"
    assert resume(html.fromstring(organiser.post("organiser/link", name="Ada").text)) == "Ada"
    assert resume(before) == ada.page().find(".//h1").text == "Join the party"


def test_a_phone_is_remembered_across_a_restart_but_old_links_can_be_retired(
    ada, samples, tmp_path
):
    ada.client.application = new_app(samples, tmp_path)
    assert ada.page().find(".//h1").text == "Ada"
    ada.client.application = new_app(samples, tmp_path, new_links=True)
    assert ada.get().status_code == 404


def test_a_companion_is_offered_a_play_once(app, ada, hgd):
    bo, cy = Guest(app, "Bo"), Guest(app, "Cy")
    ada.log(with_=["Bo", "Cy"])

    def offers(guest):
        return guest.page().xpath("//*[@id='offers']/form/@action")

    [offer] = offers(bo)
    bo.post(offer)
    bo.post(offer)
    [offer] = offers(cy)
    cy.post(offer, decline="yes")
    assert offers(ada) == offers(bo) == offers(cy) == []
    assert sorted(logged(hgd)) == [("Ada", "suwena"), ("Bo", "suwena")]


def test_the_organiser_fixes_entries_and_merges_names(app, ada, organiser, hgd):
    twin = Guest(app, "Adda")
    organiser.post(f"entries/{twin.log()}", mode="play", game="Lamanca")
    organiser.post("organiser/merge", old="Adda", new="Ada")
    assert logged(hgd) == [("Ada", "lamanca")]
    assert twin.page().find(".//h1").text == "Ada"
    hgd("undo", "--party")
    assert twin.page().find(".//h1").text == "Adda"


def test_only_those_who_opted_in_are_published(app, samples, hgd):
    assert "Nobody has asked" in hgd("publish", "--party", code=1).output
    for name, choices in {"Ada": ["notes"], "Bo": ["hours"], "Cy": ["hours", "no"]}.items():
        guest = Guest(app, name)
        guest.log(note="Private", with_="Dee")
        for choice in choices:
            guest.post("publishing", publish=choice)
    hgd("publish", "--party")
    logs = {path.stem: path.read_text() for path in samples.glob("content/logs/*/*.yml")}
    assert {name: "Private" in text for name, text in logs.items()} == {"ada": True, "bo": False}
    assert "Dee" not in logs["ada"]
    assert "Private" not in guest.get("log.yml").text
    assert "Private" in guest.get("log.yml?notes=yes").text


def test_the_shelf_is_loaded_again_only_when_a_file_changes(root, monkeypatch):
    monkeypatch.setattr("hgd.party.live_archive.FRESH_FOR", 1e-9)
    shelf = fresh_shelf(root)
    assert shelf() is shelf()
    add_game(root)
    assert list(shelf().catalog.games) == ["kettle-race"]


def test_a_change_of_mind_takes_a_written_log_away_and_can_change_back(ada, samples, hgd):
    ada.log()
    for choice, logs in (("notes", 1), ("no", 0), ("hours", 1)):
        ada.post("publishing", publish=choice)
        hgd("publish", "--party")
        assert len(list(samples.glob("content/logs/*/*.yml"))) == logs


def test_last_and_undo_at_the_keyboard_pass_over_what_phones_did(ada, organiser, hgd):
    def notes():
        return {row["game"]: row["note"] for row in hgd.json("export")}

    hgd("log", "play", "go", "--as", "Host")
    ada.log("chess", note="Hers")
    hgd("edit", "last", "--note", "Mine")
    assert notes() == {"go": "Mine", "chess": "Hers"}
    go = next(row["id"] for row in hgd.json("export") if row["game"] == "go")
    organiser.post(f"entries/{go}", mode="play", game="go", note="Fixed")
    assert "would also lose a later change" in hgd("undo", code=1).output
    hgd("undo", "--party")
    hgd("undo")
    hgd("undo")
    assert notes() == {"chess": "Hers"}
