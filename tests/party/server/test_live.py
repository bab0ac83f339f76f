"""What a page learns from the pulse, and what is worked out only once."""

from bs4 import BeautifulSoup

from hgd.party.server.changes import topic_of
from hgd.party.server.live import shared
from partying import Client, new_app
from support import add_game

PEOPLE = {topic_of(name): name for name in ("Ada", "Bo", "Cy")}
TOPICS = ("games", "entries", "comments", *PEOPLE)


def moved_by(phone, action):
    def pulse():
        return phone.get("pulse", query_string={"on": TOPICS}).json["stamps"]

    before = pulse()
    action()
    stamps = zip(TOPICS, before, pulse(), strict=True)
    return {PEOPLE.get(topic, topic) for topic, old, new in stamps if old != new}


def test_a_save_moves_only_its_own_tables_and_people(app, ada, bo):
    cy, game = Client(app, "Cy"), "kettlerace1"
    assert moved_by(cy, ada.get) == set()
    assert moved_by(cy, ada.log) == {"entries", "Ada"}
    assert moved_by(cy, lambda: ada.log("go", with_="Bo")) == {"entries", "Ada", "Bo"}
    assert moved_by(cy, lambda: bo.share(id=game)) == {"games", "entries", "Bo"}
    commenting = moved_by(cy, lambda: cy.post(f"room/{game}/comments", comment="Close!"))
    assert commenting == {"comments", "Bo", "Cy"}


def test_the_keyboard_the_archive_and_a_restart_move_everything(app, ada, hgd, samples, tmp_path):
    def add_a_record():
        add_game(samples)
        ada.party.archive.refresh()

    def restart():
        ada.client.application = new_app(samples, tmp_path)

    for action in (lambda: hgd("log", "play", "go", "--as", "Host"), add_a_record, restart):
        assert len(moved_by(ada, action)) == len(TOPICS)


def test_a_shared_part_is_worked_out_once_for_each_change(app, ada):
    calls = []
    part = shared("games")(calls.append)
    for action in (ada.get, ada.log, ada.share, ada.get):
        action()
        with app.test_request_context():
            part("first")
            part("second")
    assert calls == ["first", "second"] * 2


def test_a_reply_for_everyone_is_never_stale_or_from_another_zone(ada, bo):
    def streams():
        return [bo.get(f"stream?zone={zone}").text for zone in ("UTC", "Asia/Kolkata")]

    assert not any("Kettle" in each for each in streams())
    game = ada.share()
    first = streams()
    assert (streams(), first[0] != first[1], "Kettle" in first[1]) == (first, True, True)
    ada.post(f"room/{game}/withdrawal")
    assert not any("Kettle" in each for each in streams())


def test_the_pulse_needs_the_join_code(ada):
    assert ada.client.get("/wrong/pulse?on=games").status_code == 404


def test_the_pulse_brings_a_changed_part_that_is_the_same_for_everyone(ada, bo):
    home = BeautifulSoup(bo.get("").text, "lxml")
    part = home.select_one("[data-live*=stream]")
    address = part["data-live"]
    query = {"on": part["data-on"], "at": address, "seen": part["data-stamp"]}

    def ready():
        return bo.get("pulse", query_string=query).json["ready"]

    assert ready() == {}
    ada.share("Tea")
    assert ready() == {address: None}
    assert "Tea" in (stream := ada.client.get(address).text)
    assert ready() == {address: stream}
    ada.share("Coffee")
    assert ready() == {address: None}
