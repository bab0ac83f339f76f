"""Making `content/logs/` agree with the players' answers, touching only what the party wrote."""

import json
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath

from hgd.archive.contents import Record
from hgd.archive.writer import ArchiveWriter
from hgd.hours.log_files import require_sound_logs, without_entries
from hgd.party.day.consent import Consent, ConsentStore, most_cautious
from hgd.slugs import slug_for
from hgd_schemas.records import Log
from hgd_schemas.text import name_key
from hgd_tracker.entries import Entry
from hgd_tracker.publishing import log_text
from hgd_tracker.store import Store
from hgd_tracker.tracker import Tracker

# A player's own download has the same ids, and another branch may still have a withdrawn log.
MARK = "# Published from a party. Its organiser's next publish may change or remove this file.\n"


@dataclass(frozen=True)
class WrittenLog:
    file: str
    consent: Consent
    ids: frozenset[str]


class PartyLogs:
    def __init__(self, writer: ArchiveWriter, store: Store) -> None:
        self._writer, self._store, self._archive = writer, store, writer.archive
        self._tracker = Tracker(store, self._archive.catalog)
        self.consents = ConsentStore(store).all()
        require_sound_logs(self._archive, {consent.day for consent in self.consents})
        written = {id_ for (id_,) in store.db.execute("SELECT id FROM published_entries")}
        self._ours: dict[str, set[str]] = {}  # by file
        self._others: dict[tuple[str, date], list[Entry]] = {}  # by person and day
        for log in self._archive.logs:
            self._sort_entries(log, written)

    @property
    def ids_before(self) -> set[str]:
        return {id_ for ids in self._ours.values() for id_ in ids}

    def update(self, day: date | None) -> list[WrittenLog]:
        """With a `day`, no other day gets a new log. A withdrawal is honoured on any."""
        files = self._own_files()
        wanted = {
            consent: entries
            for consent, entries in self._agreed().items()
            if entries and (day in (None, consent.day) or _key(consent) in files)
        }
        texts = {consent: MARK + log_text(entries) for consent, entries in wanted.items()}
        unchanged = {
            file
            for consent, text in texts.items()
            if (file := files.get(_key(consent)))
            if (self._writer.read(file) or b"").replace(b"\r\n", b"\n") == text.encode()
        }
        # All are taken out first, since an entry may be moving from one log to another.
        for log in self._archive.logs:
            if (ids := self._ours.get(log.document.file)) and log.document.file not in unchanged:
                without_entries(self._writer, log, ids)
        written = []
        for consent, text in texts.items():
            file = files.get(_key(consent)) or self._free_file(consent, set(files.values()))
            if file not in unchanged:
                self._writer.put_log(text, file)
            written.append(WrittenLog(file, consent, frozenset(e.id for e in wanted[consent])))
        return written

    def left_alone(self) -> list[str]:
        """What to say of logs that hold the hours of someone who has said No."""
        refused = {_key(consent): consent for consent in self.consents if consent.answer == "no"}
        notes = {}
        for log in self._archive.logs:
            file = log.document.file
            for entry in self._archive.entries_of(log) if refused else ():
                known = self._store.get(entry.id, ("kept", "deleted")) or entry
                consent = refused.get((name_key(known.person), known.day))
                if consent and entry.id not in self._ours.get(file, ()):
                    notes[file] = (
                        f"{consent.person} said No, but {file} has hours of theirs that did not "
                        "come from this party. They were left: ask whether those should go too."
                    )
        return list(notes.values())

    def _sort_entries(self, log: Record[Log], written: set[str]) -> None:
        is_marked = MARK in log.document.yaml
        for entry in self._archive.entries_of(log):
            is_known = is_marked and self._store.get(entry.id, ("kept", "deleted", "undone"))
            if entry.id in written or is_known:
                self._ours.setdefault(log.document.file, set()).add(entry.id)
            else:
                self._others.setdefault((name_key(entry.person), entry.day), []).append(entry)

    def _own_files(self) -> dict[tuple[str, date], str]:
        """The logs that hold nothing but what the party wrote, by person and day."""
        return {
            (name_key(log.meta.person), date.fromisoformat(log.folder)): log.document.file
            for log in self._archive.logs
            if len(self._ours.get(log.document.file, ())) == len(log.meta.entries) > 0
        }

    def _agreed(self) -> dict[Consent, list[Entry]]:
        """Each day that has a Yes, less what its owner has published some other way."""
        answers = ConsentStore(self._store).by_player()
        senders = dict(self._store.db.execute("SELECT id, player FROM sends").fetchall())
        elsewhere = {entry.id for entries in self._others.values() for entry in entries}
        agreed: dict[Consent, list[Entry]] = {}
        for consent in (each for each in self.consents if each.is_yes):
            told = set(map(self._tracker.facts_of, self._others.get(_key(consent), ())))
            for entry in self._store.entries_of(consent.person, consent.day):
                # An entry that was given to another person is still its sender's to refuse.
                sender = senders.get(entry.id)
                theirs = answers.get((sender, entry.day)) if sender else consent.answer
                answer = most_cautious(consent.answer, theirs)
                is_told = entry.id in elsewhere or self._tracker.facts_of(entry) in told
                if answer in ("hours", "notes") and not is_told:
                    shown = replace(entry, note=entry.note if answer == "notes" else "")
                    agreed.setdefault(consent, []).append(self._tracker.as_published(shown))
        return agreed

    def _free_file(self, consent: Consent, reserved: set[str]) -> str:
        folder = f"content/logs/{consent.day}"
        on_disk = (f"{folder}/{path.name}" for path in (self._archive.root / folder).glob("*"))
        logs = (log.document.file for log in self._writer.archive.logs)
        files = {*(file for file in on_disk if self._writer.read(file) is not None), *logs}
        paths = map(PurePosixPath, files | reserved)
        taken = {path.stem.casefold() for path in paths if str(path.parent) == folder}
        return f"{folder}/{slug_for(consent.person, taken, 'player')}.yml"


def remember(store: Store, ids: set[str]) -> None:
    sql = "INSERT OR IGNORE INTO published_entries SELECT value FROM json_each(?)"
    store.db.execute(sql, [json.dumps([*ids])])


def forget(store: Store, ids: set[str]) -> None:
    sql = "DELETE FROM published_entries WHERE id IN (SELECT value FROM json_each(?))"
    store.db.execute(sql, [json.dumps([*ids])])


def _key(consent: Consent) -> tuple[str, date]:
    return name_key(consent.person), consent.day
