"""What leaves a phone, in a link or a hand-in. docs/formats.md describes both."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, PositiveInt, StringConstraints

from hgd_schemas import fields
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import Id, Instant, Line, Name
from hgd_schemas.records import LogEntry, Model, PostKind

FORMAT = 1
MAX_TEXT = 100_000  # characters in one version's rules
MAX_VERSIONS = 100
MAX_PICTURES = 8  # of one game or post
MAX_ITEMS = 500  # games, posts, comments, days, or one day's entries

Prose = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Key = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
PictureName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,59}\.(jpg|png)$")]


class Part(Model):
    """A later release may add keys without a new format number, so unknown ones are passed over."""

    model_config = ConfigDict(extra="ignore", val_json_bytes="base64", ser_json_bytes="base64")


class Picture(Part):
    name: PictureName  # as the text shows it: ![A map](photo-1.jpg)
    data: bytes


class SharedVersion(Part):
    """Once it is finished a version never changes. Any edit makes the next."""

    number: PositiveInt
    at: Instant
    text: Prose
    note: Line | None = None


class SharedComment(Part):
    id: Id
    game_id: Id
    game: Name  # its title, for a reader who does not have the game
    version: PositiveInt = 1
    author: Name
    at: Instant
    text: fields.Note
    publish: bool = False  # its author's own Yes. Without it, the comment is taken back.
    reply_to: Id | None = None  # another comment's id
    changed: Instant | None = None


def _oldest_first(versions: tuple[SharedVersion, ...]) -> tuple[SharedVersion, ...]:
    if any(earlier.number >= later.number for earlier, later in pairwise(versions)):
        raise BadInput("The versions should be oldest first, each with its own number.")
    return versions


class SharedWriting(Part):
    id: Id
    title: Name
    by: fields.Names = Field(min_length=1)  # its writer first
    at: Instant  # when the first version was finished
    day: fields.Day  # the day that it counts for
    versions: Annotated[tuple[SharedVersion, ...], AfterValidator(_oldest_first)] = Field(
        min_length=1, max_length=MAX_VERSIONS
    )
    summary: Line | None = None
    content_note: Line | None = None
    pictures: tuple[Picture, ...] = Field((), max_length=MAX_PICTURES)
    changed: Instant | None = None


class SharedGame(SharedWriting):
    sketch: bool = False
    players: fields.PlayerCount | None = None
    minutes: fields.Minutes | None = None
    materials: fields.Items = ()
    inspired_by: fields.Lines = ()


class SharedPost(SharedWriting):
    kind: PostKind
    games: fields.Names = ()  # slugs, titles or ids


class SharedEntry(LogEntry):
    model_config = Part.model_config

    changed: Instant | None = None


class SharedDay(Part):
    person: Name
    day: fields.Day
    entries: tuple[SharedEntry, ...] = Field((), max_length=MAX_ITEMS)
    removed: tuple[Name, ...] = ()  # the ids of entries that were deleted, or moved to another day


class Shared(Part):
    """All that a link holds. It is nobody's consent to publish.

    For each id the later change wins. `made` stands in for a missing `changed` or `removed_at`.
    """

    made: Instant
    person: Name | None = None  # its sender
    games: tuple[SharedGame, ...] = Field((), max_length=MAX_ITEMS)
    posts: tuple[SharedPost, ...] = Field((), max_length=MAX_ITEMS)
    comments: tuple[SharedComment, ...] = Field((), max_length=MAX_ITEMS)
    days: tuple[SharedDay, ...] = Field((), max_length=MAX_ITEMS)
    removed: tuple[Id, ...] = ()  # games and posts that their writer has taken back
    removed_at: dict[Name, Instant] = Field({})  # for the ids in any `removed` list


class HandIn(Shared):
    """A file of what its sender agreed to publish."""

    hourly_game_day: Literal["hand-in"]
    format: Literal[1]
    person: Name
    consent: Literal[True]
    key: Key | None = None  # its sender's secret, of which an archive keeps only the hash
