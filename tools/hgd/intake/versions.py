"""A game or post from the editor as a record: its fields, its versions and its pictures."""

import re
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import accumulate

from hgd.archive.contents import Record
from hgd.archive.documents import trim_blank_lines
from hgd.archive.drafts import Draft
from hgd.archive.edits import edited
from hgd.archive.memory import Fact
from hgd.archive.pictures.images import pictures_among
from hgd.files import decode
from hgd.intake.changes import WritingChange
from hgd.intake.ledger import marks
from hgd.intake.work import Work
from hgd.markup.markdown import local_pictures
from hgd_schemas.hand_ins import SharedGame, SharedPost, SharedVersion
from hgd_schemas.records import Game, Revision, Writing
from hgd_tracker.entries import day_of, id_from

Sent = SharedGame | SharedPost

_PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(<?([^()<>\n]*)>?\)")


def digest_of(sent: Sent) -> str:
    """Of its latest words and details."""
    details = sent.model_dump_json(exclude={"by", "versions", "pictures", "changed", "at", "day"})
    return id_from(details, str(sent.versions[-1].number), sent.versions[-1].text)


def version_of(meta: Writing) -> int:
    if not isinstance(meta, Game):
        found = re.fullmatch(rf"{meta.id}-([0-9]{{1,9}})", meta.import_id or "")
        return int(found[1]) if found else 1
    last = meta.revisions[-1].version if meta.revisions else "1"
    return int(last) if last.isdecimal() else len(meta.revisions)


def is_as_sent(record: Record[Writing], known: Fact | None) -> bool:
    """Whether the record's version is the one that the archive remembers being sent."""
    return bool(known and known.version == version_of(record.meta))


def first_draft(work: Work, change: WritingChange, sent: Sent) -> Draft:
    event = work.archive.catalog.event_on(sent.day)
    fields = _details(work, sent) | {
        "designers" if isinstance(sent, SharedGame) else "authors": sent.by,
        "date": sent.at.replace(second=0, microsecond=0),
        "rights": "permission" if change.permission else "designer",
        "permission": change.permission,
        "event": event,
        "id": sent.id,
    }
    pictures = {picture.name: picture.data for picture in sent.pictures}
    texts = {str(each.number): _showing(pictures, each.text) for each in sent.versions}
    _, text = texts.popitem()
    if isinstance(sent, SharedPost):
        return replace(Draft.of("posts", fields, text), pictures=pictures)
    if event and change.is_numbered:
        fields["number"] = max(work.writer.numbers_taken(event, sent.by), default=0) + 1
    fields["revisions"] = _rows(_revisions((), sent.versions))
    return replace(Draft.of("games", fields, text), pictures=pictures, earlier=texts)


def with_pictures(record: Record[Writing], sent: Sent) -> Draft | None:
    """The record with the pictures that it had only a few words for."""
    had, text = pictures_among(record.attachments).keys(), sent.versions[-1].text
    pictures = {each.name: each.data for each in sent.pictures if each.name not in had}
    if not pictures or record.body != trim_blank_lines(_showing(had, text)):
        return None
    return replace(edited(record, body=_showing({*had, *pictures}, text)), pictures=pictures)


def next_draft(
    work: Work, change: WritingChange, sent: Sent, record: Record[Writing]
) -> tuple[Draft | None, str]:
    """The record brought up to date, if it is not, and what that does to it."""
    meta, known, latest = record.meta, work.ledger.facts[f"writing/{sent.id}"], sent.versions[-1]
    had = pictures_among(record.attachments).keys()
    is_revised = latest.number != version_of(meta)
    has_its_words = record.body == trim_blank_lines(_showing(had, latest.text))
    # A maintainer's corrections stay until its writer has something new to say.
    if is_as_sent(record, known):
        is_new = digest_of(sent) != known.digest
    else:
        is_new = is_revised or (has_its_words and change.changed != change.made)
        if not is_new and not has_its_words:
            work.say(
                "note", f"“{meta.title}” has other words for version {latest.number}. They stay."
            )
    pictures = {
        p.name: p.data for p in sent.pictures if is_new or (has_its_words and p.name not in had)
    }
    dropped = had - pictures.keys() if is_new and change.has_pictures else set()
    shown = (had | pictures.keys()) - dropped

    stated = meta.model_dump(mode="json")
    details = _details(work, sent) if is_new else {}
    fields = {
        key: value for key, value in details.items() if (value or None) != (stated[key] or None)
    }
    if sent.by != meta.creators and marks(meta.creators) in (known.owners, marks(sent.by)):
        fields |= work.credits(record, sent.by)
    if not meta.event and (event := work.archive.catalog.event_on(sent.day)):
        fields["event"] = event
    texts: dict[str, str] = {}
    if isinstance(meta, Game):
        revisions, texts = _history(work, change, sent, record, meta)
        if revisions != meta.revisions:
            fields["revisions"] = _rows(revisions)
        dropped |= {n for n in record.attachments if n.endswith(".md") and n[:-3] not in texts}
    body = _showing(shown, latest.text) if is_new or pictures else record.body
    folder = record.document.file.removesuffix(".md")
    texts = {name: _showing(shown, text) for name, text in texts.items()}
    pictures = {
        n: data for n, data in pictures.items() if data != work.writer.read(f"{folder}/{n}")
    }
    if not (fields or pictures or dropped) and trim_blank_lines(body) == record.body:
        return None, ""
    draft = edited(record, fields, body=body)
    how = f"it is now version {latest.number}" if is_revised else "its details have changed"
    if not is_revised and fields.keys() & {"designers", "authors"}:
        how = f"it is now by {', '.join(sent.by)}"
    if any(name.endswith(".md") for name in dropped):
        how = f"{how}, and earlier versions are gone" if is_revised else "earlier versions are gone"
    return replace(draft, pictures=pictures, earlier=texts, dropped=frozenset(dropped)), how


