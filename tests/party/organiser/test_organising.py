"""What the organiser's page writes to the archive, and for whom."""

import io
from datetime import UTC

import pytest
from pypdf import PdfReader

import hand_ins
from hgd.archive.loading import load
from hgd_tracker.clock import today_in
from partying import Client


def ours(root):
    return {slug: game for slug, game in load(root).games.items() if game.meta.id}


def files(root):
    paths = (path for path in root.glob("content/**/*") if "memory" not in path.parts)
    return {path: path.read_bytes() for path in paths if path.is_file()}


def name_the_event(organiser, **fields):
    form = organiser.page("organiser/event?edit=yes").xpath("//main//form")[0]
    return organiser.post(form.action, **dict(form.form_values()) | fields)


def test_games_revisions_photos_and_agreed_comments_are_published_once(app, ada, bo, samples, hgd):
    photo = io.BytesIO(hand_ins.photo()), "photo-1.jpg"
    game = ada.share(rules="Run. ![Map](photo-1.jpg)", publish="yes", players="2+", photos=photo)
    ada.share(rules="Walk. ![Map](photo-1.jpg)", id=game, version=1, note="No running")
    ada.share("Unanswered")
    ada.post(f"room/{ada.share('Refused')}/publishing", publish="no")
    bo.post(f"room/{game}/comments", comment="Agreed", publish="yes")
    bo.post(f"room/{game}/comments", comment="Private")
    before = files(samples)
    said = hgd("publish", "--party", "--dry-run").output
    assert "New: “Kettle Race” by Ada." in said
    assert files(samples) == before

    hgd("publish", "--party")
    [record] = ours(samples).values()
    assert (record.meta.id, record.body) == (game, "Walk. ![Map](photo-1.jpg)")
    assert [each.note for each in record.meta.revisions] == [None, "No running"]
    assert [each.text for each in record.meta.comments] == ["Agreed"]
    assert sorted(record.attachments) == ["1.md", "photo-1.jpg"]
    hgd("check")
    assert "Nothing to change" in hgd("publish", "--party").output

    [page] = bo.page("day").xpath("//details[contains(., 'may be published')]//a/@href")
    bo.submit(bo.page(page).xpath("//*[@class='comment']//form")[0], publish="no")
    hgd("rename", "Ada", "Ada Lind")
    hgd("publish", "--party")
    meta = ours(samples)["kettle-race"].meta
    assert (meta.comments, meta.designers) == ((), ("Ada Lind",))


@pytest.mark.parametrize("action", ["withdrawal", "publishing", "hiding"])
def test_taking_a_game_back_removes_it_and_nothing_else(ada, samples, hgd, action):
    before = files(samples)
    game = ada.share("Suwena", publish="yes", photos=(io.BytesIO(hand_ins.photo()), "a.jpg"))
    hgd("publish", "--party")
    assert list(ours(samples)) == ["suwena-2"]
    ada.as_organiser().post(f"room/{game}/{action}", publish="no")
    assert "Removed: “Suwena” by Ada." in hgd("publish", "--party").output
    assert files(samples) == before
    assert "Nothing to change" in hgd("publish", "--party").output


def test_a_game_needs_a_yes_from_each_designer_who_is_here(ada, bo, samples, hgd):
    game = ada.share(co_designers="Bo, Someone Absent", publish="yes", agreed="yes")
    assert "Ada, Bo" in hgd("publish", "--party", code=1).output
    bo.post(f"room/{game}/publishing", publish="no")
    assert "only they can" in ada.post("write", id=game, version=1, title="A", rules="x").text
    bo.post("publishing", was="", **{game: "yes", f"{game} was": "no"})
    hgd("publish", "--party")
    assert ours(samples)["kettle-race"].meta.designers == ("Ada", "Bo", "Someone Absent")


def test_a_yes_from_a_phone_that_was_merged_by_mistake_ends_with_the_merge(app, ada, bo, hgd):
    game, other = ada.share(), Client(app, "Cy").share("Other", publish="yes")
    ada.post(f"room/{other}/comments", comment="Private")
    hgd("rename", "Bo", "Ada")
    bo.post(f"room/{game}/publishing", publish="yes")
    bo.submit(bo.page(f"room/{other}").xpath("//*[@class='comment']//form")[0], publish="yes")
    hgd("undo")
    hgd("publish", "--party")
    root = ada.party.archive.root
    assert {slug: game.meta.comments for slug, game in ours(root).items()} == {"other": ()}


def test_publishing_writes_only_what_it_showed(ada, organiser, samples):
    ada.share(publish="yes")
    shown = organiser.page("organiser/publish").xpath("//form[@method='post']")[0]
    ada.share("Later", publish="yes")
    assert (organiser.submit(shown).status_code, ours(samples)) == (409, {})
    shown = organiser.page("organiser/publish").xpath("//form[@method='post']")[0]
    assert "Published" in organiser.submit(shown).text
    assert "Nothing to change" in organiser.submit(shown).text
    assert sorted(ours(samples)) == ["kettle-race", "later"]


