"""Planning the changes to hours. A person has one log for a day, which is written once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from hgd.archive.contents import Archive
from hgd.archive.memory import Fact, mark
from hgd.archive.titles import as_shown
from hgd.intake.changes import DayRefusal, EntryChange
from hgd.intake.ledger import but, marks
from hgd.intake.work import Work
from hgd.intake.writings import TAKEN_DOWN
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted, name_key
from hgd_schemas.times import long_date, noon_of
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry, id_from
from hgd_tracker.publishing import log_text

Days = dict[tuple[str, date], list[Entry]]  # by person and day


def take_entries(work: Work, changes: Iterable[EntryChange]) -> None:
    refusals = {
        (owner, fact.at): fact
        for key, fact in work.ledger.facts.items()
        if key.startswith("day/")
        for owner in fact.owners
    }
    for change in changes:
        with work.about(f"An hour of {change.sender.name}'s on {long_date(change.day)}"):
            if not change.entry:
                _take(work, change, None)
            elif name := work.name_of(change.sender, change.made):
                no = refusals.get((mark(name), noon_of(change.day)))
                if no and no.route != change.sender.route and change.made <= no.made:
                    work.say("note", f"{_hours(name, change.day)} stay out: they said No since.")
                else:
                    _take(work, change, replace(change.entry, person=name).checked())


def refuse_days(work: Work, changes: Iterable[DayRefusal]) -> None:
    days = _by_day(work.entries.values())
    for change in changes:
        with work.about(f"{change.sender.name}'s No for {long_date(change.day)}"):
            _refuse(work, change, days)


def _refuse(work: Work, change: DayRefusal, days: Days) -> None:
    _require_sound_logs(work.archive, change.day)
    name, facts = work.people.wanted_by(change.sender, change.made), work.ledger.facts
    theirs = days.get((name_key(name), change.day), ())
    known = {each.id: facts.get(f"entry/{each.id}") or Fact() for each in theirs}
    earlier = {id_: fact for id_, fact in known.items() if fact.made <= change.made}
    if not earlier and not work.people.may_use(change.sender, name):
        return  # it may be a namesake's No, and there is nothing to ask about
    if work.name_of(change.sender, change.made, remember=False):
        no = Fact(state="removed", made=change.made, owners=marks([name]))
        facts[f"day/{change.id}"] = but(no, route=change.sender.route, at=noon_of(change.day))
        for id_, fact in earlier.items():
            facts[f"entry/{id_}"] = but(no, changed=fact.changed, route=fact.route)
            del work.entries[id_]


def write_logs(work: Work) -> None:
    """Write each log that is no longer what it should be, if only for a game's title."""
    archive, catalog, memory = work.archive, work.writer.archive.catalog, work.memory
    before = _by_day(work.logged)
    after = _by_day(as_shown(entry, catalog, memory) for entry in work.entries.values())
    for entries in after.values():
        entries[:] = _once_each(entries, archive.catalog)
    logs = defaultdict(list)
    for log in archive.logs:
        logs[name_key(log.meta.person), date.fromisoformat(log.folder)].append(log)
    days = sorted(
        day for day in {*before, *after} if {*before.get(day, ())} != {*after.get(day, ())}
    )
    for day in days:
        for log in logs[day][day in after :]:
            work.writer.remove(log)
        if day not in after:
            moved = next((work.entries[e.id] for e in before[day] if e.id in work.entries), None)
            to = f", which move to {_hours(moved.person, moved.day)}" if moved else ""
            text = f"{_hours(before[day][0].person, day[1])}{to}."
            work.say("removed", text, logs[day][0].document.file)
    kept = [day for day in days if day in after]
    texts = [
        (log_text(after[day]), logs[day][0].document.file if logs[day] else None) for day in kept
    ]
    for day, log in zip(kept, work.writer.put_logs(texts), strict=True):
        notes = "with" if any(entry.note for entry in after[day]) else "without"
        had, has = len(before.get(day, ())), len(after[day])
        was = "" if had in (0, has) else f" It had {had:,}."
        text = f"{_hours(log.meta.person, day[1])}: {counted(has, 'entry', 'entries')}"
        work.say("changed" if had else "added", f"{text}, {notes} notes.{was}", log.document.file)


def _take(work: Work, change: EntryChange, entry: Entry | None) -> None:
    key, there = f"entry/{change.id}", work.entries.get(change.id)
    known = work.ledger.known(key, change)
    if not entry and (there.day != change.day if there else change.sender.route and not known):
        return  # it has only moved, or else nothing is kept about what a party never published
    _require_sound_logs(work.archive, change.day)
    said = _said_by(entry) if entry else Fact(state="removed")
    verdict, fact = work.ledger.weigh(key, change, said, is_there=bool(there))
    if verdict == "earlier":
        if entry and not change.sender.route and said.digest != fact.digest:
            work.say("note", f"Old copies of {_hours(entry.person, entry.day)} are passed over.")
        return
    if not (sender := entry.person if entry else work.speaker(change, known)):
        return
    owners = marks([there.person]) if there else known.owners if known else ()
    if owners and mark(sender) not in owners and (entry or there):
        whose = _hours(there.person, there.day) if there else "hours that were someone else's"
        if not work.may_change(change, known, f"{sender} changes {whose}."):
            return
        if entry and there:
            work.take_over(change.sender, there.person, sender)
    work.ledger.facts[key] = but(fact, owners=marks([sender]) if entry or not owners else owners)
    if not entry:
        work.entries.pop(change.id, None)
    elif verdict == "taken down":
        work.say("taken down", TAKEN_DOWN.format(f"An entry in {_hours(sender, entry.day)}"))
    else:  # a maintainer's corrections stay until its owner has something new to say
        is_same = there and known and known.digest == said.digest
        work.entries[entry.id] = replace(there, person=sender) if there and is_same else entry


def _said_by(entry: Entry) -> Fact:
    said = vars(entry) | {"person": "", "play_id": ""}
    titles = marks([entry.game] if entry.game_id else [])
    return Fact(digest=id_from(*map(str, said.values())), titles=titles)


def _once_each(entries: Sequence[Entry], catalog: Catalog) -> list[Entry]:
    """An entry that was typed with no id gives way to the same hour with one."""
    typed = {entry.id for entry in entries if entry.id == entry.natural_id}
    told = {catalog.facts_of(entry) for entry in entries if typed and entry.id not in typed}
    return [e for e in entries if e.id not in typed or catalog.facts_of(e) not in told]


def _require_sound_logs(archive: Archive, day: date) -> None:
    for finding in archive.findings:
        if finding.file.startswith(f"content/logs/{day}/"):
            raise BadInput(
                f"Mend {finding.file} first, as it may hold these hours. "
                f"Line {finding.line}: {finding.message}"
            )


def _by_day(entries: Iterable[Entry]) -> Days:
    days = defaultdict(list)
    for entry in entries:
        days[name_key(entry.person), entry.day].append(entry)
    return dict(days)


def _hours(person: str, day: date) -> str:
    return f"{person}'s hours on {long_date(day)}"
