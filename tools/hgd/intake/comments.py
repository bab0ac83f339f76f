"""Planning the changes to comments. Each game is written once, however many it gets."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from hgd.archive.edits import edited
from hgd.archive.memory import LONG_AGO, Fact
from hgd.intake.changes import CommentChange
from hgd.intake.consent import speaks_for_comment
from hgd.intake.ledger import but, marks
from hgd.intake.plans import Verb
from hgd.intake.work import Work, credit
from hgd.intake.writings import TAKEN_DOWN
from hgd_schemas.records import Comment
from hgd_schemas.text import counted, unique_names
from hgd_tracker.entries import day_of, id_from, is_of

Thread = dict[object, Comment]  # by id, or by position for one that has none


def take_comments(work: Work, changes: Iterable[CommentChange]) -> None:
    by_game = defaultdict(list)
    due = [each for each in work.waiting.values() if each.comment.game_id in work.records]
    for change in due:
        del work.waiting[change.id]
    for change in (*due, *changes):
        by_game[change.comment.game_id].append(change)
    for game_id, theirs in by_game.items():
        with work.about(f"A comment on “{theirs[0].comment.game}”"):
            _take_for_game(work, game_id, theirs)


def _take_for_game(work: Work, game_id: str, changes: list[CommentChange]) -> None:
    record, facts = work.record(game_id), work.ledger.facts
    before = record.meta.comments if record else ()
    thread: Thread = {each.id or position: each for position, each in enumerate(before)}
    designers = record.meta.creators if record else None
    for change in changes:
        _take(work, change, thread, designers)

    def written(comment: Comment) -> tuple[datetime, str]:
        at = facts.get(f"comment/{comment.id}", Fact()).at
        return (at, comment.id or "") if at else (LONG_AGO, "")

    after = sorted(thread.values(), key=written)
    if not record or {*after} == {*before}:
        return
    for key in (keys := [f"comment/{each.id}" for each in {*after} - {*before}]):
        facts[key] = but(facts[key], state="waiting")  # which is so if the game is refused
    work.keep(work.writer.update(record, edited(record, {"comments": [*map(dict, after)]})))
    facts.update({key: but(facts[key], state="kept") for key in keys})
    what, old = credit(record.meta.title, record.meta.creators), {*before}
    ids = {each.id for each in after}
    news: dict[Verb, list[Comment]] = {
        "added": [each for each in after if each not in old],
        "removed": [each for each in before if each.id not in ids],
    }
    for verb, comments in news.items():
        if authors := unique_names(each.author for each in comments):
            text = f"{counted(len(comments), 'comment')} from {', '.join(authors)}, on {what}."
            work.say(verb, text, record.document.file)


def _may_wait(work: Work, change: CommentChange) -> bool:
    if change.sender.route:
        return False  # a party gives it again
    game = work.ledger.facts.get(f"writing/{change.comment.game_id}")
    if is_taken_down := game and game.state != "removed":
        work.say("note", f"{change.comment.author}'s comment is left out: its game was taken down.")
    return not is_taken_down


def _take(
    work: Work, change: CommentChange, thread: Thread, designers: tuple[str, ...] | None
) -> None:
    sent, key = change.comment, f"comment/{change.id}"
    known, there = work.ledger.known(key, change), thread.get(change.id)
    if change.sender.route and not known and not (sent.publish and designers):
        return  # nothing is kept about what a party never published
    is_early = designers is None and sent.publish
    if is_early and not _may_wait(work, change):
        return
    said = Fact(digest=id_from(sent.text), at=sent.at) if sent.publish else Fact(state="removed")
    is_there = bool(there) or (designers is None and not (known and known.state == "taken down"))
    verdict, fact = work.ledger.weigh(key, change, said, is_there=is_there)
    if verdict == "earlier":
        return
    sender = (
        work.name_of(change.sender, change.made) if sent.publish else work.speaker(change, known)
    )
    if not sender:
        return
    author = (
        sender if is_of(sent.author, change.sender.name) else work.people.now_called(sent.author)
    )
    whose = there.author if there else author
    # With its game gone, there is no telling who may pass it on. That is asked once it is back.
    is_theirs = designers is None or speaks_for_comment(sender, whose, designers)
    doubt = f"{sender} sends a comment of {whose}'s."
    if not is_theirs and not work.may_change(change, known, doubt):
        return
    work.ledger.facts[key] = but(fact, owners=marks([author]))
    work.waiting.pop(change.id, None)
    if verdict == "taken down":
        if sent.publish:
            work.say("taken down", TAKEN_DOWN.format(f"A comment of {author}'s"))
    elif is_early:
        work.ledger.facts[key] = but(work.ledger.facts[key], state="waiting")
        work.waiting[change.id] = change
        work.say("note", f"{author}'s comment waits on this computer until its game is here.")
    elif not sent.publish:
        thread.pop(change.id, None)
    else:
        # A maintainer's corrections stay until its author has something new to say.
        text = there.text if there and known and known.digest == said.digest else sent.text
        day = there.date if there else day_of(sent.at)
        thread[sent.id] = Comment(
            author=author, date=day, text=text, id=sent.id, reply_to=sent.reply_to
        )
