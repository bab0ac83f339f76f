"""For each id the later change wins, and what the maintainer took down stays down."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from hgd.archive.contents import Archive, Record
from hgd.archive.memory import LONG_AGO, Fact, id_of, mark
from hgd.intake.changes import PARTY, Change
from hgd.repository import git
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Log, Writing

Verdict = Literal["later", "earlier", "taken down"]

_ONCE_FROM_A_PARTY = "# Published from a party."


def marks(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(mark, names)))


def but(fact: Fact, **changes: Any) -> Fact:
    return fact.model_copy(update=changes)


class Ledger:
    """The archive's memory of ids, as a plan goes along."""

    def __init__(self, archive: Archive, *, restore: bool) -> None:
        self.facts = dict(_evident(archive)) | dict(archive.memory.facts)
        self._restore = restore

    def known(self, key: str, change: Change) -> Fact | None:
        known = self.facts.get(key)
        if change.was_published and (not known or known.is_assumed):
            return but(known or Fact(), route=change.sender.route)
        return known

    def weigh(
        self, key: str, change: Change, said: Fact, *, is_there: bool
    ) -> tuple[Verdict, Fact]:
        """Whether a change stands, and what to remember if it does. `said` is what it says."""
        known, route = self.known(key, change), change.sender.route
        changed = change.changed or (known.changed if known else LONG_AGO)
        fact = but(said, changed=changed, made=change.made, route=route)
        if not known:
            return "later", fact
        is_own_word = bool(route) and route == known.route
        is_an_echo = bool(route and said.digest) and said.digest == known.digest
        if not is_own_word and (is_an_echo or _is_earlier(fact, known, change)):
            return "earlier", known
        is_down = known.state == "taken down" or (known.state == "kept" and not is_there)
        if is_down and not is_there and not (self._restore and said.state == "kept"):
            fact = but(fact, state="taken down")
        if is_own_word:
            is_same = (fact.state, fact.digest) == (known.state, known.digest)
            made = known.made if is_same else datetime.now(UTC)
            fact = but(fact, changed=max(changed, known.changed), made=made)
        return "taken down" if fact.state == "taken down" else "later", fact

    def rename(self, old: str, new: str) -> None:
        was, now = mark(old), mark(new)
        for key, fact in self.facts.items():
            if was in fact.owners:
                owners = dict.fromkeys(now if each == was else each for each in fact.owners)
                self.facts[key] = but(fact, owners=tuple(owners))


def fact_of(record: Record[Writing], archive: Archive) -> Fact:
    """What a record shows of itself."""
    meta = record.meta
    return Fact(
        owners=marks(meta.creators),
        at=archive.instant_of(meta),
        files=marks([record.document.file]),
        titles=marks([meta.title] if record.folder == "games" else []),
    )


def _is_earlier(fact: Fact, known: Fact, change: Change) -> bool:
    if known.is_assumed:  # at most, it is known when that was sent
        return fact.made < known.made
    # In a tie, what is taken back stays gone. Otherwise either will do, if it is always the same.
    mine, theirs = ((f.changed, f.made, f.state == "removed") for f in (fact, known))
    if mine == theirs and known.state == "kept" and not change.may_be_edited:
        return fact.digest < known.digest
    return mine < theirs


def _evident(archive: Archive) -> Iterator[tuple[str, Fact]]:
    """Facts for what came with an id, in a pull request or before there was a memory."""
    if not archive.memory.facts:
        yield from ((f"writing/{id_}", Fact()) for id_ in _once_committed(archive.root))
    for record in archive.writings:
        meta = record.meta
        if meta.id or (meta.import_id or "").startswith(("issue-", "email-")):
            yield f"writing/{id_of(meta, record.document.file)}", fact_of(record, archive)
        for comment in (each for each in meta.comments if each.id):
            yield f"comment/{comment.id}", Fact(owners=marks([comment.author]))
    for log in archive.logs:
        yield from ((f"entry/{id_}", _fact_in(log, "removed")) for id_ in log.meta.removed)
    for log in archive.logs:
        for entry in (each for each in log.meta.entries if each.id):
            titles = marks([entry.game] if entry.game_id else [])
            yield f"entry/{entry.id}", but(_fact_in(log, "kept"), titles=titles)


def _once_committed(root: Path) -> Iterator[str]:
    """Until there is a memory, only git can tell which games and posts have been deleted."""
    deleted = ("--diff-filter=D", "--no-color", "--patch", "--", "content/games", "content/posts")
    with suppress(BadInput, UnicodeError):
        for command in (("log", "--format="), ("diff", "HEAD")):
            yield from re.findall(r"(?m)^-id: ['\"]?(\w+)", git(root, *command, *deleted))


def _fact_in(log: Record[Log], state: Literal["kept", "removed"]) -> Fact:
    when = log.meta.handed_in or LONG_AGO
    route = PARTY if _ONCE_FROM_A_PARTY in log.document.yaml else ""
    return Fact(state=state, changed=when, made=when, route=route, owners=marks([log.meta.person]))
