import json
import random
import textwrap
from contextlib import suppress
from email.message import EmailMessage
from itertools import permutations

import pytest

from hand_ins import ID, at, day, game, hand_in, link, link_of, photo, picture, play
from hgd.archive.checks import load_checked
from hgd.archive.loading import load
from hgd.intake.planning import apply, plan
from hgd.intake.sources.files import changes_in, parcels_in
from hgd.intake.sources.forms import forms_of
from hgd_schemas.errors import BadInput
from support import HOSTILE, add_game, files_in, write

ASKED = ("--permission", "Ada asked.")
SHOWN = "![A map](photo-1.jpg)"
DESIGN = play("d", "09:40", mode="design", game="Kettle Race", game_id=ID)
COMMENT = {"id": "c" * 16, "game_id": ID, "game": "Kettle Race", "author": "Bo", "at": at("11:00")}


def only_game(root):
    (record,) = load_checked(root).games.values()
    return record


def ids_in(root):
    return {entry.id: entry.person for entry in load_checked(root).catalog.published}


def test_a_revised_game_arrives_whole_and_scores_once(root, hgd, submit):
    sent = game("Run.", f"Walk. {SHOWN}", players="2+", pictures=[picture()], summary=HOSTILE[:-2])
    text = hand_in(games=[sent], days=[day(DESIGN, play("p", game="Old name", game_id=ID))])
    submit(text)
    record = only_game(root)
    assert (record.body, record.meta.summary) == (f"Walk. {SHOWN}", HOSTILE[:-2])
    assert (record.meta.rights, record.meta.event, record.meta.number) == ("designer", "2012", 1)
    assert record.attachments.keys() == {"1.md", "photo-1.jpg"}
    scores = {"name": "Ada", "designer": 1, "player": 0.5, "posts": 1}
    assert hgd.json("scores")["people"] == [scores]
    before = files_in(root)
    assert "Nothing to change" in submit(text)
    assert files_in(root) == before


def test_a_later_version_is_a_revision_under_any_title(root, submit):
    submit(hand_in(games=[game()]))
    said = submit(hand_in(games=[game("Run.", "Walk.", title="Tea")]))
    assert "Changed: “Kettle Race” by Ada: it is now version 2." in said
    assert "a later one is here" in submit(hand_in("19:00", games=[game()]))
    record = only_game(root)
    assert (record.meta.title, record.body) == ("Tea", "Walk.")
    assert record.attachments["1.md"].read_text() == "Run.\n"


def test_two_games_may_share_a_title(root, submit):
    submit(hand_in(games=[game(), game("Hop.", id="f" * 16, at=at("10:40"))]))
    games = load_checked(root).games.values()
    assert {(each.meta.number, each.body) for each in games} == {(1, "Run."), (2, "Hop.")}


def test_a_new_co_designer_who_has_that_number_gets_the_next(root, submit):
    add_game(root, "bos", designers="Bo", event=2012, number=1)
    submit(
        hand_in(games=[game()]), hand_in("19:00", games=[game("Run.", "Hop.", by=["Ada", "Bo"])])
    )
    assert load_checked(root).games["kettle-race"].meta.number == 2


def test_a_maintainers_correction_is_not_undone_by_the_same_hand_in(root, submit):
    submit(hand_in(games=[game("Rnu.")]))
    path = root / "content/games/kettle-race.md"
    path.write_text(path.read_text().replace("Rnu", "Run"))
    submit(hand_in("19:00", games=[game("Rnu.")]))
    assert only_game(root).body == "Run."


def test_a_link_needs_permission_and_a_hand_in_adds_what_it_lacked(root, submit):
    shared = link(games=[game(f"Walk. {SHOWN}", first=2)])
    assert "not a Yes" in submit(shared, code=1)
    assert load(root).games == {}
    assert "pictures did not come" in submit(f"Hi! {shared}.", options=ASKED)
    assert (only_game(root).meta.rights, only_game(root).body) == (
        "permission",
        "Walk. (Picture: A map)",
    )
    submit(hand_in(games=[game("Run.", f"Walk. {SHOWN}", pictures=[picture()])]))
    record = only_game(root)
    assert [each.version for each in record.meta.revisions] == ["1", "2"]
    assert (record.body, {*record.attachments}) == (f"Walk. {SHOWN}", {"1.md", "photo-1.jpg"})


