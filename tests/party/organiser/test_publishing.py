"""The party as one route into the archive among others, and the organiser's pages for that."""

import io
from datetime import UTC, datetime, timedelta

import pytest
from lxml import html

import hand_ins
from hgd.archive.checks import load_checked
from partying import DAY, Client
from support import add_game, files_in, write

AT = f"{DAY}T10:00Z"


def in_a_minute():
    return (datetime.now(UTC) + timedelta(minutes=1)).isoformat()


def form_with(reply, button):
    [form] = html.fromstring(reply.text).xpath(f"//form[.//button[.='{button}']]")
    return form


def press(organiser, reply, button, **typed):
    form = form_with(reply, button)
    fields = dict(form.form_values()) | typed
    fields |= {each.get("name"): "" for each in form.xpath(".//button[@name]")}
    if form.method == "GET":
        return organiser.get(form.action, query_string=fields)
    return organiser.post(form.action, **fields)


def upload(organiser, *texts, **fields):
    files = [(io.BytesIO(text.encode()), f"{n}.txt") for n, text in enumerate(texts)]
    return organiser.post("organiser/hand-in", files=files, **fields)


def ours(root):
    games = load_checked(root).games.items()
    return {slug: each.meta.designers for slug, each in games if each.meta.id}


def test_hand_ins_are_shown_before_they_go_in_whatever_their_order(organiser, samples, ada):
    kept = hand_ins.game(id="b" * 16, title="Kept", by=["Zed"])
    older = hand_ins.hand_in("12:00", person="Zed", games=[hand_ins.game(by=["Zed"]), kept])
    newer = hand_ins.hand_in("13:00", person="Zed", removed=[hand_ins.ID])
    shown = upload(organiser, newer, older, "Hello")
    assert ("“Kept” by Zed" in shown.text, "Kettle" in shown.text) == (True, False)
    assert ("2.txt: This is not a hand-in" in shown.text, ours(samples)) == (True, {})
    assert "Published" in press(organiser, shown, "Publish").text
    assert "Nothing to change" in press(organiser, shown, "Publish").text
    assert ours(samples) == {"kept": ("Zed",)}
    assert "Zed" in organiser.text("organiser/")
    assert "Nothing to change" in organiser.text("organiser/publish")


def test_a_link_needs_permission_and_is_kept_in_the_form(organiser, samples):
    link = hand_ins.link(games=[hand_ins.game()])
    refused = upload(organiser, links=link).text
    assert ("say who and when" in refused, link in refused, "--" in refused) == (True, True, False)
    press(organiser, upload(organiser, links=link, permission="Ada, today"), "Publish")
    assert list(ours(samples)) == ["kettle-race"]


@pytest.mark.parametrize(
    ("button", "name"), [("The same person", "Ada"), ("Someone else", "Ada B")]
)
def test_a_namesake_is_asked_about_once_with_two_buttons(ada, organiser, samples, button, name):
    add_game(samples, "old", designers="Ada")
    ada.share(publish="yes")
    asked = organiser.get("organiser/publish")
    [field] = form_with(asked, "Someone else").xpath(".//input[@required]/@name")
    answered = press(organiser, asked, button, **{field: "Ada B"})
    assert ours(samples) == {}
    press(organiser, answered, "Publish")
    ada.share("Tea", publish="yes")
    press(organiser, organiser.get("organiser/publish"), "Publish")
    assert ours(samples) == {"kettle-race": (name,), "tea": (name,)}


def test_a_download_says_that_it_would_lack_what_is_held(ada, organiser, samples):
    add_game(samples, "old", designers="Ada")
    ada.share(publish="yes")
    stopped = organiser.get("organiser/zine")
    assert (stopped.status_code, "Is it the same person?" in stopped.text) == (409, True)
    [anyway] = html.fromstring(stopped.text).xpath("//a[.='Download without it']/@href")
    assert organiser.get(anyway).status_code != 409


def test_what_was_deleted_by_hand_returns_only_when_asked_for(ada, organiser, samples, hgd):
    ada.share(publish="yes")
    hgd("publish", "--party")
    (samples / "content/games/kettle-race.md").unlink()
    hgd("publish", "--party")
    assert ours(samples) == {}
    shown = press(organiser, organiser.get("organiser/publish"), "Bring these back")
    press(organiser, shown, "Publish")
    assert list(ours(samples)) == ["kettle-race"]


def test_hours_never_give_away_the_title_of_a_game_with_no_yes(ada, bo, samples, hgd):
    bo.play(ada.share("Top Secret"), game="Top Secret")
    for phone in (ada, bo):
        [day] = {str(entry.day) for entry in ada.party.store.entries()}
        phone.answer("notes", day)
    hgd("publish", "--party")
    assert len(load_checked(samples).catalog.published) == 2
    assert "Top Secret" not in str(files_in(samples))


def test_a_no_outlasts_older_hand_ins_and_gives_way_to_a_later_one(app, samples, hgd):
    def sent(made, *ids):
        hours = [{"id": id_, "at": AT, "mode": "play", "game": id_} for id_ in ids]
        text = hand_ins.hand_in(
            person="Mia", days=[{"person": "Mia", "day": DAY, "entries": hours}]
        )
        hgd("submission", write(samples, "sent.txt", text.replace(hand_ins.at("18:00"), made)))
        return [entry.id for entry in load_checked(samples).catalog.published]

    assert sent(f"{DAY}T18:00Z", "a") == ["a"]
    mia = Client(app, "Mia")
    mia.log(at=AT)
    mia.answer("no")
    hgd("publish", "--party", "--same-person")
    assert sent(f"{DAY}T18:00Z", "a", "b") == []
    assert sent(in_a_minute(), "a") == ["a"]
    hgd("publish", "--party", code=1)
    assert len(load_checked(samples).logs) == 1


def test_the_party_does_not_bring_back_what_was_taken_back_from_home(ada, samples, hgd):
    game = ada.share(publish="yes")
    hgd("publish", "--party")
    later = hand_ins.hand_in(removed=[game]).replace(hand_ins.at("18:00"), in_a_minute())
    hgd("submission", write(samples, "sent.txt", later))
    hgd("publish", "--party")
    assert ours(samples) == {}


def test_what_came_in_a_file_is_as_old_as_that_file_until_it_is_edited(organiser, samples, hgd):
    def notes():
        hgd("publish", "--party")
        return [entry.note for entry in load_checked(samples).catalog.published]

    def sent(made, note):
        hours = hand_ins.day(hand_ins.play("a" * 16, note=note), person="Zed")
        return hand_ins.hand_in(made, person="Zed", days=[hours])

    press(organiser, upload(organiser, sent("12:00", "First")), "Publish")
    hgd("submission", write(samples, "sent.txt", sent("13:00", "Second")))
    assert notes() == ["Second"]
    hgd("edit", "a" * 16, "--note", "Third")
    assert notes() == ["Third"]
