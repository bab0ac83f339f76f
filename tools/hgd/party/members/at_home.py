"""Hand-ins for a club with a party. They go to the archive, and their senders become members."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo

from hgd.archive.contents import Archive
from hgd.intake import planning
from hgd.intake.people import People
from hgd.intake.plans import Answers, Held, Line, Plan
from hgd.intake.sources.files import FromPhone, Parcel, changes_in
from hgd.intake.sources.phones import sender_of
from hgd.party.members.players import Player, PlayerStore
from hgd.party.members.receiving import is_refused, receive
from hgd.party.room.comments import CommentStore
from hgd.party.room.games import GameStore
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import HandIn, SharedGame
from hgd_tracker.database import writing
from hgd_tracker.entries import is_of
from hgd_tracker.renaming import is_taken
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker


def plan(archive: Archive, store: Store, parcels: Sequence[Parcel], answers: Answers) -> Plan:
    """The archive's plan, less whatever the party has reason to doubt."""
    people, players = People(archive, answers, ()), PlayerStore(store)
    taken, held = list[Parcel](), list[Held]()
    for parcel in parcels:
        if hand_in := hand_in_of(parcel):
            name = people.wanted_by(sender := sender_of(hand_in), hand_in.made)
            if players.may_be_a_namesake(name, hand_in.key) and not people.is_vouched_for(sender):
                doubt = (
                    f"Someone at the party is called {name}, and this hand-in may not be theirs."
                )
                held.append(Held(sender, doubt))
                continue
        taken += _agreed_part(store, parcel) if isinstance(parcel, FromPhone) else [parcel]
    planned = planning.plan(archive, changes_in(taken, archive), answers)
    return replace(planned, held=[*planned.held, *dict.fromkeys(held)])


def welcome(
    archive: Archive,
    store: Store,
    parcels: Sequence[Parcel],
    answers: Answers,
    done: Plan,
    zone: tzinfo,
) -> Plan:
    """Give the room what the archive has just taken in."""
    people, held = People(archive, answers, ()), {each.sender.id for each in done.held}
    refusals = list[str]()
    for hand_in in sorted(filter(None, map(hand_in_of, parcels)), key=lambda each: each.made):
        if (sender := sender_of(hand_in)).id in held:
            continue
        try:
            with writing(store.db):
                player = _member(store, hand_in, people.wanted_by(sender, hand_in.made), zone)
                refusals += receive(Tracker(store, archive.catalog), player, hand_in).refusals
        except BadInput as problem:
            refusals.append(f"{hand_in.person}'s hand-in: {problem}")
    notes = [Line("note", f"The party could not take {each}") for each in refusals]
    return replace(done, lines=[*done.lines, *notes])


def hand_in_of(parcel: Parcel) -> HandIn | None:
    """One that was posted in public may be anyone's, so it makes no member."""
    if isinstance(parcel, FromPhone) and isinstance(parcel.shared, HandIn) and not parcel.is_public:
        return parcel.shared
    return None


def _member(store: Store, hand_in: HandIn, name: str, zone: tzinfo) -> Player:
    """A new name on their phone is followed here, as in the archive."""
    players = PlayerStore(store)
    if known := players.holder_of_key(hand_in.key):
        is_new = is_of(name, hand_in.person) and not players.is_former_name(name)
        if not is_new or is_taken(store.db, name):
            return known
        store.rename(known.name, name)
    return players.named(name, zone, is_vouched_for=True)


def _agreed_part(store: Store, parcel: FromPhone) -> Iterator[Parcel]:
    """A writer's file does not overrule the organiser, a commenter or a co-designer here."""
    shared, games = parcel.shared, []
    for game in shared.games:
        others = (name for name in game.by if not is_of(name, sender_of(shared).name))
        if (ours := GameStore(store).get(game.id)) and ours.is_hidden:
            yield Line("note", f"“{game.title}” is hidden at the party, so it stays out.")
        elif names := [name for name in others if _is_to_be_asked(store, name, game)]:
            yield Line("note", f"“{game.title}” waits for a Yes from {', '.join(names)}.")
        else:
            games.append(game)
    here = filter(None, (CommentStore(store).get(each.id) for each in shared.comments))
    refused = {said.id for said in here if is_refused(store, said)}
    comments = tuple(each for each in shared.comments if not (each.publish and each.id in refused))
    agreed = shared.model_copy(update={"games": tuple(games), "comments": comments})
    yield replace(parcel, shared=agreed)


def _is_to_be_asked(store: Store, name: str, sent: SharedGame) -> bool:
    players, game = PlayerStore(store), GameStore(store).get(sent.id)
    if not (player := players.find(name)):
        return False
    if game and (designer := game.designer(player)) and designer.publish is not None:
        return not designer.publish
    return players.has_phone(name) and player.name in players.present(sent.day)