def test_a_photo_that_a_revision_removes_leaves_the_archive_but_a_link_removes_none(root, submit):
    submit(hand_in(games=[game(SHOWN, pictures=[picture()])]))
    submit(link(games=[game(f"See: {SHOWN}", first=2)]), options=ASKED)
    assert only_game(root).body == f"See: {SHOWN}"
    submit(hand_in(games=[game(SHOWN, f"See: {SHOWN}", "No map.")]))
    assert only_game(root).attachments.keys() == {"1.md", "2.md"}


def test_a_comment_is_published_only_while_its_author_says_yes(root, submit):
    for hour, publish in enumerate((False, True, True, False), 12):
        comment = COMMENT | {"text": "Ouch.", "publish": publish}
        submit(hand_in(f"{hour}:00", games=[game()], comments=[comment]))
        assert [each.text for each in only_game(root).meta.comments] == ["Ouch."] * publish


def test_a_report_finds_its_games_and_a_game_can_be_taken_back(root, submit):
    report = game("We ran.", "We walked.", id="a" * 16, title="Report", kind="report")
    assert "about “Chess”" in submit(hand_in(posts=[report | {"games": [ID, "Chess"]}]))
    submit(hand_in(games=[game()]))
    submit(hand_in(posts=[report | {"versions": report["versions"][:1]}]))
    post = load_checked(root).posts["report"]
    assert (post.body, post.meta.games) == ("We walked.", ("kettle-race",))
    assert "Removed: “Kettle Race” by Ada." in submit(hand_in(removed=[ID]))
    assert load_checked(root).games == {}


def test_two_devices_hours_add_up_and_so_does_a_plain_log(root, submit):
    submit(hand_in(days=[day(*(play(f"a{n}", f"1{n}:00") for n in range(8)))]))
    assert "9 entries, without notes. It had 8." in submit(hand_in("17:00", days=[day(play("b"))]))
    submit(f"person: ada\nday: 2012-02-01\nentries: {json.dumps([play('c')])}", options=ASKED)
    assert (len(ids_in(root)), len(load(root).logs), load(root).games) == (10, 1, {})


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_hand_ins_taken_in_any_order_leave_the_latest_hours(root, submit, order):
    sent = [
        hand_in("12:00", days=[day(play("a", note="First"), play("b"), play("c"))]),
        hand_in("13:00", days=[day(play("a", note="Second"), removed=["b", "c"])]),
        hand_in("14:00", days=[day(play("a", note="Third"), play("c"), removed=["b"])]),
    ]
    for position in order:
        submit(sent[position])
    notes = {entry.id: entry.note for entry in load_checked(root).catalog.published}
    assert notes == {"a": "Third", "c": ""}


def test_hours_follow_a_respelled_name_and_are_never_anothers_to_hand_in(root, submit):
    submit(hand_in("12:00", days=[day(play("a"))]))
    days = [day(play("a"), person="Ada Lind"), day(play("b"), person="Bo")]
    respelled = hand_in(person="Ada Lind", days=days)
    assert "Held: Ada Lind changes Ada's hours" in submit(respelled, code=1)
    assert "Bo's hours are left out" in submit(respelled, options=["--same-person"])
    assert ids_in(root) == {"a": "Ada Lind"}


def test_hours_wait_for_a_broken_log_that_may_hold_them(root, submit):
    write(root, "content/logs/2012-02-01/ada.yml", "person: [")
    said = submit(hand_in(days=[day(play("a"))]), code=1)
    assert "Mend content/logs/2012-02-01/ada.yml first" in said
    assert load(root).logs == []