def test_at_a_terminal_publishing_asks_first(ada, samples, hgd, terminal):
    ada.share(publish="yes")
    assert "New: “Kettle Race”" in hgd("publish", "--party", typed="n\n").output
    assert ours(samples) == {}
    hgd("publish", "--party", typed="\n")
    assert list(ours(samples)) == ["kettle-race"]


def test_only_the_partys_own_computer_reaches_the_archive(app, ada, organiser, samples):
    ada.share(publish="yes")
    before, fields = files(samples), {"title": "Day", "date": "2024-05-11"}
    organiser.client.environ_base["REMOTE_ADDR"] = "203.0.113.7"
    paths = ("/event", "/hand-in", "/publish", "/zine", "/site.zip", "/backup.zip")
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.endswith(paths)]
    for rule in rules:
        path = rule.rule.removeprefix("/<code>/")
        for phone in (organiser, ada):
            reply = phone.post(path, **fields) if "POST" in rule.methods else phone.get(path)
            assert reply.status_code == 403, rule
    assert (len(rules), files(samples)) == (8, before)
    assert "on the computer that runs the party" in organiser.text("organiser/")


def test_the_organiser_stands_in_for_someone_with_no_phone_and_nobody_else(
    ada, organiser, samples, hgd
):
    organiser.post("organiser/people", name="Gran")
    game = organiser.share(path="write?for=Gran")
    organiser.post("organiser/person/entries?name=Gran", mode="play", game="Whist", note="Won")
    assert "Gran Not answered 1 1 not answered" in organiser.text("organiser/")
    page = organiser.page(f"room/{game}?for=Gran")
    organiser.submit(page.xpath("//form[contains(@action, 'publishing')]")[0], publish="yes")
    organiser.post("organiser/person/publishing?name=Gran", publish="hours")
    hgd("publish", "--party")
    meta = ours(samples)["kettle-race"].meta
    assert (meta.designers, meta.rights) == (("Gran",), "permission")
    assert "told the organiser in person" in meta.permission
    assert {(e.person, e.note) for e in load(samples).catalog.published} == {("Gran", "")}

    assert (
        organiser.post("organiser/person/publishing?name=Ada", publish="hours").status_code == 403
    )
    assert organiser.post("organiser/person/publishing?name=Ada", publish="no").status_code == 303
    assert (
        organiser.get("write?for=Ada").status_code == ada.get("write?for=Gran").status_code == 403
    )


def test_the_event_is_named_and_changed_and_reaches_games_published_before(
    ada, organiser, samples, hgd
):
    ada.share(publish="yes")
    hgd("publish", "--party")
    assert "Start: " in name_the_event(organiser, title="Spring", start="teatime").text
    name_the_event(organiser, title="Spring", start="10:00", place="The library")
    name_the_event(organiser, theme="Kettles")
    event = load(samples).events["spring"].meta
    assert (event.start.hour, event.place, event.theme) == (10, "The library", "Kettles")
    assert all("Kettles" in ada.text(path) for path in ("wall", "write"))
    hgd("publish", "--party")
    assert ours(samples)["kettle-race"].meta.event == "spring"


def test_one_save_takes_every_answer_on_the_page_and_an_old_tab_gives_no_yes(ada, samples, hgd):
    game, today = ada.share(publish="yes"), str(today_in(UTC))
    ada.answer("hours", today)
    hgd("publish", "--party")
    (form,) = ada.page("day").xpath(f"//form[.//*[@name='publish']][.//*[@name='{game}']]")
    ada.submit(form, publish="no", **{game: "no"})
    ada.submit(form, publish="hours", **{game: "yes"})
    hgd("publish", "--party")
    assert (load(samples).logs, "kettle-race" in load(samples).games) == ([], False)


def test_a_games_yes_and_no_keep_their_places(ada):
    game, orders = ada.share(), []
    for answer in ("yes", "no"):
        ada.post(f"room/{game}/publishing", publish=answer)
        orders.append(ada.page(f"room/{game}").xpath("//*[@id='mine']/..//button/@value"))
    assert orders == [["no", "yes"]] * 2


@pytest.mark.parametrize("download", ["site.zip", "zine"])
def test_nothing_is_downloaded_that_has_since_been_taken_back(ada, organiser, hgd, download):
    game = ada.share(publish="yes")
    hgd("publish", "--party")
    ada.post(f"room/{game}/publishing", publish="no")
    reply = organiser.get(f"organiser/{download}")
    assert (reply.status_code, "To be removed" in reply.text) == (409, True)


def test_the_zine_is_a_download(ada, organiser, hgd):
    name_the_event(organiser, title="Spring")
    ada.share(publish="yes")
    hgd("publish", "--party")
    pdf = PdfReader(io.BytesIO(organiser.get("organiser/zine?paper=letter&anyway=yes").data))
    assert "Run to the kettle." in "".join(page.extract_text() for page in pdf.pages)
