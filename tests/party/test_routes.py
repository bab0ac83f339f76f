"""The party's guards and rules, on every route."""

import re

import pytest
from lxml import html

from hgd.party.server.guards import REQUESTS_PER_MINUTE
from hgd.party.server.live_archive import LiveArchive
from partying import Client, new_app
from support import HOSTILE, add_game


def routes(app, entry_id="x", game_id="x"):
    """All but those that build the site or the zine, which are slow and take nothing typed."""
    values = {"entry_id": entry_id, "game_id": game_id, "slug": "suwena", "name": "party.css"}
    values["code"] = app.extensions["party"].code
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: values.get(found[1], "x"), rule.rule)
        if not path.endswith((".zip", "/zine")):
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
        assert "'unsafe" not in policy


@pytest.mark.parametrize(
    ("fields", "status"), [({"csrf": "é"}, 403), ({"note": "x" * 70_000}, 413)]
)
def test_every_form_needs_its_token_and_has_a_size_limit(app, organiser, fields, status):
    for path in (path for method, path in routes(app) if method == "POST"):
        times = 40 if path.endswith(("/write", "/hand-in", "/travel")) else 1
        sent = {name: value * times for name, value in fields.items()}
        assert organiser.post(path, **sent).status_code == status, path


def test_only_the_owner_reaches_an_entry_and_only_the_organiser_their_page(app, ada, hgd):
    entry_id = ada.log()
    private = [
        (m, path) for m, path in routes(app, entry_id) if entry_id in path or "organiser" in path
    ]
    assert len(private) >= 8
    for phone in (Client(app, "Bo"), Client(app)):
        for method, path in private:
            data = {"csrf": phone.csrf, "mode": "play", "game": "go"}
            assert phone.client.open(path, method=method, data=data).status_code == 403, path
    assert logged(hgd) == [("Ada", "suwena")]


def test_no_route_fails_on_an_empty_or_odd_request(app, ada):
    ada.get(f"organiser/key/{app.extensions['party'].organiser_key}")
    odd = dict.fromkeys(("mode", "game", "at", "zone", "name", "old", "new", "day"), "\0/../x")
    odd |= dict.fromkeys(("title", "rules", "id", "version", "page", "comment", "links"), "\0/../x")
    for method, path in routes(app, ada.log(), ada.share()):
        for fields in ({}, odd):
            data = fields | {"csrf": ada.csrf}
            assert (
                ada.client.open(path, method=method, data=data, query_string=fields).status_code
                < 500
            )


def test_too_many_requests_are_refused_for_that_phone_alone(app, ada):
    bo = Client(app, "Bo")
    replies = [ada.get("nowhere") for _ in range(REQUESTS_PER_MINUTE + 1)]
    assert (replies[-1].status_code, replies[-1].headers["Retry-After"]) == (429, "60")
    assert {ada.client.open(path, method=m).status_code for m, path in routes(app)} == {200, 429}
    assert bo.get().status_code == 200


def test_what_people_type_stays_text_on_every_page(samples, tmp_path):
    add_game(samples, "suwena", title=f"'{HOSTILE[:-1]}'", body=HOSTILE)
    app = new_app(samples, tmp_path)
    phone, other = Client(app, HOSTILE), Client(app, "Bo")
    phone.get(f"organiser/key/{app.extensions['party'].organiser_key}")
    other.log(HOSTILE, with_=HOSTILE)
    entry_id = phone.log(HOSTILE + "!", note=HOSTILE, with_="Bo")
    lines = dict.fromkeys(("summary", "materials", "co_designers", "note"), HOSTILE)
    game_id = phone.share(HOSTILE, HOSTILE, publish="yes", **lines)
    phone.share(HOSTILE, HOSTILE * 2, id=game_id, version=1, **lines)
    other.post(f"room/{game_id}/comments", comment=HOSTILE)
    pages = [phone.get(path) for m, path in routes(app, entry_id, game_id) if m == "GET"]
    shown = [page.text for page in pages if page.mimetype == "text/html"]
    assert sum("&lt;img src=x" in page for page in shown) >= 9
    assert not any("<img src=x" in page for page in shown)


def test_a_taken_name_is_refused_and_a_close_one_is_questioned(app, ada):
    phone = Client(app)
    assert "already here" in phone.post("join", name=" ADA", sure="yes").text
    question = phone.page(phone.post("join", name="Adda").location)
    assert question.find(".//h1").text_content() == "Are you Ada?"


def test_an_own_link_resumes_until_the_organiser_reissues_it(app, ada, organiser):
    def resume(page):
        phone, link = Client(app), page.get_element_by_id("own-link").text
        phone.post(link.removeprefix("http://127.0.0.1:8080"))
        return phone.page().find(".//h1").text

    before = ada.page("day")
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
    bo, cy = Client(app, "Bo"), Client(app, "Cy")
    ada.log(with_=["Bo", "Cy"])

    def offers(phone):
        return phone.page().xpath("//*[@id='offers']/form/@action")

    [offer] = offers(bo)
    bo.post(offer)
    bo.post(offer)
    [offer] = offers(cy)
    cy.post(offer, decline="yes")
    assert offers(ada) == offers(bo) == offers(cy) == []
    assert sorted(logged(hgd)) == [("Ada", "suwena"), ("Bo", "suwena")]


def test_the_organiser_fixes_entries_and_merges_names(app, ada, organiser, hgd):
    twin = Client(app, "Adda")
    organiser.post(f"entries/{twin.log()}", mode="play", game="Lamanca")
    organiser.post("organiser/merge", old="Adda", new="Ada")
    assert logged(hgd) == [("Ada", "lamanca")]
    assert twin.page().find(".//h1").text == "Ada"
    hgd("undo", "--party")
    assert twin.page().find(".//h1").text == "Adda"


def test_a_download_has_notes_only_when_asked(ada):
    ada.log(note="Private")
    assert "Private" not in ada.get("log.yml").text
    assert "Private" in ada.get("log.yml?notes=yes").text


def test_the_archive_is_loaded_again_only_when_a_file_changes(root, monkeypatch):
    monkeypatch.setattr("hgd.party.server.live_archive.FRESH_FOR", 1e-9)
    archive = LiveArchive(root)
    assert archive.current() is archive.current()
    add_game(root)
    assert list(archive.current().catalog.games) == ["kettle-race"]


def test_the_header_has_the_clubs_name(hgd, tmp_path):
    hgd("init", tmp_path / "club", "--name", "Meeple & Co")
    page = Client(new_app(tmp_path / "club", tmp_path)).page()
    assert page.find(".//header/b").text == "Meeple & Co"


def test_suggestions_fit_the_table_by_what_the_rules_say(root, tmp_path):
    add_game(root, "duel", title="Duel", body="A game for two players. Each rolls two dice.")
    add_game(root, "alone", title="Alone", body="A solitaire game for one player. Roll a die.")
    ada = Client(new_app(root, tmp_path), "Ada")
    for query, picks in (("", ["Duel"]), ("?players=1", ["Alone"]), ("?have=cards", [])):
        assert ada.page(query).xpath("//*[contains(@class, 'picks')]/button/@value") == picks


def test_last_and_undo_at_the_keyboard_pass_over_what_phones_did(ada, organiser, hgd):
    def notes():
        return {row["game"]: row["note"] for row in hgd.json("export")}

    organiser.post("organiser/people", name="Host")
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
