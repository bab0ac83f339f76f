"""Writing what a party's players agreed to into the archive, and removing what they took back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from hgd.archive.contents import Archive
from hgd.archive.staging import FileChange
from hgd.archive.writer import ArchiveWriter
from hgd.party.day.consent import Consent
from hgd.party.organiser import party_logs
from hgd.party.organiser.party_games import PartyGames
from hgd.party.room.games import GameStore, RoomGame
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.database import writing
from hgd_tracker.entries import id_from
from hgd_tracker.store import Store


class PlanChanged(BadInput):
    """The files to be written or removed are no longer those that were shown."""


@dataclass(frozen=True)
class Publication:
    changes: list[FileChange]
    games: dict[str, RoomGame]  # all that the party now has in the archive, by file
    logs: dict[str, Consent]
    removed: dict[str, str]  # what each record that goes held, by file
    notes: list[str]  # for the organiser to act on
    unanswered: tuple[str, ...]  # people
    is_wanted: bool  # whether anything has a Yes, or any game once had

    @property
    def plan(self) -> str:
        return _plan_of(self.changes)

    def about(self, file: str) -> str:
        """What a file holds, in a few words."""
        if game := self.games.get(file):
            return _credit(game.title, game.by)
        if consent := self.logs.get(file):
            return f"{'with' if consent.notes else 'without'} notes"
        return self.removed.get(file, "")


def publish(
    archive: Archive,
    store: Store,
    day: date | None = None,
    *,
    dry_run: bool = False,
    plan: str | None = None,
) -> Publication:
    """A second run changes nothing, and one that was interrupted is finished by the next.

    With the `plan` of a dry run, it writes only if the same files are still to be changed.
    """
    writer = ArchiveWriter(archive, dry_run=dry_run)
    with writer.together():
        games = PartyGames(writer, store)
        games.update(day)
        logs = party_logs.PartyLogs(writer, store)
        written = logs.update(day)
        ids = {id_ for log in written for id_ in log.ids}
        if plan and writer.changes and plan != _plan_of(writer.changes):
            raise PlanChanged("Someone has changed an answer since then, so nothing was written.")
        if not dry_run:  # before the files, so that none is ever there without our knowing
            with writing(store.db):
                party_logs.remember(store, ids)
                for file, game in games.published.items():
                    GameStore(store).set_file(game.id, file)
    if not dry_run:
        party_logs.forget(store, logs.ids_before - ids)
    waiting = [each.person for each in logs.consents if not each.answer and day in (None, each.day)]
    for game in (each for each in games.games if each.is_shown and day in (None, each.day)):
        waiting += game.unanswered
    return Publication(
        changes=writer.changes,
        games=games.published,
        logs={log.file: log.consent for log in written},
        removed=dict(_removed(archive, writer.changes, written)),
        notes=games.notes + logs.left_alone(),
        is_wanted=any(each.is_yes for each in logs.consents)
        or any(game.file or game.may_be_published for game in games.games),
        unanswered=unique_names(sorted(waiting, key=name_key)),
    )


def _removed(
    before: Archive, changes: list[FileChange], written: list[party_logs.WrittenLog]
) -> Iterator[tuple[str, str]]:
    """A log goes when its name is respelled, too, which must not look like lost hours."""
    files = {change.file for change in changes if change.verb == "removed"}
    for game in (each for each in before.games.values() if each.document.file in files):
        yield game.document.file, _credit(game.meta.title, game.meta.designers)
    for log in (each for each in before.logs if each.document.file in files):
        ids = {entry.id for entry in before.entries_of(log)}
        moved = next((f", which move to {each.file}" for each in written if ids <= each.ids), "")
        yield log.document.file, f"{log.meta.person}'s hours{moved}"


def _credit(title: str, designers: Iterable[str]) -> str:
    return f"“{title}” by {', '.join(designers)}"


def _plan_of(changes: list[FileChange]) -> str:
    return id_from(*sorted(f"{change.verb} {change.file}" for change in changes))
