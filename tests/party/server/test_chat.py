"""What the group's chat is told, and what happens when it does not listen."""

from datetime import UTC, datetime, time, timedelta

import pytest

from bench.crowd import Phone, running_party
from hgd.party.server import chat
from hgd.party.server.messages import inert
from hgd_tracker.clock import today_in
from partying import Client, new_app
from support import eventually, free_port


@pytest.fixture
def told(app, organiser, group):
    """Connects the chat. Calling it sends whatever is due, and gives all that was heard."""
    organiser.post("organiser/chat", address=group.address)

    def send():
        with app.test_request_context():
            for _ in range(4):
                chat.send_next()
        return group.heard

    return send


def test_a_game_is_told_once_however_it_is_resent_or_revised(ada, told):
    game = ada.share()
    ada.share(id=game)
    assert told() == [f"New game: “Kettle Race” by Ada\nhttp://127.0.0.1:8080{ada.base}room/{game}"]
    ada.share(rules="Walk.", id=game, version=1)
    assert len(told()) == 1


def test_only_games_whose_editor_said_so_and_that_are_still_shared_are_told(ada, organiser, group):
    assert "chat will be told" not in ada.text("write")
    earlier = ada.share("Earlier")
    organiser.post("organiser/chat", address=group.address)
    assert "chat will be told" in ada.text("write")
    ada.share("Earlier", "Revised.", id=earlier, version=1)
    ada.share("A title alone", "")
    ada.post(f"room/{ada.share('Withdrawn')}/withdrawal")
    with ada.client.application.test_request_context():
        assert all(chat.send_next() for _ in range(3))
    assert group.heard == []


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone <@1> <!here> #general", "＠everyone ＜＠1＞ ＜!here＞ ＃general"),
        ("*a* _b_ `c` ~d~ ||e|| [f](g)", "＊a＊ ＿b＿ ｀c｀ ～d～ ｜｜e｜｜ ［f］(g)"),
        ("https://evil.example :tada: /kick &lt;", "https：／／evil．example ：tada: ／kick ＆lt;"),
        ("Two\nlines", "Two lines"),
        ("Cat & Mouse 2.0: Either/Or!", "Cat & Mouse 2.0: Either/Or!"),
    ],
)
def test_what_people_type_cannot_ping_or_become_markup(typed, sent):
    assert inert(typed) == sent


def test_titles_and_names_are_both_made_inert(app, told):
    Client(app, "@here").share("@everyone")
    assert told()[0].startswith("New game: “＠everyone” by ＠here\n")


def test_a_chat_that_is_down_shows_on_the_organisers_page_and_misses_nothing(
    ada, organiser, group, told
):
    group.status = 503
    ada.share("First")
    ada.share("Second")
    assert told() == []
    assert "is down, or its address is wrong: 2 messages waiting" in organiser.text("organiser/")
    group.status = 200
    assert ["First" in each for each in told()] == [True, False]
    assert "is down" not in organiser.text("organiser/")
    assert "secret-hook" not in organiser.get("organiser/").text


def test_what_a_slow_chat_may_have_had_is_sent_again_only_when_the_organiser_says(
    ada, organiser, group, told, monkeypatch
):
    monkeypatch.setattr(chat, "PATIENCE", 0.3)
    group.is_awake.clear()
    ada.share()
    told()
    assert "has not answered 1 message" in organiser.text("organiser/")
    group.is_awake.set()
    assert len(told()) == 1
    organiser.post("organiser/chat", again="yes")
    assert len(told()) == 2


def test_the_summary_waits_until_the_day_has_ended_for_everyone(ada, bo, told, monkeypatch):
    day = today_in(UTC)
    bo.play(ada.share())
    bo.post("zone", zone="Pacific/Honolulu")
    for hours, count in ((6, 1), (16, 2), (40, 2)):
        then = datetime.combine(day, time(), UTC) + timedelta(days=1, hours=hours)
        monkeypatch.setattr("hgd.party.context.now_in", then.astimezone)
        assert len(told()) == count
    assert "1 game by 1 designer, and 1 play." in told()[1]


def test_a_wrong_address_is_refused_and_an_empty_one_stops_the_chat(ada, organiser, told):
    assert "not a chat&#39;s address" in organiser.post("organiser/chat", address="hello").text
    ada.share()
    organiser.post("organiser/chat", address="")
    ada.share("Another")
    assert told() == []


def test_a_party_killed_in_the_middle_of_a_message_tells_each_game_once(root, tmp_path, group):
    def titles():
        return [each.split()[3] for each in group.heard]

    port = str(free_port())
    group.is_awake.clear()
    with running_party("--port", port, "--notify", group.address) as party:
        phone = Phone(party.join, "Ada")
        phone.share("thefirstgame", "Run.")
        eventually(titles)
        phone.share("thesecondone", "Run.")
    group.is_awake.set()
    with running_party("--port", port):
        phone.share("thethirdgame", "Run.")
        eventually(lambda: len(titles()) >= 3)
    assert titles() == ["thefirstgame”", "thesecondone”", "thethirdgame”"]
    assert "not answered" in Client(new_app(root, tmp_path)).as_organiser().text("organiser/")
