"""One person's random edits on three devices and at a party, merged in any order."""

import itertools
import json
import random
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from hgd.party.room.games import GameStore
from hgd_tracker.entries import day_of
from partying import Client, new_app

DAY = str(day_of(datetime.now(UTC)) - timedelta(days=1))
GAME, PARTY = "0123456789abcdef", 3


class Places:
    def __init__(self, node, ada, chance):
        self.node, self.ada, self.chance, self.typed = node, ada, chance, []

    def ask(self, *order):
        print(json.dumps(order), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())

    def word(self):
        self.typed.append(f"<{len(self.typed)}>")
        return self.typed[-1]

    def time(self):
        return f"{DAY}T{self.chance.randint(10, 13)}:00:00+00:00"

    def send(self, source, target):
        if target == PARTY:
            reply = self.ada.post("travel", link=self.ask(source, "bring", DAY))
            assert (reply.status_code, "Left out" in reply.text) == (200, False), reply.text
        elif source == PARTY:
            self.ask(target, "open", self.ada.get("travel/my-day.txt").text)
        else:
            self.ask(target, "open", self.ask(source, "backup"))

    def edit_on(self, device):
        state = self.ask(device, "state", DAY)
        hour = self.chance.choice([each for each in state["hours"] if each["mode"] == "play"])
        [game], id_ = state["games"], {"id": hour["id"]}
        kinds = ["note", "company", "game", "move", "remove", "revise", "title", "details"]
        match self.chance.choice(kinds):
            case "game":
                title = " ".join([hour["game"], *hour["others"], self.word()])
                self.ask(device, "log", id_ | {"game": " ".join(dict.fromkeys(title.split()))})
            case "details":
                materials = ", ".join([*game.get("materials", []), self.word()])
                designers = ", ".join([*game["by"][1:], self.word()])
                self.ask(device, "write", GAME, {"materials": materials, "co_designers": designers})
            case "note":
                self.ask(
                    device, "log", id_ | {"note": f"{hour.get('note', '')} {self.word()}".strip()}
                )
            case "company":
                self.ask(
                    device, "log", id_ | {"companions": [*hour.get("companions", []), self.word()]}
                )
            case "move":
                self.ask(device, "log", id_ | {"at": self.time()})
            case "remove":
                self.ask(device, "remove", hour["id"], not hour.get("deleted"))
            case "revise":
                self.ask(device, "write", GAME, {"rules": self.word()})
            case "title":
                self.ask(device, "write", GAME, {"title": f"{game['title']} {self.word()}"})

    def edit_at_the_party(self):
        store = self.ada.party.store
        plays = [each for each in store.entries() if each.mode == "play"]
        if plays and self.chance.random() < 0.6:
            hour = self.chance.choice(plays)
            form = {"mode": "play", "game": hour.game, "with": list(hour.companions)}
            reply = self.ada.post(f"entries/{hour.id}", **form, note=f"{hour.note} {self.word()}")
            assert reply.status_code == 303, reply.text
        else:
            game = GameStore(store).get(GAME)
            details = {
                "materials": ", ".join(game.details.materials),
                "co_designers": ", ".join(game.by[1:]),
            }
            self.ada.share(game.title, self.word(), id=GAME, version=game.version, **details)


@pytest.mark.parametrize("seed", range(6))
def test_every_typed_word_survives_and_the_points_agree(samples, tmp_path, seed):
    ada, chance = Client(new_app(samples, tmp_path), "Ada"), random.Random(seed)
    command = ["node", Path(__file__).with_name("devices.js")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        places = Places(node, ada, chance)
        places.ask(0, "write", GAME, {"title": "Tea", "rules": "Pour."}, places.time())
        for game in ("Go", "Nim", "Tag"):
            places.ask(0, "log", {"mode": "play", "game": game, "at": places.time()})
        for other in (1, 2, PARTY):
            places.send(0, other)
        for _ in range(40):
            source, target = chance.sample(range(4), 2)
            if chance.random() < 0.35:
                places.send(source, target)
            elif source == PARTY:
                places.edit_at_the_party()
            else:
                places.edit_on(source)
        pairs = list(itertools.permutations(range(4), 2))
        for _ in range(2):
            for source, target in chance.sample(pairs, len(pairs)):
                places.send(source, target)
        first, *others = (places.ask(device, "state", DAY) for device in range(3))
        node.stdin.close()

    assert others == [first, first]
    assert [word for word in places.typed if word not in json.dumps(first)] == []
    totals = ada.page(f"day?day={DAY}").xpath("//*[@class='totals']//dd/text()")
    assert list(map(float, totals)) == list(first["totals"].values())
    notes = {each["id"]: each.get("note", "") for each in first["hours"] if not each.get("deleted")}
    assert {each.id: each.note for each in ada.party.store.entries()} == notes
