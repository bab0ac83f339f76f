"""The one path by which a new game or post becomes a file, whoever brings it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

from hgd.archive.checks import check_writing
from hgd.archive.contents import Archive, Record
from hgd.archive.documents import Document, trim_blank_lines
from hgd.archive.findings import BadRecords, Finding, errors_in
from hgd.archive.loading import read_leniently, time_findings
from hgd.archive.pictures import without_metadata
from hgd.files import require_readable, write_whole
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Post, Writing
from hgd_schemas.text import name_key
from hgd_schemas.yaml_text import to_yaml

Folder = Literal["games", "posts"]


@dataclass(frozen=True)
class Draft:
    folder: Folder
    title: str
    text: str  # the whole file
    pictures: Mapping[str, Path] = field(default_factory=dict)  # by the name that the text uses

    @classmethod
    def of(cls, folder: Folder, fields: Mapping[str, object], body: str) -> Self:
        """The fields are written in the order given, without the empty ones."""
        text = f"---\n{to_yaml(fields)}---\n\n{trim_blank_lines(body)}\n"
        return cls(folder, str(fields.get("title", "")), text)

    @classmethod
    def from_text(cls, text: str) -> Self:
        fields = Document.with_front_matter("", text).parsed.data
        return cls("posts" if "kind" in fields else "games", str(fields.get("title", "")), text)


class Desk:
    """Takes drafts into an archive. It writes only what passes its checks."""

    def __init__(self, archive: Archive, *, dry_run: bool = False) -> None:
        self.archive = archive
        self._dry_run = dry_run
        self._writings = {each.document.file: each for each in (*archive.writings, *archive.broken)}
        self._slugs = {
            folder: {path.stem.casefold() for path in archive.root.glob(f"content/{folder}/*.md")}
            for folder in ("games", "posts")
        }

    def numbers_taken(self, event: str, designers: tuple[str, ...]) -> set[int]:
        """The numbers that any of these designers has used in an event."""
        keys = set(map(name_key, designers))
        games = (each.meta for each in self._writings.values() if isinstance(each.meta, Game))
        return {
            game.number
            for game in games
            if game.number and game.event == event and keys & set(map(name_key, game.designers))
        }

    def add(self, draft: Draft) -> Record[Writing]:
        """Write a draft under a free slug, or raise BadRecords and write nothing."""
        slugs = self._slugs[draft.folder]
        slug = slug_for(draft.title, slugs, draft.folder.removesuffix("s"))
        record = self._checked(draft, f"content/{draft.folder}/{slug}.md", draft.pictures)
        if not self._dry_run:
            path = self.archive.root / record.document.file
            # The record goes last: until it exists, the same slug is free for another try.
            for name, source in draft.pictures.items():
                write_whole(path.with_suffix("") / name, without_metadata(source))
            write_whole(path, draft.text, overwrite=False)
        slugs.add(slug)
        return record

    def update(self, earlier: Record[Writing], draft: Draft) -> Record[Writing]:
        """Put a draft in a record's place, keeping its slug and its folder's files."""
        del self._writings[earlier.document.file]
        record = self._checked(draft, earlier.document.file, earlier.attachments)
        if not self._dry_run:
            write_whole(self.archive.root / record.document.file, draft.text)
        return record

    def _checked(self, draft: Draft, file: str, files: Mapping[str, Path]) -> Record[Writing]:
        try:
            require_readable(draft.text)
        except BadInput as problem:
            raise BadRecords([Finding(file, 1, str(problem))]) from None
        model: type[Writing] = Game if draft.folder == "games" else Post
        record, findings = read_leniently(model, file, draft.text)
        if record:
            record = replace(record, attachments=files)
            findings += self._findings(record)
        if errors_in(findings) or not record:
            raise BadRecords(errors_in(findings))
        self._writings[file] = record
        return record

    def _findings(self, record: Record[Writing]) -> list[Finding]:
        findings = [*time_findings(record, self.archive), *check_writing(record, self.archive)]
        game = record.meta
        if isinstance(game, Game) and game.event and game.number:
            taken = self.numbers_taken(game.event, game.designers)
            if game.number in taken:
                message = f"{game.number} is taken in this event. The next is {max(taken) + 1}."
                findings.append(record.document.finding(("number",), message))
        return findings
