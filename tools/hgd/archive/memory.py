"""What the archive remembers of all that it has taken in, with no title or text.

Each intake adds one file of facts to `content/memory/`, named for what is in it and never edited,
so two pull requests cannot conflict there. For each id, the fact with the highest `turn` stands.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, TypeAdapter, ValidationError

from hgd.archive.findings import Finding
from hgd_schemas.records import Writing
from hgd_schemas.text import name_key
from hgd_tracker.entries import id_from

FOLDER = "content/memory"
LONG_AGO = datetime(1, 1, 2, tzinfo=UTC)

_PEOPLE = f"{FOLDER}/people"
_DAMAGED = "Only hgd writes this file, and it cannot be read. Put it back as it was."


class _Remembered(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Fact(_Remembered):
    """The last word on one game, post, comment, entry or day."""

    # `waiting` is a comment that is out only because its game is.
    state: Literal["kept", "removed", "taken down", "waiting"] = "kept"
    changed: AwareDatetime = LONG_AGO
    made: AwareDatetime = LONG_AGO  # when it was sent, which settles a tie
    route: str = ""  # if it came from a database, which may always correct itself
    digest: str = ""  # of what was sent
    owners: tuple[str, ...] = ()  # each as `mark` gives it
    at: AwareDatetime | None = None  # when it was written
    version: int = 0
    files: tuple[str, ...] = ()  # the marks of a game's or post's files, past and present
    titles: tuple[str, ...] = ()  # and of its titles, or of the one that an entry gave
    about: tuple[str, ...] = ()  # and of the games that a post names, by id or otherwise
    turn: int = 0

    @property
    def is_assumed(self) -> bool:
        """Whether it was only read off a record, so that what was sent is not known."""
        return self.state == "kept" and not self.digest


class Holder(_Remembered):
    """The name that goes with a key, or that has taken the place of an earlier name."""

    name: str
    typed: str = ""  # the digest of the name that its sender goes by
    changed: AwareDatetime = LONG_AGO
    route: str = ""
    is_key: bool = True


@dataclass(frozen=True)
class Memory:
    facts: Mapping[str, Fact] = field(default_factory=dict)  # by `kind/id`
    holders: Mapping[str, Holder] = field(default_factory=dict)  # by a key's hash, or a name's mark

    @cached_property
    def ids_by_file(self) -> dict[str, str]:
        """The id of the game or post that each file was for, by the file's mark."""
        return {file: key.partition("/")[2] for key, f in self.facts.items() for file in f.files}

    @cached_property
    def ids_by_title(self) -> dict[str, list[str]]:
        ids = defaultdict(list)
        for key, fact in self.facts.items():
            for title in fact.titles if key.startswith("writing/") else ():
                ids[title].append(key.partition("/")[2])
        return dict(ids)

    def key_hashes(self) -> dict[str, list[str]]:
        """Phones' keys, by the `name_key` of whoever holds them."""
        hashes = defaultdict(list)
        for hash_, holder in self.holders.items():
            if holder.is_key and not holder.route:
                hashes[name_key(holder.name)].append(hash_)
        return dict(hashes)


def mark(name: str) -> str:
    """Enough to know a name, title or file again, and not enough to read it."""
    return id_from(name_key(name))


def id_of(meta: Writing, file: str) -> str:
    """A record that was not made in the editor is known by how it came, or else by its file."""
    return meta.id or id_from(meta.import_id or file)


def read_memory(root: Path, files: Iterable[str]) -> tuple[Memory, list[Finding]]:
    facts: list[tuple[str, Fact]] = []
    holders, findings = dict[str, Holder](), list[Finding]()
    reader = TypeAdapter(dict[str, Fact], config=ConfigDict(defer_build=True))
    for file in files:
        try:
            if file.startswith(_PEOPLE):
                holders[Path(file).stem] = Holder.model_validate_json((root / file).read_bytes())
            else:
                facts += reader.validate_json((root / file).read_bytes()).items()
        except (ValidationError, OSError):
            findings.append(Finding(file, 1, _DAMAGED))
    facts.sort(key=lambda item: (item[1].turn, item[1].changed, item[1].state != "kept"))
    return Memory(dict(facts), holders), findings


def files_for(before: Memory, after: Memory) -> dict[str, bytes | None]:
    """The files that turn one memory into the other."""
    files: dict[str, bytes | None] = {
        f"{_PEOPLE}/{hash_}.json": f"{_json(holder)}\n".encode()
        for hash_, holder in after.holders.items()
        if holder != before.holders.get(hash_)
    }
    files |= {f"{_PEOPLE}/{hash_}.json": None for hash_ in {*before.holders} - {*after.holders}}
    lines = []
    for key, fact in sorted(after.facts.items()):
        earlier = before.facts.get(key)
        if not earlier or dict(fact, turn=earlier.turn) != dict(earlier):
            next_ = fact.model_copy(update={"turn": earlier.turn + 1 if earlier else 0})
            lines.append(f"{json.dumps(key)}: {_json(next_)}")
    if text := ",\n".join(lines):
        files[f"{FOLDER}/{id_from(text)}.json"] = f"{{\n{text}\n}}\n".encode()
    return files


def _json(remembered: _Remembered) -> str:
    return remembered.model_dump_json(exclude_defaults=True)
