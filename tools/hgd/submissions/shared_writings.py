"""Games, posts and comments from the editor, matched to their records by id."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate

from hgd.archive.contents import Archive, Record
from hgd.archive.documents import trim_blank_lines
from hgd.archive.drafts import Draft
from hgd.archive.edits import edited
from hgd.archive.pictures.images import pictures_among
from hgd.archive.writer import ArchiveWriter
from hgd.files import decode
from hgd.markup.markdown import local_pictures
from hgd.submissions.outcomes import Outcome, changed, wrote
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import SharedComment, SharedGame, SharedPost, SharedVersion
from hgd_schemas.records import Comment, Game, Revision, Writing
from hgd_schemas.times import date_of

_PICTURE = re.compile(r"!\[([^\[\]\n]*)\]\(<?([^()<>\n]*)>?\)")


@dataclass(frozen=True)
class Terms:
    permission: str | None = None  # who asked for it, if its writer did not say Yes themselves
    has_pictures: bool = True  # a link has none, which does not mean that they were removed
    is_numbered: bool = True  # not while several of one designer's pull requests may be open


def take_writing(
    writer: ArchiveWriter, sent: SharedGame | SharedPost, terms: Terms | None = None
) -> Outcome:
    """Add a game or post, or bring its record up to date. An older version changes nothing."""
    terms = terms or Terms()
    if earlier := record_with_id(writer.archive, sent.id):
        return _update(writer, earlier, sent, terms)
    event = writer.archive.catalog.event_on(sent.day)
    fields = _fields(sent, writer.archive) | {
        "date": sent.at.replace(second=0, microsecond=0),
        "rights": "permission" if terms.permission else "designer",
        "permission": terms.permission,
        "event": event,
        "id": sent.id,
    }
    pictures = {picture.name: picture.data for picture in sent.pictures}
    texts = {str(each.number): _showing(pictures, each.text) for each in sent.versions}
    _, text = texts.popitem()
    if isinstance(sent, SharedGame):
        if event and terms.is_numbered:
            fields["number"] = max(writer.numbers_taken(event, sent.by), default=0) + 1
        fields["revisions"] = _revisions((), sent.versions)
        draft = replace(Draft.of("games", fields, text), earlier=texts)
    else:
        draft = Draft.of("posts", fields, text)
    file = writer.add(replace(draft, pictures=pictures)).document.file
    is_whole = text == sent.versions[-1].text
    return wrote(file, "" if is_whole else "Its pictures did not come with it: a hand-in has them.")


def take_comment(writer: ArchiveWriter, sent: SharedComment) -> Outcome:
    """Add a comment whose author said Yes, and remove one whose author no longer does."""
    record, whose = record_with_id(writer.archive, sent.game_id), f"{sent.author}'s comment"
    if not record:
        return Outcome(f"Left out {whose} on “{sent.game}”, which is not in the archive.")
    before = record.meta.comments
    comment = Comment(author=sent.author, date=sent.at.date(), text=sent.text, id=sent.id)
    after = [comment if each.id == sent.id else each for each in before]
    if not sent.publish:
        after = [each for each in after if each is not comment]
    elif comment not in after:
        after.append(comment)
    if tuple(after) == before:
        why = "is already there" if sent.publish else "is left out, as they did not say Yes"
        return Outcome(f"{whose} on “{record.meta.title}” {why}.")
    writer.update(record, edited(record, {"comments": [dict(each) for each in after]}))
    how = f"it has {whose}" if sent.publish else f"{whose} is gone"
    return changed(record.document.file, record.meta.creators, how)


def take_back(writer: ArchiveWriter, id_: str) -> Outcome | None:
    """Remove the game or post with this id, if it is there."""
    if not (record := record_with_id(writer.archive, id_)):
        return None
    writer.remove(record)
    return changed(record.document.file, record.meta.creators, "it was taken back", "Removed")


def record_with_id(archive: Archive, id_: str) -> Record[Writing] | None:
    if broken := next((each for each in archive.broken if each.meta.id == id_), None):
        raise BadInput(f"This belongs in {broken.document.file}, which has errors. Mend it first.")
    return next((each for each in archive.writings if each.meta.id == id_), None)


def _update(
    writer: ArchiveWriter, record: Record[Writing], sent: SharedGame | SharedPost, terms: Terms
) -> Outcome:
    file, latest, known = record.document.file, sent.versions[-1], _version_of(record.meta)
    if isinstance(record.meta, Game) != isinstance(sent, SharedGame):
        raise BadInput(f"“{sent.title}” has the id of {file}, which is another kind of record.")
    if latest.number < known:
        return Outcome(f"{file} is already later than version {latest.number}, so it stays.")
    had, is_newer = pictures_among(record.attachments).keys(), latest.number > known
    if not is_newer and record.body != trim_blank_lines(_showing(had, latest.text)):
        return Outcome(
            f"{file} has other words for version {known}, so it stays. "
            "If those sent are the right ones, their writer can revise it once more."
        )
    pictures = {each.name: each.data for each in sent.pictures if is_newer or each.name not in had}
    dropped = had - pictures.keys() if is_newer and terms.has_pictures else set()
    shown = (had | pictures.keys()) - dropped
    fields = _fields(sent, writer.archive) if is_newer else {}
    texts: dict[str, str] = {}
    if isinstance(record.meta, Game):
        taken = writer.numbers_taken(record.meta.event or "", sent.by, besides=record.slug)
        if is_newer and record.meta.number in taken:  # a new co-designer has used it
            fields["number"] = max(taken) + 1
        listed = record.meta.revisions or (Revision(version="1", date=date_of(record.meta.date)),)
        if len(revisions := _revisions(listed, sent.versions)) > len(listed):
            fields["revisions"] = revisions
        texts = {str(each.number): each.text for each in sent.versions[:-1]}
        texts |= _kept_texts(writer, record) | {listed[-1].version: record.body}
        earlier = {str(each["version"]) for each in revisions[:-1]}
        texts = {name: _showing(shown, text) for name, text in texts.items() if name in earlier}
    draft = edited(record, fields, body=_showing(shown, latest.text))
    if not fields and not pictures:
        return Outcome(f"{file} is already there, as version {known}.")
    writer.update(
        record, replace(draft, pictures=pictures, earlier=texts, dropped=frozenset(dropped))
    )
    how = f"it is now version {latest.number}" if is_newer else "it has what a link left out"
    return changed(file, record.meta.creators, how)


def _fields(sent: SharedGame | SharedPost, archive: Archive) -> dict[str, object]:
    """Those that a later version may change."""
    fields: dict[str, object] = sent.model_dump(include={"title", "summary", "content_note"})
    if isinstance(sent, SharedPost):
        games = (_slug_of(game, archive) for game in sent.games)
        return fields | {
            "authors": sent.by,
            "kind": sent.kind,
            "games": list(dict.fromkeys(filter(None, games))),
            "import_id": f"{sent.id}-{sent.versions[-1].number}",  # a post has no `revisions`
        }
    return fields | {
        "designers": sent.by,
        "status": "sketch" if sent.sketch else "full",
        "players": sent.players and str(sent.players),
        **sent.model_dump(include={"minutes", "materials", "inspired_by"}),
    }


def _slug_of(game: str, archive: Archive) -> str | None:
    with_id = [slug for slug, each in archive.games.items() if each.meta.id == game]
    slugs = with_id or archive.catalog.matches(game)
    return slugs[0] if len(slugs) == 1 else None


def _version_of(meta: Writing) -> int:
    if not isinstance(meta, Game):
        found = re.fullmatch(rf"{meta.id}-([0-9]{{1,9}})", meta.import_id or "")
        return int(found[1]) if found else 1
    last = meta.revisions[-1].version if meta.revisions else "1"
    return int(last) if last.isdecimal() else len(meta.revisions)


def _revisions(
    listed: Collection[Revision], versions: Collection[SharedVersion]
) -> list[dict[str, object]]:
    """Those in the record and those sent, oldest first. A first version alone needs no list."""
    known = {each.version for each in listed}
    new = [
        Revision(version=str(each.number), date=each.at.date(), note=each.note)
        for each in versions
        if str(each.number) not in known
    ]
    if all(version.isdecimal() for version in known):
        merged = sorted([*listed, *new], key=lambda each: int(each.version))
    else:  # a maintainer has named one, so only the later ones have a sure place
        merged = [*listed, *(each for each in new if int(each.version) > len(listed))]
    # A phone's clock may have been wrong, and the dates must not run backwards.
    dates = accumulate((each.date or date.min for each in merged), max)
    rows = [
        dict(each) | {"date": each.date and day} for each, day in zip(merged, dates, strict=True)
    ]
    return rows if [each.version for each in merged] != ["1"] else []


def _kept_texts(writer: ArchiveWriter, record: Record[Writing]) -> dict[str, str]:
    folder = record.document.file.removesuffix(".md")
    names = (name for name in record.attachments if name.endswith(".md"))
    return {
        name.removesuffix(".md"): decode(writer.read(f"{folder}/{name}") or b"").rstrip()
        for name in names
    }


def _showing(pictures: Collection[str], text: str) -> str:
    """The text with a few words in place of each picture that is not among these."""
    missing = {name for name, _ in local_pictures(text, "") if name not in pictures}

    def stand_in(found: re.Match[str]) -> str:
        return f"(Picture: {found[1] or 'not sent'})" if found[2] in missing else found[0]

    return _PICTURE.sub(stand_in, text)
