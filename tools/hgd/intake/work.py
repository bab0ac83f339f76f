"""A plan in the making: the archive as it would be by now, and what there is to say."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from hgd.archive.contents import Archive, Record
from hgd.archive.edits import edited
from hgd.archive.findings import BadRecords
from hgd.archive.memory import Fact, Memory, id_of, mark
from hgd.archive.writer import ArchiveWriter
from hgd.intake.changes import TRACKER, Change, Sender
from hgd.intake.ledger import Ledger
from hgd.intake.people import People
from hgd.intake.plans import Answers, Held, Line, Verb
from hgd.intake.waiting import read_waiting
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import unique_names
from hgd_tracker.entries import is_of


class Work:
    def __init__(self, archive: Archive, answers: Answers, ids: Collection[str]) -> None:
        self.archive, self.writer = archive, ArchiveWriter(archive, dry_run=True)
        self.ledger = Ledger(archive, restore=answers.restore)
        self.people, self._answers = People(archive, answers, ids), answers
        self.logged = [entry for log in archive.logs for entry in archive.entries_of(log)]
        self.entries = {entry.id: entry for entry in self.logged}
        self.records = {id_of(each.meta, each.document.file): each for each in archive.writings}
        self.waiting = {change.id: change for change in read_waiting(archive.root)}
        self.lines: dict[Line, None] = {}  # each once, in order
        self.held: dict[Held, None] = {}
        self._broken = {mark(each.file): each.file for each in archive.findings}
        self._broken |= {id_of(r.meta, r.document.file): r.document.file for r in archive.broken}

    @property
    def memory(self) -> Memory:
        return Memory(self.ledger.facts, self.people.holders)

    def names(self) -> Iterator[str]:
        """Of everyone who is credited with anything."""
        for meta in (record.meta for record in self.records.values()):
            yield from (*meta.creators, *(comment.author for comment in meta.comments))
        for entry in self.entries.values():
            yield from (entry.person, *entry.companions)
        for change in self.waiting.values():
            yield self.people.wanted_by(change.sender, change.made)

    def say(self, verb: Verb, text: str, file: str = "") -> None:
        self.lines[Line(verb, text, file)] = None

    @contextmanager
    def about(self, what: str) -> Iterator[None]:
        """One thing that is refused keeps no other out."""
        try:
            yield
        except BadRecords as bad:
            for finding in bad.findings:
                self.say("refused", f"{what} is left out. {finding.explanation}")
        except BadInput as problem:
            self.say("refused", f"{what} is left out. {problem}")

    def record(self, id_: str) -> Record[Writing] | None:
        known = self.ledger.facts.get(f"writing/{id_}", Fact())
        for name in (id_, *known.files):
            if name in self._broken:
                raise BadInput(
                    f"It belongs in {self._broken[name]}, which has errors. Mend it first."
                )
        return self.records.get(id_)

    def keep(self, record: Record[Writing]) -> Record[Writing]:
        self.records[id_of(record.meta, record.document.file)] = record
        return record

    def name_of(self, sender: Sender, made: datetime, *, remember: bool = True) -> str | None:
        """The sender's name in this archive, or None if that is in doubt."""
        name, holder = self.people.wanted_by(sender, made), self.people.holders.get(sender.key)
        if not self.people.may_use(sender, name):
            where = "at this party" if sender.route else "on a device that is new to it"
            self._hold(
                sender, f"{name} is in the archive already, and this {sender.name} is {where}."
            )
            return None
        if holder and holder.name != name and not sender.route:
            self.rename(holder.name, name)
        if remember:
            self.people.give(sender, name, made)
        return name

    def speaker(self, change: Change, known: Fact | None) -> str | None:
        """The same for a removal. A party may take back what it published, whoever is in doubt."""
        if change.sender.route and known and known.route == change.sender.route:
            return self.people.wanted_by(change.sender, change.made)
        return self.name_of(change.sender, change.made, remember=False)

    def may_change(self, change: Change, known: Fact | None, doubt: str) -> bool:
        """Whether a change may go ahead though its sender is not the record's creator."""
        sender = change.sender
        if sender.route == TRACKER or (sender.route and known and known.route == sender.route):
            return True
        if self._answers.is_reviewed:
            self.say("doubt", doubt)
        elif not self.people.is_vouched_for(sender):
            self._hold(sender, doubt)
            return False
        return True

    def take_over(self, sender: Sender, old: str, new: str) -> None:
        """Someone with no key who turns out to have changed their name takes their work along."""
        if self.people.is_vouched_for(sender) and not self.people.keys_of(old):
            self.rename(old, new)

    def rename(self, old: str, new: str) -> None:
        def renamed(*names: str) -> tuple[str, ...]:
            return unique_names(new if is_of(name, old) else name for name in names)

        for record in list(self.records.values()):
            meta, fields = record.meta, dict[str, object]()
            if (creators := renamed(*meta.creators)) != meta.creators:
                fields = self.credits(record, creators)
            if any(renamed(each.author) != (each.author,) for each in meta.comments):
                fields["comments"] = [
                    dict(c) | {"author": renamed(c.author)[0]} for c in meta.comments
                ]
            if fields:
                record = self.keep(self.writer.update(record, edited(record, fields)))
                self.say("changed", f"“{meta.title}”: {old} is now {new}.", record.document.file)
        for id_, entry in self.entries.items():
            (person,), companions = renamed(entry.person), renamed(*entry.companions)
            if (person, companions) != (entry.person, entry.companions):
                self.entries[id_] = replace(entry, person=person, companions=companions).checked()
        self.ledger.rename(old, new)
        self.people.rename(old, new)

    def credits(self, record: Record[Writing], creators: tuple[str, ...]) -> dict[str, object]:
        """The fields that give a record these creators, one of whom may have used its number."""
        if not isinstance(record.meta, Game):
            return {"authors": creators}
        taken = self.writer.numbers_taken(record.meta.event or "", creators, besides=record.slug)
        number = {"number": max(taken) + 1} if record.meta.number in taken else {}
        return {"designers": creators, **number}

    def _hold(self, sender: Sender, doubt: str) -> None:
        self.held[Held(sender, doubt)] = None


def credit(title: str, creators: Collection[str]) -> str:
    *others, last = creators
    return f"“{title}” by {', '.join(others)}{' and ' * bool(others)}{last}"
