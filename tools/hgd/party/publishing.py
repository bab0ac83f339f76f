"""Writing what a party's players agreed to into the archive, and removing what they took back."""

from dataclasses import dataclass
from datetime import date

from hgd.archive.contents import Archive
from hgd.archive.staging import FileChange
from hgd.archive.writer import ArchiveWriter
from hgd.party import party_logs
from hgd.party.consent import Consent
from hgd.party.games import GameStore, RoomGame
from hgd.party.party_games import PartyGames
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.database import writing
from hgd_tracker.entries import id_from
from hgd_tracker.store import Store


class PlanChanged(BadInput):
    """The files to be written or removed are no longer those that were shown."""


@dataclass(frozen=True)
class Outcome:
    changes: list[FileChange]
    games: dict[str, RoomGame]  # all that the party now has in the archive, by file
    logs: dict[str, Consent]
    notes: list[str]  # for the organiser to act on
    unanswered: tuple[str, ...]  # people
    is_wanted: bool  # whether anything has a Yes, or any game once had

    @property
    def plan(self) -> str:
        return _plan_of(self.changes)

    def about(self, file: str) -> str:
        """What a file holds, in a few words."""
        if game := self.games.get(file):
            return f"“{game.title}” by {', '.join(game.by)}"
        if consent := self.logs.get(file):
            return f"{'with' if consent.notes else 'without'} notes"
        return ""


def publish(
    archive: Archive,
    store: Store,
    day: date | None = None,
    *,
    dry_run: bool = False,
    plan: str | None = None,
) -> Outcome:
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
    return Outcome(
        changes=writer.changes,
        games=games.published,
        logs={log.file: log.consent for log in written},
        notes=games.notes + logs.left_alone(),
        is_wanted=any(each.is_yes for each in logs.consents)
        or any(game.file or game.may_be_published for game in games.games),
        unanswered=unique_names(sorted(waiting, key=name_key)),
    )


def _plan_of(changes: list[FileChange]) -> str:
    return id_from(*sorted(f"{change.verb} {change.file}" for change in changes))
