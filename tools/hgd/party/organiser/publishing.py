"""The party's route into the archive: what its players have agreed to, and taken back."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from hgd.archive.contents import Archive
from hgd.archive.memory import LONG_AGO
from hgd.intake import planning
from hgd.intake.changes import (
    PARTY,
    Change,
    CommentChange,
    DayRefusal,
    EntryChange,
    Rename,
    Sender,
    WritingChange,
)
from hgd.intake.consent import agreed_part, most_cautious
from hgd.intake.people import People
from hgd.intake.plans import Answers, Line, Plan
from hgd.intake.sources.tracker import changed_in
from hgd.party.day.consent import ConsentStore
from hgd.party.members.players import PlayerStore, key_of
from hgd.party.members.receiving import as_sent, is_refused
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore, RoomGame
from hgd.party.room.photos import shown_in
from hgd_schemas.hand_ins import SharedComment, SharedGame
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.entries import id_from
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker

_FIRST_PLAYERS = "SELECT person, id, min(rowid) FROM players GROUP BY person"
_PHONE_KEYS = "SELECT person, digest FROM sender_keys JOIN players ON players.id = player"
_DAYS_ANSWERED = """SELECT person, day, max(given_at) FROM consents
    JOIN players ON players.id = player GROUP BY person, day"""
_GAMES_ANSWERED = "SELECT game, max(answered_at) FROM designers GROUP BY game"


def plan(
    archive: Archive, store: Store, day: date | None = None, answers: Answers | None = None
) -> Plan:
    """With a `day`, nothing new comes from any other. What is taken back goes on any."""
    with store.db.atomic():
        party = _Party(archive, store, day)
        changes = [party.as_of_home(change) for change in (*party.games(), *party.hours())]
        respellings = [*party.respellings()]
    return planning.plan(archive, [*respellings, *changes], answers)


def apply(
    root: Path,
    store: Store,
    day: date | None = None,
    answers: Answers | None = None,
    shown: str | None = None,
) -> Plan:
    return planning.apply(root, partial(plan, store=store, day=day, answers=answers), shown)


def unanswered(store: Store, day: date | None = None) -> tuple[str, ...]:
    """Who is still to answer, for a day or a game."""
    names = [each.person for each in ConsentStore(store).all(day) if not each.answer]
    for game in GameStore(store).all():
        names += game.unanswered if game.is_shown and day in (None, game.day) else ()
    return unique_names(sorted(names, key=name_key))


def has_a_yes(archive: Archive, store: Store) -> bool:
    """Whether anything has one, or any game once had."""
    games, known = GameStore(store).all(), archive.memory.facts
    has_game = any(g.may_be_published or g.file or f"writing/{g.id}" in known for g in games)
    return has_game or any(each.is_yes for each in ConsentStore(store).all())


class _Party:
    def __init__(self, archive: Archive, store: Store, day: date | None) -> None:
        self._store, self._db, self._day = store, store.db, day
        self._members, self._people = PlayerStore(store), People(archive, Answers(), ())
        self._tracker, self._now = Tracker(store, archive.catalog), datetime.now(UTC)
        self._players = {person: id_ for person, id_, _ in self._db.execute(_FIRST_PLAYERS)}
        self._phone_keys = defaultdict(list)
        for person, digest in self._db.execute(_PHONE_KEYS):
            self._phone_keys[person].append(digest)
        games = archive.catalog.games.values()
        self._credits = {game.id: game.designers for game in games}
        self._published = {game.id for game in games} | {e.id for e in archive.catalog.published}
        self._published |= {comment.id for game in games for comment in game.comments}

    def respellings(self) -> Iterator[Rename | Line]:
        """What came in hand-ins is filed under their key's name, which follows the party's."""
        catalog, holders = self._tracker.catalog, self._people.holders
        names = [each.person for each in catalog.published]
        in_use = {name_key(name) for name in chain(names, *self._credits.values())}
        for person, keys in self._phone_keys.items():
            for old in {holders[key].name for key in keys if key in holders}:
                if not self._members.is_former_name(old) or not (now := self._members.find(person)):
                    continue
                if person in in_use:  # joining two people in the archive cannot be undone
                    how = f"To move them to {now.name}, use hgd rename."
                    yield Line("note", f"{old}'s hand-ins keep that name in the archive. {how}")
                else:
                    yield Rename(old, now.name)

    def games(self) -> Iterator[Change | Line]:
        answered = dict(self._db.execute(_GAMES_ANSWERED).fetchall())
        for game in GameStore(self._store).all():
            first, *others = [self._sender(d.name) for d in game.designers if d.player]
            is_there = game.id in self._published
            usual: dict[str, Any] = {"sender": first, "id": game.id}
            usual["was_published"] = bool(game.file) and (is_there or game.may_be_published)
            if not game.may_be_published:
                made = self._refused_at(game, _instant(answered[game.id]))
                yield WritingChange(changed=None, made=made, **usual)
            elif doubt := self._unasked(game):
                yield Line("refused", f"“{game.title}” is left out. {doubt}")
            elif is_there or self._day in (None, game.day):
                yield WritingChange(
                    changed=datetime.fromtimestamp(game.updated, UTC),
                    made=_instant(answered[game.id]),
                    writing=self._as_shared(game),
                    co_senders=tuple(others),
                    permission=game.designers[0].permission,
                    **usual,
                )
            yield from self._comments(game)

    def hours(self) -> Iterator[Change]:
        consents, store = ConsentStore(self._store), self._store
        answers = {(name_key(each.person), each.day): each for each in consents.all()}
        by_player = consents.by_player()
        times = {(p, day): _instant(at) for p, day, at in self._db.execute(_DAYS_ANSWERED)}
        senders = dict(self._db.execute("SELECT id, player FROM sends").fetchall())
        written = {id_ for (id_,) in self._db.execute("SELECT id FROM published_entries")}
        for state in ("kept", "deleted", "undone"):
            for entry in store.entries(state=state):
                person, day = name_key(entry.person), entry.day
                consent = answers.get((person, day))
                answer = consent.answer if consent and state == "kept" else None
                # Though it was given to someone else, it is still its sender's to refuse.
                if player := senders.get(entry.id):
                    answer = most_cautious(answer, by_player.get((player, day)))
                is_due = entry.id in self._published or self._day in (None, day)
                agreed = agreed_part(entry, answer) if is_due else None
                if agreed or entry.id in self._published:
                    yield EntryChange(
                        sender=self._sender(entry.person),
                        id=entry.id,
                        changed=changed_in(store, entry.id) if agreed or state != "kept" else None,
                        made=times.get((person, str(day)), LONG_AGO) if answer else LONG_AGO,
                        day=day,
                        entry=agreed and self._tracker.as_published(agreed),
                        was_published=entry.id in written,
                    )
        for (person, day), consent in answers.items():
            if consent.answer == "no":
                sender, made = self._sender(consent.person), times.get((person, str(day)), LONG_AGO)
                id_ = id_from(sender.key, str(day))
                yield DayRefusal(sender=sender, id=id_, changed=None, made=made, day=day)

    def as_of_home(self, change: Change | Line) -> Change | Line:
        """What came in a file is as old as that file, however late the party was given it."""
        if isinstance(change, Line):
            return change
        times = as_sent(self._store, change.id) if change.changed else None
        return replace(change, changed=times[0], made=times[1]) if times else change

    def _refused_at(self, game: RoomGame, answered: datetime) -> datetime:
        """A later hand-in can overrule only its writer's own No, or the lack of an answer."""
        refusers = {each.name for each in game.designers if each.player and each.publish is False}
        if not game.is_shown or refusers - {game.by[0]}:
            return self._now
        return answered if any(each.publish is False for each in game.designers) else LONG_AGO

    def _unasked(self, game: RoomGame) -> str | None:
        """The archive would credit a member for an absent designer who has their former name."""
        for absent in game.absent:
            name = self._people.now_called(absent.name)
            is_credited = name in (absent.name, *game.by, *self._credits.get(game.id, ()))
            if not is_credited and self._members.find(name):
                return (
                    f"It names {absent.name}, whom the archive now calls {name}. Its writer can "
                    f"revise it and choose {name} from the players, or give a fuller name."
                )
        return None

    def _comments(self, game: RoomGame) -> Iterator[Change]:
        for said in CommentStore(self._store).on(game.id):
            publish = said.publish and not said.is_deleted
            no = self._now if is_refused(self._store, said) else LONG_AGO
            yield CommentChange(
                sender=self._sender(said.author),
                id=said.id,
                changed=said.at if publish else None,
                made=said.at if publish else no,
                comment=SharedComment.model_validate(asdict(said) | {"publish": publish}),
                was_published=bool(game.file) and said.id in self._published,
            )

    def _sender(self, name: str) -> Sender:
        key = key_of(self._players.get(name_key(name), name))
        return Sender(name, key, PARTY, tuple(self._phone_keys[name_key(name)]))

    def _as_shared(self, game: RoomGame) -> SharedGame:
        games = GameStore(self._store)
        versions = games.versions(game.id)
        pictures = {name: games.picture(game.id, name) for name in shown_in(versions[-1].text)}
        return SharedGame.model_validate(
            asdict(game.details)
            | {"id": game.id, "by": game.by, "at": game.at, "day": game.day}
            | {"pictures": [{"name": n, "data": data} for n, data in pictures.items() if data]}
            | {"versions": [vars(each) | {"note": each.note or None} for each in versions]}
        )


def _instant(text: str | None) -> datetime:
    return datetime.fromisoformat(text) if text else LONG_AGO
