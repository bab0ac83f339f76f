"""However sends and corrections go, each person ends with one entry for each play."""

import random
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime

import pytest

from partying import DAY, Client, new_app


@dataclass
class Play:
    table: list[str]
    game: str
    at: str


def number_of(entry):
    """A play's number begins its title, however it is corrected."""
    return int(entry.game.split()[0])


class Table:
    """Three phones on a bad network, beside what was really played."""

    def __init__(self, app, chance):
        self.phones = {name: Client(app, name) for name in ("Ada", "Bo", "Cy")}
        self.store, self.chance = app.extensions["party"].store, chance
        self.plays, self.deleted, self.delayed, self.shown = [], set(), [], []

    def log(self, name):
        """Each early try is lost, or arrives once or twice, or arrives after the last."""
        others = self.chance.sample(sorted({*self.phones} - {name}), self.chance.randrange(3))
        form = {"mode": "play", "nonce": f"n{len(self.plays)}", "with": others}
        for attempt in range(self.chance.randrange(3)):
            early = form | self._facts(len(self.plays)) | {"attempt": attempt}
            for _ in range(self.chance.randrange(3)):
                self.phones[name].post("entries", **early)
            self.delayed.append((name, early))
        facts = self._facts(len(self.plays))
        self.phones[name].post("entries", **form, **facts, attempt=9)
        self.delayed.append((name, form | facts | {"attempt": 9}))
        self.plays.append(Play([name, *others], **facts))

    def correct(self, name):
        for own in self._one_of(name):
            play, facts = self.plays[number_of(own)], self._facts(number_of(own))
            if facts != {"game": own.game, "at": own.at.isoformat()}:
                play.game, play.at = facts.values()
            company = list(own.companions)
            self.phones[name].post(f"entries/{own.id}", mode="play", with_=company, **facts)

    def delete(self, name):
        for own in self._one_of(name):
            self.phones[name].post(f"entries/{own.id}/delete")
            self.deleted.add((name, number_of(own)))

    def look(self, name):
        self.shown += [(name, offer) for offer in self.phones[name].offers(DAY)]

    def tap(self, _):
        for name, offer in self.chance.sample(self.shown, min(len(self.shown), 2)):
            self.phones[name].submit(offer)

    def arrive_late(self, _):
        for name, form in self.chance.sample(self.delayed, min(len(self.delayed), 1)):
            self.phones[name].post("entries", **form)

    def _facts(self, number):
        hour = self.chance.randrange(10, 14)
        return {"game": f"{number} {self.chance.choice('abc')}", "at": f"{DAY}T{hour}:00:00+00:00"}

    def _one_of(self, name):
        entries = sorted(self.store.entries_of(name, date.fromisoformat(DAY)), key=number_of)
        return self.chance.sample(entries, min(len(entries), 1))


@pytest.mark.parametrize("seed", range(8))
def test_each_person_ends_with_one_entry_for_each_play(root, tmp_path, seed):
    room = Table(new_app(root, tmp_path), chance := random.Random(seed))
    steps = {room.log: 3, room.correct: 3, room.delete: 1, room.look: 3, room.tap: 3}
    steps[room.arrive_late] = 2
    for step in chance.choices([*steps], [*steps.values()], k=45):
        step(chance.choice([*room.phones]))
    for phone in [*room.phones.values()] * 2:
        for offer in phone.offers(DAY):
            phone.submit(offer)

    assert not any(phone.offers(DAY) for phone in room.phones.values())
    logged = Counter((own.person, number_of(own)) for own in room.store.entries())
    whole = set(range(len(room.plays))) - {number for _, number in room.deleted}
    alive = whole | {number for _, number in logged}
    seats = {(name, number) for number in alive for name in room.plays[number].table}
    assert logged == Counter(seats - room.deleted) != Counter()
    for own in (each for each in room.store.entries() if number_of(each) in whole):
        play = room.plays[number_of(own)]
        assert (own.game, own.at) == (play.game, datetime.fromisoformat(play.at))
