"""Nothing is published without its owner's say, whatever happens to names."""

import random
from contextlib import nullcontext, suppress

import pytest

from hgd.archive.loading import load
from hgd.party.members.players import PlayerStore
from hgd.party.organiser import publishing
from hgd_schemas.errors import BadInput
from hgd_tracker.renaming import renames
from hgd_tracker.store import Store
from partying import DAY, Client, new_app, released_party
from support import write

AT = f"{DAY}T10:00Z"


def logs(root):
    return {path.stem: path.read_text() for path in root.glob("content/logs/*/*.yml")}


def agreed(app, name, choice="notes"):
    phone = Client(app, name)
    phone.log(at=AT, note=f"A note by {name}.")
    phone.answer(choice)
    return phone


def test_only_those_who_said_yes_are_published_and_only_once(app, samples, hgd):
    for name, choice in {"Ada": "notes", "Bo": "hours", "Cy": "no"}.items():
        agreed(app, name, choice).log(at=AT, with_="Secret")
    Client(app, "Dee").log(at=AT)
    assert "a day or a game: Dee." in hgd("publish", "--party").output
    written = logs(samples)
    assert {name: "A note" in text for name, text in written.items()} == {"ada": True, "bo": False}
    assert "Secret" not in written["ada"]
    assert "Nothing to change" in hgd("publish", "--party").output
    hgd("check")


def test_with_no_yes_it_names_the_database_that_it_read(samples, hgd, tmp_path):
    assert str(tmp_path / "hours.db") in hgd("publish", "--party", code=1).output


@pytest.mark.parametrize("choice", ["no", None])
def test_a_merge_does_not_stretch_a_yes_until_they_answer_again(app, samples, hgd, choice):
    jon, john = agreed(app, "Jon"), Client(app, "John")
    john.log(at=AT, note="A note by John.")
    if choice:
        john.answer(choice)
    before = jon.page(f"?day={DAY}").xpath("//form[contains(@action, 'publishing')]")[0]
    hgd("rename", "Jon", "John")
    assert jon.submit(before, publish="notes").status_code == 400
    hgd("publish", "--party", code=1)
    assert "Not marked for publishing" in john.text(f"?day={DAY}")
    jon.answer("notes")
    hgd("publish", "--party")
    assert "by John" in logs(samples)["john"]


def test_a_name_with_no_phone_is_not_covered_by_the_one_it_is_merged_with(app, samples, hgd):
    kit = agreed(app, "Kit")
    hgd("log", "play", "go", "--as", "Host", "--at", AT, "--note", "Private")
    hgd("rename", "Host", "Kit")
    hgd("publish", "--party", code=1)
    assert "answer again" in kit.text(f"?day={DAY}")


def test_an_entry_given_to_someone_else_is_still_its_senders_to_refuse(app, samples, hgd):
    agreed(app, "Ada")
    hgd("edit", agreed(app, "Bo", "no").log("Go", at=AT, note="Private"), "--as", "Ada")
    hgd("publish", "--party")
    assert "Go" not in logs(samples)["ada"]


def test_a_log_follows_a_respelling_and_goes_under_any_name(app, samples, hgd):
    mia = agreed(app, "Mia")
    hgd("publish", "--party")
    moved = "Mia's hours on 11 May 2024, which move to Mia Lind's hours"
    assert moved in hgd("rename", "Mia", "Mia Lind").output
    assert "Nothing to change" in hgd("publish", "--party").output
    assert list(logs(samples)) == ["mia-lind"]
    hgd("rename", "Mia Lind", "M")
    mia.answer("no")
    gone = "Removed: M's hours on 11 May 2024."
    assert gone in hgd("publish", "--party").output
    assert logs(samples) == {}


@pytest.mark.parametrize(("choice", "games"), [("no", []), ("notes", ["Go", "suwena"])])
def test_the_answer_covers_a_log_that_its_owner_sent_in(app, samples, hgd, choice, games):
    mia = agreed(app, "Mia")
    write(samples, f"content/logs/{DAY}/mia.yml", mia.get(f"log.yml?day={DAY}").text)
    mia.log("Go", at=AT)
    mia.answer(choice)
    hgd("publish", "--party")
    assert sorted(entry.game for entry in load(samples).catalog.published) == games


def test_a_no_takes_a_namesakes_log_only_if_they_are_the_same_person(app, samples, hgd):
    typed = "person: Mia\nentries: [{at: '15:00', mode: play, game: Tag}]\n"
    write(samples, f"content/logs/{DAY}/mia.yml", typed)
    agreed(app, "Mia", "no")
    assert "Held: Mia is in the archive already" in hgd("publish", "--party", code=1).output
    assert logs(samples) == {"mia": typed}
    hgd("publish", "--party", "--same-person")
    assert logs(samples) == {}


def test_a_withdrawn_log_that_git_brings_back_is_removed_again(app, samples, hgd):
    mia = agreed(app, "Mia")
    hgd("publish", "--party")
    text = logs(samples)["mia"]
    mia.answer("no")
    hgd("publish", "--party")
    write(samples, f"content/logs/{DAY}/mia.yml", text)
    hgd("publish", "--party")
    assert logs(samples) == {}