def test_a_faulty_file_or_game_keeps_no_other_out(root, submit):
    untouched = game("TYPE THE RULES HERE", id="e" * 16, title="Blank")
    said = submit(hand_in()[:-9], hand_in(games=[untouched, game()]), code=1)
    assert "sent-0.txt: This hand-in is cut off" in said
    assert "“Blank” by Ada is left out. `TYPE THE RULES HERE` is the template's" in said
    assert only_game(root).meta.id == ID


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (hand_in(games=[game()], hourly_game_day="backup"), "This is a backup"),
        (hand_in(games=[game()], consent=False), "no Yes"),
        (hand_in(games=[game()], format=2), "newer version"),
        (hand_in(games=[game()])[:-40], "cut off"),
        (hand_in(days=[day()] * 501), "over the limit of 500 days."),
        (hand_in(games=[game(pictures=[picture("../up.jpg")])]), "games 1 pictures 1 name"),
        (hand_in(games=[game("x" * 100_001)]), "limit of 100,000 characters in its text"),
        ("\r\n", "is empty"),
        (link(games=[game()])[:-20], "link is cut off"),
        (link(games=[game()]).replace("#1.", "#3."), "newer version"),
        (link_of(b" " * 50_000_000), "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_published_is_refused_even_with_permission(root, submit, text, why):
    assert why in submit(text, options=ASKED, code=1)
    assert load(root).games == {}


def letter(text, **attachment):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ada <ada@mail.example>", "Tea"
    message["Date"] = "Wed, 01 Feb 2012 23:30:00 -0000"
    message.set_content(text)
    if attachment:
        message.add_attachment(attachment.pop("data"), **attachment)
    return message.as_bytes()


@pytest.mark.parametrize(
    ("saved", "options"),
    [
        (hand_in(games=[game("Thé.")]).replace("\n", "\r\n").encode("utf-16"), ()),
        (f"Here you are:\n```json\n{hand_in(games=[game('Thé.')])}\n```\nAda", ()),
        (letter("Here!", data=hand_in(games=[game("Thé.")]), filename="hand-in.txt"), ()),
        (letter(f"Here:\n<{link(games=[game('Thé.')])}>\nThanks"), ASKED),
        (textwrap.fill(link(games=[game("Thé.")]), 70, subsequent_indent="> ") + "\nAda", ASKED),
    ],
    ids=["Notepad", "pasted", "attached", "linked", "wrapped"],
)
def test_it_is_found_however_it_travelled(root, submit, saved, options):
    submit(saved, options=options)
    assert only_game(root).body == "Thé."


def test_an_email_saved_without_its_date_still_names_its_sender(root, submit):
    submit("From: Ada <ada@mail.example>\nSubject: Tea\n\nSip.", options=ASKED)
    assert (only_game(root).meta.designers, only_game(root).body) == (("Ada",), "Sip.")


def test_a_picture_in_an_email_is_on_the_games_page(root, submit):
    attached = {"maintype": "image", "subtype": "png", "filename": "My board.PNG"}
    submit(letter("Sip.", data=photo(kind="png"), **attached), options=ASKED)
    assert [*only_game(root).attachments] == ["picture-1.png"]


def test_a_copied_record_may_not_keep_its_id(root, hgd):
    add_game(root, id=ID)
    add_game(root, "copy", title="Copy", id=ID)
    assert "has this id too" in hgd("check", code=1).output


def test_damage_gives_a_message_or_a_sound_archive_and_never_a_traceback(root):
    chance, forms = random.Random(1), forms_of(root)
    odd = [
        None,
        "",
        "\0",
        "\ud800",
        "-",
        -1,
        10**30,
        [],
        {},
        [[]],
        True,
        "0001-01-01T00:00Z",
        HOSTILE,
    ]

    def damaged(value):
        if not isinstance(value, list | dict) or not value or chance.random() < 0.1:
            return chance.choice(odd)
        key = chance.choice([*value] if isinstance(value, dict) else range(len(value)))
        value[key] = damaged(value[key])
        return value

    taken = 0
    for n in range(300):
        sent = game("Run.", SHOWN, id=f"{n % 40:016}", players="2", pictures=[picture()])
        comment = COMMENT | {"game_id": sent["id"], "text": "Hi", "publish": True}
        whole = hand_in(games=[sent], comments=[comment], days=[day(DESIGN, removed=["x"])])
        text = json.dumps(damaged(json.loads(whole)))
        text = link_of(text.encode()) if n % 2 else text
        cut = chance.randrange(len(text))
        text = text[:cut] + text[cut + 1 :] if n % 5 == 0 else text
        with suppress(BadInput):
            parcels = parcels_in(text.encode(), forms, "Ada asked.")
            apply(root, lambda archive, sent=parcels: plan(archive, changes_in(sent, archive)))
            taken += 1
    assert taken > 50
    assert load_checked(root).games
