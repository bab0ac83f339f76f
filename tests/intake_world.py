"""People who use every route at once, beside a plain account of what they have agreed to.

Every title, rule, note and comment is one word that is used nowhere else, such as `Z17q`.
"""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

from hand_ins import hand_in
from partying import Client, new_app
from support import add_event, write

DAY = "2012-02-01"
AT = f"{DAY}T10:00:00+00:00"


@dataclass(eq=False)
class Person:
    name: str  # in the archive
    typed: str  # on their phone
    key: str | None = None
    named_at: str = ""
    devices: list = field(default_factory=lambda: [{}, {}])  # each holds items, by id


@dataclass
class Agreed:
    """The last word on an item that has reached the archive."""

    owner: Person
    when: tuple
    words: set  # none, once it is taken back
    kind: str
    title: str = ""
    is_down: bool = False
    game_id: str = ""  # a comment's


@dataclass
class File:
    person: Person
    typed: str
    made: str
    items: dict
    path: object


class World:
    def __init__(self, root, folder, chance, hgd):
        self.root, self.folder, self.chance, self.hgd = root, folder, chance, hgd
        add_event(root)
        self.ada, self.sam = Person("Ada", "Ada", "a" * 32), Person("Sam", "Sam", "b" * 32)
        self.other_sam = Person("Sam B", "Sam", "c" * 32)
        self.people = [self.ada, self.sam, self.other_sam, Person("Bo", "Bo")]
        self.numbers, self.agreed, self.files, self.taken, self.mails = count(1), {}, [], [], []
        self.app, self.party, self.tracked = new_app(root, folder), {}, {}
        self.guest, self.phone = Person("Pat", "Pat"), Client(self.app, "Pat")
        self.tia, self.writer, self.answer = Person("Tia", "Tia"), Person("Wyn", "Wyn"), None
        for person in self.people:  # a game that has earlier versions to leave out
            game = {"kind": "game", "title": self._word(), "texts": [self._word(), self._word()]}
            person.devices[0][self._id()] = game | {"changed": self._now()}
            person.devices[1] = deepcopy(person.devices[0])
        self.hand_in(self.sam, at_once=True)

    # On a phone

    def write(self):
        self._put(self._id(), kind="game", title=self._word(), texts=[self._word()])

    def log(self):
        games = [(id_, it["title"]) for p in self.people for id_, it in self._items(p, "game")]
        game_id, title = self.chance.choice(games or [(None, "Chess")])
        self._put(self._id(), kind="entry", note=self._word(), game=title, game_id=game_id)

    def comment(self):
        if ids := [id_ for person in self.people for id_, _ in self._items(person, "game")]:
            self._put(self._id(), kind="comment", text=self._word(), on=self.chance.choice(ids))

    def change(self):
        """Revise, retitle, take back or bring back."""
        device = self._device()
        if not device:
            return
        item = device[self.chance.choice(sorted(device))]
        item["changed"] = self._now()
        if item.get("gone") or self.chance.random() < 0.5:
            item["gone"] = not item.get("gone")
        elif item["kind"] == "game":
            item["texts"].append(self._word())
            item["title"] = self.chance.choice([item["title"], self._word()])
        else:
            item["note" if item["kind"] == "entry" else "text"] = self._word()

    def copy_to_other_device(self):
        devices = self.chance.choice(self.people).devices
        devices.reverse()
        devices[1] = deepcopy(devices[0])

    def change_name(self):
        self.ada.typed = f"Ada {next(self.numbers)}"

    def hand_in(self, person=None, at_once=False):
        person = person or self.chance.choice(self.people)
        device = deepcopy(self.chance.choice(person.devices))
        items = {id_: item for id_, item in device.items() if self.chance.random() < 0.8}
        items[self._id()] = {"kind": "entry", "changed": self._now(), "note": "", "game": "Go"}
        for item in items.values():
            if item["kind"] == "game":
                item["first"] = self.chance.choice([0, len(item["texts"]) - 1])
            elif item["kind"] == "entry" and self.chance.random() < 0.3:
                item["note"] = ""
        made = self._now()
        path = write(self.folder, f"{len(self.files)}.txt", _text(person, made, items))
        self.files.append(file := File(person, person.typed, made, items, path))
        if at_once or self.chance.random() < 0.7:
            self.take_in(file)

    # At the archive

    def take_in(self, file=None):
        file = file or self.chance.choice(self.files)
        person, is_new = file.person, all(each.person != file.person for each in self.taken)
        if person is self.other_sam and is_new:
            assert "Held" in self.hgd("submission", file.path, code=1).output
        self.hgd(
            "submission", file.path, *["--as", person.name] * (person is self.other_sam and is_new)
        )
        self.taken.append(file)
        if person is self.ada and file.made > person.named_at:
            person.name, person.named_at = file.typed, file.made
        for id_, item in file.items.items():
            said = Agreed(person, (item["changed"], file.made), _words(item), item["kind"])
            said.title, said.game_id = item.get("title", ""), item.get("on", "")
            self._agree(id_, said)

    def take_anothers_work(self):
        if ids := [id_ for id_ in self.agreed if self.is_published(id_)]:
            id_, made = self.chance.choice(ids), str(datetime.now(UTC) + timedelta(1))
            hours = {"person": "Eve", "day": DAY, "removed": [id_]}
            parts = {"game": {"removed": [id_]}, "entry": {"days": [hours]}}
            if theft := parts.get(self.agreed[id_].kind):
                text = json.dumps(json.loads(hand_in(person="Eve", **theft)) | {"made": made})
                self.hgd("submission", write(self.folder, "eve.txt", text), code=1)

    def take_down(self, archive):
        if not (games := sorted(archive.games.items())):
            return
        slug, game = self.chance.choice(games)
        if self.chance.random() < 0.5:
            self.hgd("remove", slug)
        else:
            for path in (*game.attachments.values(), self.root / game.document.file):
                path.unlink()
            self.hgd("check", "--fix")
        [id_] = [id_ for id_, it in self.agreed.items() if it.title == game.meta.title]
        self.agreed[id_].is_down = True

    def rename(self):
        person, new = self.chance.choice([self.guest, self.tia, self.writer]), self._id()
        if any(it.owner is person and self.is_published(id_) for id_, it in self.agreed.items()):
            self.hgd("rename", person.name, new)
            person.name = new

    def email(self):
        if not self.mails or self.chance.random() < 0.5:
            title, rules = self._word(), self._word()
            fields = f"Title: {title}\nDesigner: {self.writer.name}"
            text = f"Hi Mia,\n\n{fields}\n\n{rules}\n\nBest,\n{self._word()}"
            self.mails.append(write(self.folder, f"{title}.txt", text))
            self.agreed[title] = Agreed(self.writer, (), {title, rules}, "mail", title)
        for file in {self.mails[-1], self.chance.choice(self.mails)}:
            self.hgd("submission", file, "--permission", "They asked.")

    def publish_own_hours(self):
        note, has_notes = self._word(), self.chance.random() < 0.5
        self.hgd("log", "play", "Go", "--as", self.tia.name, "--at", AT, "--note", note)
        rows = [row for row in self.hgd.json("export") if row["person"] == self.tia.name]
        if len(rows) > 1 and self.chance.random() < 0.5:
            self.hgd("delete", (gone := rows.pop(self.chance.randrange(len(rows))))["id"])
            self.agreed.pop(gone["id"], None)
        self.hgd("publish", "--as", self.tia.name, "--event", DAY, *["--notes"] * has_notes)
        for row in rows:
            self.agreed[row["id"]] = Agreed(self.tia, (), {row["note"] * has_notes}, "entry")

    # At the party

    def share_at_party(self):
        title, rules, note = self._word(), self._word(), self._word()
        id_ = self.phone.share(title, rules)
        self.party[id_] = {"title": title, "words": {title, rules}, "yes": False}
        self.tracked[self.phone.log(title, game_id=id_, at=AT, note=note)] = note

    def answer_at_party(self):
        self.answer = self.chance.choice(["no", "hours", "notes"])
        self.phone.answer(self.answer, DAY)
        for id_, game in self.party.items():
            game["yes"] = self.chance.random() < 0.6
            self.phone.post(f"room/{id_}/publishing", publish="yes" if game["yes"] else "no")

    def publish_party(self, publish):
        publish()
        for id_, game in self.party.items():
            words = game["words"] if game["yes"] else set()
            self._agree(id_, Agreed(self.guest, (self._now(),), words, "game", game["title"]))
        for id_, note in self.tracked.items():
            words = {"hours": {""}, "notes": {note}}.get(self.answer, set())
            self.agreed[id_] = Agreed(self.guest, (), words, "entry")

    def is_published(self, id_):
        if not (said := self.agreed.get(id_)) or not said.words or said.is_down:
            return False
        return not said.game_id or self.is_published(said.game_id)

    def _agree(self, id_, said):
        earlier = self.agreed.get(id_)
        if not earlier or said.when >= earlier.when:
            said.is_down = bool(earlier and earlier.is_down)
            self.agreed[id_] = said

    def _put(self, id_, **item):
        self._device()[id_] = item | {"changed": self._now()}

    def _device(self):
        return self.chance.choice(self.chance.choice(self.people).devices)

    def _items(self, person, kind):
        return [(id_, item) for id_, item in person.devices[0].items() if item["kind"] == kind]

    def _id(self):
        return f"i{next(self.numbers):015}"

    def _word(self):
        return f"Z{next(self.numbers)}q"

    def _now(self):
        return (
            datetime(2012, 2, 2, tzinfo=UTC) + timedelta(minutes=next(self.numbers))
        ).isoformat()


