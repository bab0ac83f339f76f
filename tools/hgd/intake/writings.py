"""Planning the changes to games and posts."""

from collections.abc import Iterable
from dataclasses import replace

from hgd.archive.contents import Record
from hgd.archive.edits import edited
from hgd.archive.findings import BadRecords
from hgd.archive.memory import Fact, id_of, mark
from hgd.archive.titles import UNPUBLISHED
from hgd.intake import versions
from hgd.intake.changes import CommentChange, FormChange, Sender, WritingChange
from hgd.intake.consent import speaks_for_writing
from hgd.intake.ledger import but, fact_of, marks
from hgd.intake.work import Work, credit
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedComment, SharedGame, SharedPost
from hgd_schemas.records import Game, Post, Writing
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.entries import id_from, is_of

TAKEN_DOWN = "{} was taken down here, so it stays out."


def take_writing(work: Work, change: WritingChange, sent: SharedGame | SharedPost) -> None:
    senders = (change.sender, *change.co_senders)
    names = {name_key(each.name): work.name_of(each, change.made) for each in senders}
    if not all(names.values()):
        return
    by = unique_names(names.get(name_key(name)) or work.people.now_called(name) for name in sent.by)
    sent, sender = sent.model_copy(update={"by": by}), str(names[name_key(change.sender.name)])
    key, record, what = f"writing/{sent.id}", work.record(sent.id), credit(sent.title, by)
    known = work.ledger.known(key, change)
    if known and not known.at and known.state == "removed" and not {*known.owners} & {*marks(by)}:
        known = None  # a stranger cannot take it back in advance
        del work.ledger.facts[key]
    said = _said_by(sent, known or Fact())
    verdict, fact = work.ledger.weigh(key, change, said, is_there=bool(record))
    # Where no time can be relied on, the versions' numbers tell which is the later.
    if record and (change.changed == change.made or not versions.is_as_sent(record, known)):
        ahead = said.version - versions.version_of(record.meta)
        if ahead > 0 and verdict == "earlier":
            verdict, fact = "later", but(said, changed=fact.changed, made=fact.made)
        elif ahead < 0:
            verdict = "earlier"
    if verdict == "earlier":
        _pass_over(work, change, sent, record, said)
    elif not _may_write(work, change, sender, sent, record):
        return
    elif verdict == "taken down":
        work.ledger.facts[key] = fact
        work.say("taken down", TAKEN_DOWN.format(what))
    else:
        record = work.records.get(sent.id)  # its creator may have been renamed just now
        record = _update(work, change, sent, record) if record else _add(work, change, sent)
        files = marks([record.document.file])
        work.ledger.facts[key] = but(fact, files=_with(fact.files, files))


def take_back(work: Work, change: WritingChange) -> None:
    key, record = f"writing/{change.id}", work.record(change.id)
    known = work.ledger.known(key, change)
    if change.sender.route and not known:
        return  # nothing is kept about what a party never published
    said = but(known or Fact(), state="removed", digest="")
    verdict, fact = work.ledger.weigh(key, change, said, is_there=bool(record))
    if verdict == "earlier" or not (sender := work.speaker(change, known)):
        return
    owners = marks(record.meta.creators) if record else fact.owners or marks([sender])
    what = credit(record.meta.title, record.meta.creators) if record else "someone else's game"
    if mark(sender) in owners or work.may_change(change, known, f"{sender} takes back {what}."):
        work.ledger.facts[key] = but(fact, owners=owners)
        if record:
            _set_comments_aside(work, change.id, record)
            remove(work, record)


def take_form(work: Work, change: FormChange) -> None:
    """A form that is sent again, after an edit, replaces its own record and no other."""
    key, earlier = f"writing/{change.id}", work.record(change.id)
    known, draft = work.ledger.known(key, change), change.draft
    said = but(known or Fact(), state="kept", digest=id_from(draft.text))
    verdict, fact = work.ledger.weigh(key, change, said, is_there=bool(earlier))
    if verdict == "taken down":
        work.say("taken down", TAKEN_DOWN.format(f"“{draft.title}”"))
    if verdict != "later" or (earlier and known and known.digest == said.digest):
        return
    if earlier and (earlier.meta.comments or getattr(earlier.meta, "revisions", ())):
        raise BadInput(f"{earlier.document.file} has been added to since. Edit that file instead.")
    writer = work.writer
    try:
        record = writer.update(earlier, draft) if earlier else writer.add(draft, change.id)
    except BadRecords as bad:
        for finding in bad.findings:
            label = change.labels.get(finding.field or "text", finding.field)
            work.say("refused", f"{label}: {finding.message.replace(f'`{finding.field}: ', '`')}")
        return
    shown = fact_of(work.keep(record), work.archive)
    titles = _with(fact.titles, shown.titles)
    work.ledger.facts[key] = but(
        fact, owners=shown.owners, at=shown.at, files=shown.files, titles=titles
    )
    if not earlier or (record.meta, record.body) != (earlier.meta, earlier.body):
        what = credit(record.meta.title, record.meta.creators)
        work.say("changed" if earlier else "added", f"{what}.", record.document.file)


def take_down(work: Work, record: Record[Writing]) -> None:
    """The maintainer's removal, which also takes a game's title out of every log."""
    id_, catalog = id_of(record.meta, record.document.file), work.archive.catalog
    known = work.ledger.facts.get(f"writing/{id_}") or fact_of(record, work.archive)
    work.ledger.facts[f"writing/{id_}"] = but(known, state="taken down")
    for entry in work.entries.values() if isinstance(record.meta, Game) else ():
        if catalog.slug_of(entry) == record.slug:
            work.entries[entry.id] = replace(entry, game_id=entry.game_id or id_)
    remove(work, record)