def test_every_day_of_a_player_can_be_reached(app):
    [link] = agreed(app, "Mia").page("day").xpath("//*[@id='days']/li")
    assert link.text_content() == "11 May 2024: Yes, with my notes"
    assert f"day={DAY}" in link[0].get("href")


class Room:
    """A party, beside what its players would say of it. Each game's title is its owner's number."""

    NAMES = ("Ann", "Bea", "Cal", "Dot", "Eve")
    DAYS = (DAY, "2024-05-12")

    def __init__(self, root, folder, chance):
        self.root, self.chance, self.app = root, chance, new_app(root, folder)
        self.store, self.keyboard = (
            self.app.extensions["party"].store,
            Store.open(folder / "hours.db"),
        )
        self.phones, self.said = [], {}
        text = "person: {}\nentries:\n- {{at: '09:00', mode: play, game: Own}}\n"
        files = {f"content/logs/{DAY}/{n.lower()}.yml": text.format(n) for n in ("Fay", "Gus")}
        self.own_files = {write(root, file, text): text for file, text in files.items()}

    def join(self):
        phone = Client(self.app)
        if phone.post("join", name=self.chance.choice(self.NAMES), sure="yes").status_code == 303:
            self.phones.append(phone)

    def log(self):
        number, day = self.chance.randrange(len(self.phones)), self.chance.choice(self.DAYS)
        self.phones[number].log(str(number), at=f"{day}T10:00Z", note="Private")

    def answer(self):
        """A phone speaks for its own player, and for those whose hours it shows as its own."""
        phone, day = self.chance.choice(self.phones), self.chance.choice(self.DAYS)
        choice = self.chance.choice(["no", "hours", "notes", "notes"])
        phone.answer(choice, day)
        for number in self._one_with(phone):
            self.said.setdefault((number, day), []).append((phone, choice))

    def rename(self):
        store = self.chance.choice([self.store, self.keyboard])
        store.rename(self.chance.choice(self.phones).name, self.chance.choice(self.NAMES))

    def undo(self):
        self.store.undo(by_party=self.chance.random() < 0.5)

    def take_back(self):
        if done := renames(self.store.db):
            self.store.take_back(self.chance.choice(done).id)

    def publish(self):
        publishing.apply(self.root, self.store)
        assert all(path.read_text() == text for path, text in self.own_files.items())
        published = [e for e in load(self.root).catalog.published if e.game != "Own"]
        for each in published:
            number = int(each.game)
            answers = self.said.get((number, str(each.day)), [])
            theirs = [said for by, said in answers if number in self._one_with(by)]
            assert theirs[-1:] in ([["notes"]] if each.note else [["notes"], ["hours"]])
        assert not publishing.plan(load(self.root), self.store).is_pending
        return len(published)

    def _one_with(self, phone):
        names = [self._name_of(each) for each in self.phones]
        return [number for number, name in enumerate(names) if name == self._name_of(phone)]

    def _name_of(self, phone):
        with phone.client.session_transaction() as session:
            return PlayerStore(self.store).holder_of(session["token"]).name


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_steps_publishes_what_was_not_agreed(root, tmp_path, seed):
    room = Room(root, tmp_path, random.Random(seed))
    steps = {room.join: 2, room.log: 6, room.answer: 6, room.rename: 2, room.undo: 2}
    steps |= {room.take_back: 1, room.publish: 3}
    room.join()
    for step in room.chance.choices([*steps], [*steps.values()], k=70):
        with suppress(BadInput) if step in (room.undo, room.take_back) else nullcontext():
            step()
    for number, phone in enumerate(room.phones):
        for day in room.DAYS:
            phone.answer("notes", day)
            room.said.setdefault((number, day), []).append((phone, "notes"))
    assert room.publish() == len(room.store.entries()) > 0


class TestAReleasedDatabase:
    """`make.py`, beside it, says what happened at that party."""

    @pytest.fixture
    def phones(self, root, tmp_path):
        return released_party("fa5ce62", root, tmp_path)

    def test_it_opens_whole_and_its_phones_stay_signed_in(self, phones, hgd):
        now_called = {"Jon": "John", "Mia": "Mia Lind", "O’Neil": "O'Neil"}
        assert [phone.name for phone in phones.values()] == [now_called.get(n, n) for n in phones]
        assert len(hgd.json("export")) == 13
        assert phones["Ada"].party.store.db.execute("PRAGMA foreign_key_check").fetchall() == []
        assert "Undid renaming Mia to Mia Lind" in hgd("undo").output

    def test_ambiguous_consents_are_no_and_what_they_published_is_removed(self, phones, root, hgd):
        hgd("publish", "--party")
        assert {name: "A note" in text for name, text in logs(root).items()} == {
            "ada": True,
            "bo": False,
        }
        for name in ("Jon", "John", "Kit", "O'Neil"):
            assert "answer again" in phones[name].text(f"?day={DAY}")
        phones["Kit"].answer("hours")
        hgd("publish", "--party")
        assert "Chess" in logs(root)["kit"]

    def test_its_shared_plays_are_one_play(self, phones, hgd):
        assert phones["Cy"].offers(DAY) == []
        go = next(
            row for row in hgd.json("export") if (row["person"], row["game"]) == ("Ada", "Go")
        )
        hgd("edit", go["id"], "--game", "Tag")
        assert "corrected your play to Tag" in phones["Bo"].offers(DAY)[0].text_content()
