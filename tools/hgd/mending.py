"""What `hgd check --fix` can put right by itself."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hgd.archive import memory
from hgd.archive.contents import Archive
from hgd.archive.drafts import record_text
from hgd.archive.findings import Finding
from hgd.archive.pictures.images import has_location, open_picture, pictures_among, without_metadata
from hgd.files import MAX_RECORD, decode, guessed_encoding, read_bytes
from hgd.importers.fences import unfenced
from hgd.importers.hints import without_filler
from hgd.intake.planning import plan
from hgd_schemas.errors import BadInput


@dataclass(frozen=True)
class Mend:
    file: str
    content: bytes | None
    done: str
    advice: str = ""  # what the check says until then

    @property
    def finding(self) -> Finding:
        return Finding(self.file, 1, self.advice, "advice")


def saved_as_utf8(archive: Archive) -> Iterator[Mend]:
    records = (*archive.writings, *archive.events.values(), *archive.logs)
    paths = [archive.root / record.document.file for record in records]
    paths += (path for game in archive.games.values() for path in game.attachments.values())
    for path in (each for each in paths if each.suffix in (".md", ".yml")):
        with suppress(BadInput, OSError):  # the check reports what cannot be read
            yield from _as_utf8(path, path.relative_to(archive.root).as_posix())


def _as_utf8(path: Path, file: str) -> Iterator[Mend]:
    data = read_bytes(path, MAX_RECORD)
    if guess := guessed_encoding(data):
        advice = f"{guess} If that is right, run `hgd check --fix`. If not, save it as UTF-8."
        yield Mend(file, decode(data).encode(), f"{guess} It is now saved as UTF-8.", advice)
    elif b"\0" in data:  # UTF-16, which git cannot compare
        yield Mend(file, decode(data).encode(), "It is now saved as UTF-8.")


def out_of_their_fences(archive: Archive) -> Iterator[Mend]:
    """Release 0.1.0 imported prose in the code fence that it came in. A typed fence stays."""
    advice = "Its prose was imported inside a code fence. `hgd check --fix` takes it out."
    for record in archive.writings:
        is_imported = (record.meta.import_id or "").startswith("markdown-")
        if is_imported and "```" in record.body and (prose := unfenced(record.body)) != record.body:
            text = record_text(record.document.yaml, without_filler(prose)).encode()
            yield Mend(record.document.file, text, "Its prose is out of its fence.", advice)


def without_locations(archive: Archive) -> Iterator[Mend]:
    for record in (*archive.writings, *archive.broken):
        for name, path in pictures_among(record.attachments).items():
            file = f"{record.document.file.removesuffix('.md')}/{name}"
            with suppress(BadInput, OSError):
                if has_location(open_picture(path)):
                    yield Mend(file, without_metadata(path), "Its location is stripped.")


def remembered(archive: Archive) -> Iterator[Mend]:
    """What any intake does first: note the ids that are here, and drop unpublished titles."""
    if not any(finding.file.startswith(memory.FOLDER) for finding in archive.findings):
        for file, content in plan(archive, []).files.items():
            is_memory = file.startswith(memory.FOLDER)
            done = "It remembers what is here." if is_memory else "Its titles are up to date."
            yield Mend(file, content, done)


# The check has its own, quicker, way to find what the second lot would mend.
ADVISED = (saved_as_utf8, out_of_their_fences)
MENDERS = (*ADVISED, without_locations, remembered)
