"""What a phone stores, as a backup holds it. docs/storage.md describes both."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, StringConstraints

from hgd_schemas import fields
from hgd_schemas.hand_ins import Key, Part, SharedComment, SharedGame, SharedPost, SharedVersion
from hgd_schemas.records import Mode, PostKind

Word = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Kind = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z-]*$")]
Milliseconds = Annotated[int, Field(ge=0, lt=10**14)]  # since 1970


class Edit(Part):
    by: Word  # a device, or a party
    at: Milliseconds
    set: dict[str, Any]  # the fields that no later edit has replaced


class Record(Part):
    id: Word
    owner: Word | None = None  # a person's id
    edits: tuple[Edit, ...] = Field(min_length=1, max_length=200)


class StoredPicture(Part):
    id: Word
    type: str
    data: bytes


class Backup(Part):
    hourly_game_day: Literal["backup"]
    format: Literal[2]
    person: str  # whose day was open
    owner: Word | None = None  # and their id
    source: Literal["party", "log"] | None = None  # if it is not a device
    day: fields.Day | None = None  # if it is one day for a party, with the games to share there
    records: dict[Kind, tuple[Record, ...]] = Field(
        json_schema_extra={"additionalProperties": False}
    )
    pictures: tuple[StoredPicture, ...] = ()


class Stored(Part):
    """The fields of a record. Two devices' texts may be joined, so those have no limit here."""

    deleted: bool = False


class StoredPerson(Stored):
    name: fields.Name
    keys: tuple[Key, ...] = ()


class StoredEntry(Stored):
    day: fields.Day
    at: fields.Instant
    mode: Mode
    game: Annotated[str, StringConstraints(min_length=1)]
    game_id: str | None = None
    sketch: bool = False
    own: bool = False
    with_others: bool = False
    companions: tuple[str, ...] = ()
    note: str = ""
    former_days: tuple[fields.Day, ...] = ()


class StoredWriting(Stored):
    title: str
    by: tuple[str, ...] = Field(min_length=1)
    at: fields.Instant
    day: fields.Day
    versions: tuple[SharedVersion, ...] = Field(min_length=1)
    kind: PostKind | None = None
    summary: str = ""
    content_note: str = ""
    sketch: bool = False
    players: str = ""
    minutes: int | None = None
    materials: tuple[str, ...] = ()
    inspired_by: tuple[str, ...] = ()
    games: tuple[str, ...] = ()


class StoredDraft(Stored):
    """The editor's fields, as they were typed."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)


class StoredKept(Stored):
    writing: SharedGame | SharedPost


class StoredComment(Stored):
    comment: SharedComment


class StoredSaved(Stored):
    slug: str


KINDS: dict[str, type[Stored]] = {
    "person": StoredPerson,
    "entry": StoredEntry,
    "writing": StoredWriting,
    "draft": StoredDraft,
    "kept": StoredKept,
    "comment": StoredComment,
    "saved": StoredSaved,
}
