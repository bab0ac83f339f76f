"""Items to records, with an account of what became of each."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from hgd.archive.contents import Archive
from hgd.archive.drafts import Draft
from hgd.archive.findings import BadRecords
from hgd.archive.text_checks import markdown_advice
from hgd.archive.writer import ArchiveWriter
from hgd.files import MAX_IMPORT, read_bytes
from hgd.importers import people
from hgd.importers.hints import without_filler
from hgd.importers.items import IMPORT_ID, Item, Skipped
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import MAX_NAME, MAX_NOTE
from hgd_schemas.players import Players
from hgd_schemas.records import PostKind, Rights
from hgd_schemas.text import name_key, unique_names
from hgd_tracker.entries import id_from

NO_AUTHOR = "It names no author."
NO_DATE = "It has no date."


@dataclass(frozen=True)
class Terms:
    """What the person importing says. Where an item speaks for itself, the item is believed."""

    rights: Rights
    permission: str | None = None
    license: str | None = None
    source: str | None = None
    creators: tuple[str, ...] = ()
    day: date | None = None
    event: str | None = None
    sketch: bool = False
    post_kinds: Mapping[str, PostKind] = field(default_factory=dict)  # by a category's name key


@dataclass
class Account:
    games: int = 0
    posts: int = 0
    already_there: int = 0
    # Items' labels, under the sentence that is said of them.
    skipped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


class Recorder:
    def __init__(self, archive: Archive, terms: Terms, *, dry_run: bool = False) -> None:
        self.account = Account()
        self._terms, self._writer = terms, ArchiveWriter(archive, dry_run=dry_run)
        self._known, self._seen = _import_ids(archive), set[str]()
        self._remembered = archive.memory.facts

    def take(self, item: Item | Skipped) -> None:
        if isinstance(item, Skipped):
            self.account.skipped[item.reason].append(item.label)
        elif item.import_id in self._seen:
            self.take(Skipped(item.label, "A copy of an earlier item."))
        elif item.import_id in self._known:
            self.account.already_there += 1
        elif f"writing/{id_from(item.import_id)}" in self._remembered:
            self.take(Skipped(item.label, "It was taken down."))
        else:
            try:
                self._add(item)
            except BadRecords as problem:
                self.take(Skipped(item.label, problem.findings[0].explanation))
            except BadInput as reason:
                self.take(Skipped(item.label, str(reason)))
        if isinstance(item, Item):
            self._seen.add(item.import_id)

    def _add(self, item: Item) -> None:
        remarks = list(item.remarks)
        draft = self._draft(item, remarks)
        record = self._writer.add(draft)
        remarks += (finding.message for finding in markdown_advice(record))
        self.account.games += draft.folder == "games"
        self.account.posts += draft.folder == "posts"
        if people.ANONYMOUS in item.creators:
            remarks.append(
                f"Credited to {people.ANONYMOUS}. Email addresses are not used as names."
            )
        if people.has_email(item.body):
            remarks.append("Its text gives an email address, which is kept as it was published.")
        for remark in dict.fromkeys(remarks):
            self.account.remarks[remark].append(item.label)
        for picture in dict.fromkeys(item.lost):
            self.account.remarks[picture.reason].append(f"{item.label}: {picture.label}")

    def _draft(self, item: Item, remarks: list[str]) -> Draft:
        terms = self._terms
        if not (creators := unique_names(item.creators) or terms.creators):
            raise BadInput(NO_AUTHOR)
        if not (day := item.day or terms.day):
            raise BadInput(NO_DATE)
        kinds = (terms.post_kinds.get(name_key(category)) for category in item.categories)
        kind = next(filter(None, kinds), None)
        fields: dict[str, object] = {"title": _fitted(item.title or "Untitled", MAX_NAME, remarks)}
        if kind:
            fields |= {"authors": creators, "date": day, "kind": kind}
        else:
            status = "sketch" if item.is_sketch or terms.sketch else "full"
            fields |= {"designers": creators, "date": day, "status": status}
        fields |= {
            "rights": terms.rights,
            "permission": terms.permission,
            "license": item.license or terms.license,
            "source": item.source or terms.source,
            "event": terms.event,
        }
        if not kind:
            fields |= self._game_fields(item, creators, remarks)
        fields |= {
            "summary": _fitted(item.summary, MAX_NOTE, remarks),
            "content_note": _fitted(item.content_note, MAX_NOTE, remarks),
            "tags": unique_names(_fitted(tag.lower(), MAX_NAME, remarks) for tag in item.tags),
            "import_id": item.import_id,
            "comments": [dict(comment) for comment in item.comments],
        }
        if (body := without_filler(item.body)) != item.body:
            remarks.append(
                "Its last section said only that there are no comments, and was left out."
            )
        draft = Draft.of("posts" if kind else "games", fields, body)
        return replace(draft, pictures=item.pictures)

    def _game_fields(
        self, item: Item, designers: tuple[str, ...], remarks: list[str]
    ) -> dict[str, object]:
        fields: dict[str, object] = {"number": item.number}
        event = self._terms.event
        # It is from another year's day, or it is here already. Either way it must not score.
        if event and item.number and item.number in self._writer.numbers_taken(event, designers):
            fields["event"] = None
            remarks.append(f"Not put in {event}, where its designer has a game of that number.")
        try:
            fields["players"] = item.players and str(Players.parse(item.players))
        except BadInput:
            remarks.append(f"Its player count, `{item.players}`, cannot be read and was left out.")
        return fields


def _fitted(text: str, limit: int, remarks: list[str]) -> str:
    if len(text) <= limit:
        return text
    remarks.append(f"A title, tag or note of over {limit:,} characters was shortened.")
    return textwrap.wrap(text, limit - 1)[0] + "…"


def _import_ids(archive: Archive) -> set[str]:
    """Those of sound records, and any that can be made out in a file that is broken just now."""
    ids = {record.meta.import_id for record in archive.writings if record.meta.import_id}
    for file in {archive.root / finding.file for finding in archive.findings}:
        with suppress(OSError, BadInput):
            if file.is_file() and not file.is_symlink():
                data = read_bytes(file, MAX_IMPORT).replace(b"\0", b"")  # in UTF-16 too
                ids.update(IMPORT_ID.findall(data.decode("latin-1")))
    return ids
