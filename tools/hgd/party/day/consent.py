"""What players have answered about publishing their days.

An answer belongs to the player who gave it, and covers the players who were that one person at
the time. So a merge never stretches a Yes over someone who did not give it.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime

from hgd.intake.consent import Answer, most_cautious
from hgd.party.members.players import Player, PlayerStore
from hgd_schemas.text import name_key
from hgd_tracker.store import Store

# Each player's latest answer for each day, given by themselves or whoever they are still one with.
_LATEST = """
    SELECT covered.id, day, answer, max(consents.id) FROM players AS giver
    JOIN consents ON player = giver.id JOIN json_each(covers)
    JOIN players AS covered ON covered.id = value AND covered.person = giver.person
    WHERE {} GROUP BY covered.id, day
"""


@dataclass(frozen=True)
class Consent:
    """Where a person stands on one day. With no answer they must be asked, or asked again."""

    person: str
    day: date
    answer: Answer | None

    @property
    def is_yes(self) -> bool:
        return self.answer in ("hours", "notes")

    @property
    def notes(self) -> bool:
        return self.answer == "notes"


class ConsentStore:
    def __init__(self, store: Store) -> None:
        self._db, self._players = store.db, PlayerStore(store)

    def record(
        self,
        player: Player,
        day: date,
        answer: Answer,
        *,
        via_organiser: bool = False,
        handed_in: bool = False,
    ) -> None:
        covers = json.dumps(self._players.ids_of(player.name))
        now = datetime.now(UTC).isoformat(timespec="seconds")
        row = [player.id, str(day), answer, covers, now, via_organiser, handed_in]
        self._db.execute("INSERT INTO consents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)

    def forget_hand_in(self, person: str, day: date) -> None:
        """A hand-in's Yes is for what was in it, so whoever adds to that day is asked."""
        sql = """DELETE FROM consents WHERE handed_in AND day = ?
            AND player IN (SELECT id FROM players WHERE person = ?)"""
        self._db.execute(sql, [str(day), name_key(person)])

    def of(self, person: str) -> dict[date, Consent]:
        """Each day that the person has entries on, or has answered for, newest first."""
        found = self._consents("{} = ?", [name_key(person)])
        return {consent.day: consent for consent in reversed(found)}

    def all(self, day: date | None = None) -> list[Consent]:
        """The same for every player, by day and then by name."""
        return [consent for consent in self._consents("1", []) if day in (None, consent.day)]

    def by_player(self) -> dict[tuple[str, date], Answer]:
        return self._answers("1", [])

    def was_answered(self, person: str, day: date) -> bool:
        sql = """SELECT 1 FROM consents JOIN players ON players.id = player
            WHERE person = ? AND day = ?"""
        return self._db.execute(sql, [name_key(person), str(day)]).fetchone() is not None

    def _answers(self, where: str, values: list[str]) -> dict[tuple[str, date], Answer]:
        rows = self._db.execute(_LATEST.format(where.format("giver.person")), values)
        return {(player, date.fromisoformat(day)): answer for player, day, answer, _ in rows}

    def _consents(self, where: str, values: list[str]) -> list[Consent]:
        answers, theirs = self._answers(where, values), where.format("person")
        sql = f"""SELECT players.id, name FROM players JOIN people ON people.id = person
            WHERE {theirs}"""
        names = dict(self._db.execute(sql, values).fetchall())
        ids = defaultdict(list)
        for player, name in names.items():
            ids[name].append(player)
        sql = f"""SELECT DISTINCT day, name FROM entries JOIN people ON people.id = person
            WHERE state = 'kept' AND {theirs}"""
        days = {(date.fromisoformat(day), name) for day, name in self._db.execute(sql, values)}
        days |= {(day, names[player]) for player, day in answers if player in names}
        return [
            Consent(
                name, day, self._as_one(name, day, {i: answers.get((i, day)) for i in ids[name]})
            )
            for day, name in sorted(days, key=lambda each: (each[0], name_key(each[1])))
            if name in ids
        ]

    def _as_one(self, name: str, day: date, answers: dict[str, Answer | None]) -> Answer | None:
        """The answer of the players who are one person. If they disagree, there is none."""
        if len(answers) > 1:
            sql = """SELECT sends.player FROM entries LEFT JOIN sends USING (id)
                WHERE day = ? AND person = ? AND state = 'kept'"""
            senders = {id_ for (id_,) in self._db.execute(sql, [str(day), name_key(name)])}
            if senders <= answers.keys():  # so one who was not there that day has no say in it
                answers = {id_: said for id_, said in answers.items() if said or id_ in senders}
        given = set(answers.values())
        return None if "no" in given and given & {"hours", "notes"} else most_cautious(*given)