def _words(item):
    if item.get("gone"):
        return set()
    if item["kind"] == "game":
        return {item["title"], *item["texts"][item["first"] :]}
    return {item["note" if item["kind"] == "entry" else "text"]}


def _text(person, made, items):
    name, games, comments, entries = person.typed, [], [], []
    gone = {id_: item for id_, item in items.items() if item.get("gone")}
    for id_, item in items.items():
        usual = {"id": id_, "changed": item["changed"], "at": AT}
        if item["kind"] == "comment":
            about = {
                "game_id": item["on"],
                "game": "Its game",
                "author": name,
                "text": item["text"],
            }
            comments.append(usual | about | {"publish": id_ not in gone})
        elif item["kind"] == "game" and id_ not in gone:
            versions = [{"number": n, "at": AT, "text": t} for n, t in enumerate(item["texts"], 1)]
            about = {"title": item["title"], "by": [name], "day": DAY}
            games.append(usual | about | {"versions": versions[item["first"] :]})
        elif id_ not in gone:
            about = {key: item[key] for key in ("game", "game_id", "note") if item.get(key)}
            entries.append(usual | about | {"mode": "play"})
    removed = {kind: [i for i in gone if gone[i]["kind"] == kind] for kind in ("game", "entry")}
    parts = {
        "games": games,
        "comments": comments,
        "days": [{"person": name, "day": DAY, "entries": entries, "removed": removed["entry"]}],
        "removed": removed["game"],
        "removed_at": {id_: item["changed"] for id_, item in gone.items()},
    }
    return json.dumps(json.loads(hand_in(person=name, key=person.key, **parts)) | {"made": made})