def remove(work: Work, record: Record[Writing]) -> None:
    work.writer.remove(record)
    del work.records[id_of(record.meta, record.document.file)]
    for key in (f"comment/{comment.id}" for comment in record.meta.comments if comment.id):
        work.ledger.facts[key] = but(work.ledger.facts[key], state="waiting")
    for post in (each for each in work.records.values() if isinstance(each.meta, Post)):
        work.keep(work.writer.record_in(post.document.file))  # it may have named the game
    work.say("removed", f"{credit(record.meta.title, record.meta.creators)}.", record.document.file)


def link_posts(work: Work, ids: Iterable[str]) -> None:
    """Reports that came before these games, or with them, now name them."""
    games = [r for id_ in ids if (r := work.records.get(id_)) and isinstance(r.meta, Game)]
    slugs = {mark(name): r.slug for r in games for name in (r.meta.title, r.slug, r.meta.id or "")}
    for id_, post in list(work.records.items()) if slugs else ():
        about = work.ledger.facts.get(f"writing/{id_}", Fact()).about if post.meta.id else ()
        had = post.meta.games if isinstance(post.meta, Post) else ()
        if found := {slugs[each] for each in about if each in slugs} - {*had}:
            work.keep(work.writer.update(post, edited(post, {"games": sorted({*had, *found})})))
            work.say("changed", f"“{post.meta.title}” now links to its games.", post.document.file)


def _set_comments_aside(work: Work, game_id: str, record: Record[Writing]) -> None:
    """They return if the game does. A party gives its own again."""
    for comment in record.meta.comments:
        fact = work.ledger.facts.get(f"comment/{comment.id}")
        if comment.id and fact and fact.at and not fact.route:
            about = {"game_id": game_id, "game": UNPUBLISHED, "at": fact.at, "publish": True}
            work.waiting[comment.id] = CommentChange(
                sender=Sender(comment.author),
                id=comment.id,
                changed=fact.changed,
                made=fact.made,
                comment=SharedComment.model_validate(dict(comment) | about),
            )


def _said_by(sent: SharedGame | SharedPost, known: Fact) -> Fact:
    is_game = isinstance(sent, SharedGame)
    return Fact(
        digest=versions.digest_of(sent),
        owners=marks(sent.by),
        at=sent.at,
        version=sent.versions[-1].number,
        files=known.files,
        titles=_with(known.titles, marks([sent.title] if is_game else [])),
        about=marks(sent.games) if isinstance(sent, SharedPost) else (),
    )


def _may_write(
    work: Work,
    change: WritingChange,
    sender: str,
    sent: SharedGame | SharedPost,
    record: Record[Writing] | None,
) -> bool:
    known = work.ledger.known(f"writing/{sent.id}", change)
    if not record:
        is_theirs = not known or not known.owners or mark(sender) in known.owners
        if is_theirs and speaks_for_writing(sender, sent.by):
            return True
        doubt = f"{sender} sends “{sent.title}”, which is someone else's."
        return work.may_change(change, known, doubt)
    if speaks_for_writing(sender, creators := record.meta.creators):
        return True
    doubt = f"{sender} changes {credit(record.meta.title, creators)}."
    if not work.may_change(change, known, doubt):
        return False
    dropped = [name for name in creators if not speaks_for_writing(name, sent.by)]
    if len(dropped) == 1 and is_of(sent.by[0], sender):
        work.take_over(change.sender, dropped[0], sender)
    return True


def _pass_over(
    work: Work,
    change: WritingChange,
    sent: SharedGame | SharedPost,
    record: Record[Writing] | None,
    said: Fact,
) -> None:
    """An old copy changes nothing, but it may have the pictures that a link lacked."""
    key = f"writing/{sent.id}"
    known = work.ledger.facts[key]
    work.ledger.facts[key] = but(known, titles=said.titles, at=known.at or said.at)
    sender = mark(work.people.wanted_by(change.sender, change.made))
    is_same = (said.owners, said.digest) == (known.owners, known.digest) and sender in known.owners
    if record and is_same and (draft := versions.with_pictures(record, sent)):
        work.keep(work.writer.update(record, draft))
        work.say("changed", f"“{sent.title}” now has its pictures.", record.document.file)
    elif not change.sender.route:
        since = "a later one is here" if record else "it was taken back since"
        work.say("note", f"An old copy of “{sent.title}” is passed over: {since}.")


def _add(work: Work, change: WritingChange, sent: SharedGame | SharedPost) -> Record[Writing]:
    draft = versions.first_draft(work, change, sent)
    record = work.keep(work.writer.add(draft, sent.id))
    work.say("added", f"{credit(sent.title, sent.by)}.", record.document.file)
    if record.body != sent.versions[-1].text.strip() and not change.has_pictures:
        work.say("note", f"“{sent.title}”: its pictures did not come with it. A hand-in has them.")
    return record


def _update(
    work: Work, change: WritingChange, sent: SharedGame | SharedPost, record: Record[Writing]
) -> Record[Writing]:
    if isinstance(record.meta, Game) != isinstance(sent, SharedGame):
        raise BadInput(f"It has the id of {record.document.file}, which is another kind of record.")
    draft, how = versions.next_draft(work, change, sent, record)
    if not draft:
        return record
    what = credit(record.meta.title, record.meta.creators)
    record = work.keep(work.writer.update(record, draft))
    work.say("changed", f"{what}: {how}.", record.document.file)
    return record


def _with(some: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted({*some, *more}))