def _details(work: Work, sent: Sent) -> dict[str, object]:
    fields: dict[str, object] = sent.model_dump(include={"title", "summary", "content_note"})
    if isinstance(sent, SharedPost):
        return fields | {
            "kind": sent.kind,
            "games": sorted({slug for game in sent.games if (slug := _slug_of(work, sent, game))}),
            "import_id": f"{sent.id}-{sent.versions[-1].number}",  # a post has no `revisions`
        }
    return fields | {
        "status": "sketch" if sent.sketch else "full",
        **sent.model_dump(mode="json", include={"players", "minutes", "materials", "inspired_by"}),
    }


def _slug_of(work: Work, post: SharedPost, game: str) -> str | None:
    record = work.records.get(game)
    is_an_id = record and isinstance(record.meta, Game)
    slugs = [record.slug] if record and is_an_id else work.archive.catalog.matches(game)
    if len(slugs) == 1 and work.writer.read(f"content/games/{slugs[0]}.md"):
        return slugs[0]
    named = "a game" if re.fullmatch("[0-9a-f]{16,}", game) else f"“{game}”"
    work.say("note", f"“{post.title}” is about {named}, and will link to it once that is here.")
    return None


def _history(
    work: Work, change: WritingChange, sent: Sent, record: Record[Writing], game: Game
) -> tuple[tuple[Revision, ...], dict[str, str]]:
    """Its revisions, and the text of each but the last. What its writer leaves out goes."""
    numbers, listed = {str(each.number) for each in sent.versions}, game.revisions
    if change.permission and not change.sender.route:  # a link for a friend has only the latest
        listed = listed or (Revision(version="1", date=day_of(game.date)),)
    elif all(each.version.isdecimal() for each in listed):
        listed = tuple(each for each in listed if each.version in numbers)
    # Two devices may each have made a version 2. The maintainer's own are never replaced.
    known = work.ledger.facts[f"writing/{sent.id}"]
    is_retold = is_as_sent(record, known) and digest_of(sent) != known.digest
    if is_retold:
        listed = tuple(each for each in listed if each.options or each.version not in numbers)
    revisions = _revisions(listed, sent.versions)
    folder = record.document.file.removesuffix(".md")
    kept = {game.revisions[-1].version if game.revisions else "1": record.body}
    for name in (each for each in record.attachments if each.endswith(".md")):
        kept[name[:-3]] = decode(work.writer.read(f"{folder}/{name}") or b"").rstrip()
    told = {str(each.number): each.text for each in sent.versions}
    texts = kept | told if is_retold else told | kept
    return revisions, {e.version: texts[e.version] for e in revisions[:-1] if e.version in texts}


def _revisions(
    listed: Collection[Revision], versions: Collection[SharedVersion]
) -> tuple[Revision, ...]:
    """Those in the record and those sent, oldest first. A first version alone needs no list."""
    known = {each.version for each in listed}
    new = [
        Revision(version=str(each.number), date=day_of(each.at), note=each.note)
        for each in versions
        if str(each.number) not in known
    ]
    if all(version.isdecimal() for version in known):
        merged = sorted([*listed, *new], key=lambda each: int(each.version))
    else:  # a maintainer has named one, so only the later ones have a sure place
        merged = [*listed, *(each for each in new if int(each.version) > len(listed))]
    if merged == new and [each.version for each in merged] == ["1"]:
        return ()
    # A phone's clock may have been wrong, and the dates must not run backwards.
    dates = accumulate((each.date or date.min for each in merged), max)
    dated = zip(merged, dates, strict=True)
    return tuple(each.model_copy(update={"date": each.date and day}) for each, day in dated)


def _rows(revisions: Collection[Revision]) -> list[dict[str, object]]:
    return [dict(each) for each in revisions]


def _showing(pictures: Collection[str], text: str) -> str:
    """The text with a few words in place of each picture that is not among these."""
    missing = {name for name, _ in local_pictures(text, "") if name not in pictures}

    def stand_in(found: re.Match[str]) -> str:
        return f"(Picture: {found[1] or 'not sent'})" if found[2] in missing else found[0]

    return _PICTURE.sub(stand_in, text)
