"""What an intake will do, in words about people and games. The plan is also the preview."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from hgd.archive.staging import FileChange
from hgd.intake.changes import CommentChange, Sender
from hgd_tracker.entries import id_from

Verb = Literal["added", "changed", "removed", "taken down", "note", "doubt", "refused"]

HEADINGS: dict[Verb, str] = {"added": "New", "changed": "Changed", "removed": "Removed"}


@dataclass(frozen=True)
class Line:
    verb: Verb
    text: str
    file: str = ""  # the record that it is about, if that is written or removed

    def __str__(self) -> str:
        return f"{HEADINGS[self.verb]}: {self.text}" if self.verb in HEADINGS else self.text


@dataclass(frozen=True)
class Held:
    """What is not written until the maintainer has said who its sender is."""

    sender: Sender
    text: str


@dataclass(frozen=True)
class Answers:
    """The maintainer's."""

    # By a sender's id: a name of their own, or None if they are who they seem to be.
    names: Mapping[str, str | None] = field(default_factory=dict)
    restore: bool = False
    is_reviewed: bool = False  # in a pull request, so a doubt is said and not held


@dataclass(frozen=True)
class Plan:
    lines: Sequence[Line]
    held: Sequence[Held]
    changes: Sequence[FileChange]  # to records
    files: Mapping[str, bytes | None]  # the memory's too. None removes a file.
    waiting: Collection[CommentChange]

    @property
    def id(self) -> str:
        """The same only if the same records would be written, byte for byte, or removed."""
        files = sorted(change.file for change in self.changes)
        return id_from(*(f"{file} {sha256(self.files[file] or b'').hexdigest()}" for file in files))

    @property
    def is_pending(self) -> bool:
        return bool(self.changes)

    def saying(self, *verbs: Verb) -> list[Line]:
        return [line for line in self.lines if line.verb in verbs]
