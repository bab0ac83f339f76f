"""The one path by which a new game or post becomes a file, whoever brings it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from hgd.archive.checks import check_writing
from hgd.archive.contents import Archive, Record
from hgd.archive.documents import trim_blank_lines
from hgd.archive.findings import BadRecords, Finding, errors_in
from hgd.archive.loading import read_record, time_findings
from hgd.archive.pictures import without_metadata
from hgd.files import MAX_RECORD, MB, write_whole
from hgd.slugs import slug_for
from hgd_schemas.records import Game, Post, Writing
from hgd_schemas.text import name_key
from hgd_schemas.yaml_text import to_yaml


@dataclass(frozen=True)
class Draft:
    folder: Literal["games", "posts"]
    fields: Mapping[str, object]  # in the order to write them; empty ones are left out
    body: str
    pictures: Mapping[str, Path] = field(default_factory=dict)  # by the name that the body uses

    @property
    def text(self) -> str:
        return f"---\n{to_yaml(self.fields)}---\n\n{trim_blank_lines(self.body)}\n"


class Desk:
    """Takes drafts into an archive. It never overwrites, and writes only what passes its checks."""

    def __init__(self, archive: Archive, *, dry_run: bool = False) -> None:
        self.archive = archive
        self._dry_run = dry_run
        self._writings = [*archive.writings, *archive.broken]
        self._slugs = {
            folder: {path.stem.casefold() for path in archive.root.glob(f"content/{folder}/*.md")}
            for folder in ("games", "posts")
        }

    def numbers_taken(self, event: str, designers: tuple[str, ...]) -> set[int]:
        """The numbers that any of these designers has used in an event."""
        keys = set(map(name_key, designers))
        games = (each.meta for each in self._writings if isinstance(each.meta, Game))
        return {
            game.number
            for game in games
            if game.number and game.event == event and keys & set(map(name_key, game.designers))
        }

    def add(self, draft: Draft) -> Record[Writing]:
        """Write a draft under a free slug, or raise BadRecords and write nothing."""
        slugs = self._slugs[draft.folder]
        slug = slug_for(str(draft.fields.get("title", "")), slugs, draft.folder.removesuffix("s"))
        file, text = f"content/{draft.folder}/{slug}.md", draft.text
        if len(text.encode(errors="replace")) > MAX_RECORD:
            raise BadRecords([Finding(file, 1, f"A record may be up to {MAX_RECORD // MB} MB.")])
        model: type[Writing] = Game if draft.folder == "games" else Post
        record = replace(read_record(model, file, text), attachments=draft.pictures)
        if errors := errors_in(self._findings(record)):
            raise BadRecords(errors)
        if not self._dry_run:
            self._write(self.archive.root / file, text, draft.pictures)
        slugs.add(slug)
        self._writings.append(record)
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

    @staticmethod
    def _write(path: Path, text: str, pictures: Mapping[str, Path]) -> None:
        # The record goes last: until it exists, the same slug is free for another try.
        for name, source in pictures.items():
            write_whole(path.with_suffix("") / name, without_metadata(source))
        write_whole(path, text, overwrite=False)
