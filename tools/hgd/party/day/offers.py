"""Plays that someone else logged with you, or has corrected, to make your own with a tap."""

from dataclasses import dataclass, replace
from datetime import UTC, date, timedelta

from hgd.party.members.players import PlayerStore
from hgd_schemas.text import name_key
from hgd_tracker.entries import Entry, id_from, is_of
from hgd_tracker.tracker import Tracker, as_companion


@dataclass(frozen=True)
class Offer:
    sender: str
    entry: Entry  # as it would be logged
    replaces: Entry | None = None  # if it corrects a play that is logged already
    is_declined: bool = False

    @property
    def adds_company(self) -> bool:
        return bool(self.replaces and self.entry.with_others and not self.replaces.with_others)

    @property
    def id(self) -> str:
        """Changes with the game or the time, so that a tap never takes what was not shown."""
        return id_of_offer(self.entry) if self.replaces else self.entry.id


def id_of_offer(entry: Entry) -> str:
    return id_from(entry.id, *_facts(entry))


def all_offers(tracker: Tracker, person: str, day: date) -> list[Offer]:
    store, nearby = tracker.store, days_around(day)
    named_in = [e for each in nearby for e in store.naming(person, each) if e.mode == "play"]
    if not named_in:
        return []
    mine = [e for each in nearby for e in store.entries_of(person, each) if e.mode == "play"]
    offers: list[Offer] = []
    for play in dict.fromkeys(entry.play for entry in named_in):
        offer = _offer(tracker, person, play)
        if not offer:
            continue
        logged = (each for each in mine if not (offer.adds_company and each == offer.replaces))
        settled = (*logged, *(each.entry for each in offers))
        if not any(_coincide(tracker, each, offer.entry) for each in settled):
            offers.append(replace(offer, is_declined=_is_declined(tracker, offer)))
    return offers


def decline(tracker: Tracker, offer: Offer) -> None:
    for key in _decline_keys(tracker, offer):
        tracker.store.db.execute("INSERT OR IGNORE INTO declined_offers VALUES (?)", [key])


def link_to_companions(tracker: Tracker, entry: Entry) -> None:
    """Companions who each logged a play for themselves have still played it only once."""
    if entry.mode != "play":
        return
    store, play = tracker.store, entry.play
    for day in days_around(entry.day):
        theirs = [each for name in entry.companions for each in store.entries_of(name, day)]
        for other in (*theirs, *store.naming(entry.person, day)):
            is_same = other.mode == "play" and _coincide(tracker, entry, other)
            if is_same and other.play != play and _are_apart(tracker, play, other.play):
                store.join_plays(other.play, play)


def _are_apart(tracker: Tracker, *plays: str) -> bool:
    """Whether nobody has logged both, as they may who play one game twice in an hour."""
    one, other = (
        {name_key(e.person) for e, state, _ in tracker.store.sharing(play) if state == "kept"}
        for play in plays
    )
    return not one & other


def _offer(tracker: Tracker, person: str, play: str) -> Offer | None:
    shared = tracker.store.sharing(play)
    mine = [each for each in shared if is_of(each[0].person, person)]
    theirs = [
        (entry, corrected)
        for entry, state, corrected in shared
        if state == "kept" and entry.mode == "play"
        if name_key(person) in map(name_key, entry.companions)
    ]
    if not theirs:
        return None
    latest, corrected = max(theirs, key=lambda each: each[1])
    if not mine:
        id_ = id_from(play, name_key(person), *_facts(latest))
        return Offer(latest.person, replace(as_companion(latest, person), id=id_))
    own, state, own_corrected = max(mine, key=lambda each: each[1] == "kept")
    if state != "kept" or own.mode != "play":
        return None
    with_them = (
        own if own.with_others else replace(own, with_others=True, companions=(latest.person,))
    )
    if own_corrected >= corrected or _coincide(tracker, own, latest):
        return None if own.with_others else Offer(latest.person, with_them, replaces=own)
    is_own_game = own.own and tracker.catalog.game_key(own) == tracker.catalog.game_key(latest)
    entry = replace(with_them, game=latest.game, game_id=latest.game_id, own=is_own_game)
    return Offer(latest.person, replace(entry, at=latest.at, day=latest.day), replaces=own)


def _coincide(tracker: Tracker, mine: Entry, theirs: Entry) -> bool:
    """Whether two entries are of one game in one hour, by the first one's clock."""
    if not (mine.hour and theirs.at) or not mine.hour <= theirs.at < mine.hour + timedelta(hours=1):
        return False
    return tracker.catalog.game_key(mine) == tracker.catalog.game_key(theirs)


def _is_declined(tracker: Tracker, offer: Offer) -> bool:
    keys = _decline_keys(tracker, offer)
    sql = "SELECT 1 FROM declined_offers WHERE id = ?"
    return any(tracker.store.db.execute(sql, [key]).fetchone() for key in keys)


def _decline_keys(tracker: Tracker, offer: Offer) -> list[str]:
    players = PlayerStore(tracker.store).ids_of(offer.entry.person)
    return [id_from(player, *_facts(offer.entry)) for player in players]


def _facts(play: Entry) -> tuple[str, str]:
    return play.game_id or name_key(play.game), str(play.at and play.at.astimezone(UTC))


def days_around(day: date) -> list[date]:
    """A companion's day may have another date than ours, if their phone is in another zone."""
    return [day + timedelta(days=shift) for shift in (-1, 0, 1)]
