"""Games, posts, events and logs. Each field's description is its entry in the manual."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, time, timedelta, tzinfo
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationInfo,
    field_validator,
)

from hgd_schemas import fields
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import AnyCase, Line, Name
from hgd_schemas.text import name_key
from hgd_schemas.times import localize, parse_zone

Rights = Literal["designer", "permission", "licensed", "restated"]
Status = Literal["full", "sketch"]
PostKind = Literal["report", "idea", "news"]
Mode = Literal["design", "play"]

EVIDENCE: dict[Rights, tuple[str, ...]] = {
    "designer": (),
    "permission": ("permission",),
    "licensed": ("license", "source"),
    "restated": ("source",),
}
MODES: dict[str, Mode] = {
    **dict.fromkeys(("design", "designed", "designer", "designing", "wrote"), "design"),
    **dict.fromkeys(("play", "played", "player", "playing"), "play"),
}


def _field(description: str, default: Any = ..., *, spelled: str = "", **options: Any) -> Any:
    """A field. `spelled` lists every key that it may be typed as, the proper one first."""
    aliases = AliasChoices(*spelled.split()) if spelled else None
    return Field(default, description=description, validation_alias=aliases, **options)


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Comment(Model):
    """A remark on a game or post."""

    author: Name = _field("Who said it.")
    date: fields.Day | None = _field("When, if known.", None)
    text: fields.Text = _field("What they said, in Markdown.")
    id: fields.Id | None = _field("Set by tools, so that it is never added twice.", None)
    reply_to: fields.Id | None = _field("The `id` of the comment that it answers.", None)


class Revision(Model):
    """One version of a game's rules."""

    version: fields.Version = _field("Its name, such as `2` or `0.8`.")
    date: fields.Day | None = _field("When it was made, if known.", None)
    note: Line | None = _field("What changed.", None)
    options: dict[str, Name] = _field("The engine's options for this version.", {})


class Writing(Model):
    """What games and posts have in common."""

    title: Name = _field("Its name.")
    date: fields.Moment = _field(
        "When it was written. A time with no offset is read in the event's zone, or else UTC."
    )
    rights: Annotated[Rights, AnyCase] = _field(
        "Why it may be published: `designer`, `permission`, `licensed` or `restated`."
    )
    permission: Line | None = _field(
        "Who asked for it to be posted, and where.", None, validate_default=True
    )
    license: Name | None = _field(
        "Its licence, such as `CC BY 4.0`.", None, spelled="license licence", validate_default=True
    )
    source: fields.WebAddress | None = _field(
        "The web address where it first appeared.", None, validate_default=True
    )
    event: Name | None = _field("The id of the event that it belongs to.", None)
    summary: Line | None = _field("One sentence about it.", None)
    content_note: Line | None = _field("A warning, shown before the text.", None)
    tags: fields.Tags = _field("A list, or words between commas.", (), spelled="tags tag")
    comments: tuple[Comment, ...] = _field("Remarks on it, oldest first.", ())
    import_id: Name | None = _field("Set by tools, so that it is never brought in twice.", None)
    id: fields.Id | None = _field("Set by the editor. It stays when the title changes.", None)

    @field_validator("permission", "license", "source")
    @classmethod
    def _given_if_needed(cls, value: str | None, info: ValidationInfo) -> str | None:
        rights = info.data.get("rights")
        if value is None and rights and info.field_name in EVIDENCE[rights]:
            wanted = cls.model_fields[str(info.field_name)].description
            raise BadInput(f"`rights: {rights}` needs a `{info.field_name}:` line. {wanted}")
        return value

    @property
    def creators(self) -> tuple[str, ...]:
        raise NotImplementedError

    def is_by(self, person: str) -> bool:
        return name_key(person) in map(name_key, self.creators)


class Game(Writing):
    """The front matter of `content/games/<slug>.md`. The rules follow it."""

    designers: fields.Names = _field(
        "Who made it: one name, or a list.", spelled="designers designer", min_length=1
    )
    status: Annotated[Status, AnyCase] = _field("`full`, or `sketch` for half points.")
    number: PositiveInt | None = _field("Its place in the designer's day.", None)
    players: fields.PlayerCount | None = _field("`2`, `3-6`, `3+` or `any`.", None)
    minutes: fields.Minutes | None = _field("About how long it takes.", None)
    materials: fields.Items = _field("What it needs, or `nothing`.", ())
    inspired_by: fields.Lines = _field("Games or people that it owes something to.", ())
    revisions: tuple[Revision, ...] = _field("Its versions, oldest first.", ())
    engine: Annotated[Name, AnyCase] | None = _field("The program that can play it.", None)

    @field_validator("revisions")
    @classmethod
    def _oldest_first(cls, revisions: tuple[Revision, ...]) -> tuple[Revision, ...]:
        versions = [name_key(revision.version) for revision in revisions]
        if len(set(versions)) < len(versions):
            raise BadInput("Two revisions have the same version. Give each its own.")
        dated = [(revision.date, revision.version) for revision in revisions if revision.date]
        swapped = [(a, b) for (first, a), (second, b) in pairwise(dated) if first > second]
        swapped += [(a, b) for a, b in pairwise(versions) if _is_later(a, b)]
        if swapped:
            raise BadInput("Out of order: put {1} before {0}, oldest first.".format(*swapped[0]))
        return revisions

    @property
    def creators(self) -> tuple[str, ...]:
        return self.designers

    @property
    def is_sketch(self) -> bool:
        return self.status == "sketch"


class Post(Writing):
    """The front matter of `content/posts/<slug>.md`. The text follows it."""

    authors: fields.Names = _field(
        "Who wrote it: one name, or a list.", spelled="authors author", min_length=1
    )
    kind: Annotated[PostKind, AnyCase] = _field("`report`, `idea` or `news`.")
    games: fields.Items = _field("The slugs of the games it is about.", (), spelled="games game")

    @property
    def creators(self) -> tuple[str, ...]:
        return self.authors


class Scoring(Model):
    """The numbers that an event may change."""

    base: fields.Multiplier = _field("Points for an hour's game.", Fraction(1))
    sketch: fields.Multiplier = _field("Multiplier for designing a sketch.", Fraction(1, 2))
    own_game: fields.Multiplier = _field("Multiplier for playing your own game.", Fraction(1, 2))
    with_others: fields.Multiplier = _field("Multiplier for playing in company.", Fraction(2))
    post: fields.Multiplier = _field("Points for each game or post in the archive.", Fraction(1))


class Event(Model):
    """One Hourly Game Day, in `content/events/<id>.yml`."""

    title: Name = _field("Its name.")
    date: fields.Day = _field("Its date. No two events share one.")
    timezone: fields.Zone | None = _field("The zone of times that have no offset.", None)
    start: fields.Clock | None = _field(
        "When it starts, such as `10:00` or `10am`. Times do not change scoring.", None
    )
    end: fields.Clock | None = _field("When it ends: the next day, if not after `start`.", None)
    place: Line | None = _field("Where to come: an address, or a link.", None)
    theme: Line | None = _field("A prompt for the day's games.", None)
    description: fields.Text | None = _field("A few words about it, in Markdown.", None)
    scoring: Scoring = _field(
        "Any numbers that differ from the usual ones.", Scoring.model_construct()
    )

    @field_validator("start", "end")
    @classmethod
    def _on_the_clock(cls, clock: time | None, info: ValidationInfo) -> time | None:
        if clock is None or "date" not in info.data:
            return clock
        if info.field_name == "start":
            _when(info.data, clock)
        elif start := info.data.get("start"):
            _when(info.data, clock, after=start)
        elif "start" in info.data:  # or else the start is at fault, and has been reported
            raise BadInput("An event that has an end needs a start too.")
        return clock

    @property
    def starts_at(self) -> datetime | None:
        """With no zone it has no offset, and means that time wherever one is."""
        return _when(vars(self), self.start) if self.start else None

    @property
    def ends_at(self) -> datetime | None:
        return _when(vars(self), self.end, after=self.start) if self.end else None

    @property
    def zone(self) -> tzinfo:
        return parse_zone(self.timezone) if self.timezone else UTC


class LogEntry(Model):
    """One thing that a person did in one hour."""

    id: Name | None = _field("Set by tools. It stays with the entry for good.", None)
    at: fields.EntryTime = _field("When: `2012-02-01T14:30+02:00`, or just `14:30`.")
    mode: Annotated[Mode, AnyCase] = _field("`design` or `play`.")
    game: Name = _field("A slug or title from the catalog, or any other game.")
    game_id: fields.Id | None = _field("The game's `id`, if it was made in the editor.", None)
    sketch: fields.YesNo = _field("Whether the design was only a sketch.", False)
    own: fields.YesNo = _field("Whether the game played was the player's own.", False)
    with_others: fields.YesNo = _field("Whether it was played in company.", False)
    companions: fields.Names = _field("Who else played, if they are happy to be named.", ())
    note: fields.Note | None = _field("How it went, or a link.", None)

    @field_validator("mode", mode="before")
    @classmethod
    def _in_any_tense(cls, typed: object) -> object:
        return MODES.get(name_key(str(typed)), typed)


class Log(Model):
    """The hours that a person chose to publish, in `content/logs/<day>/<name>.yml`."""

    person: Name = _field("Whose hours these are.")
    day: fields.Day | None = _field("The day that they count for, which names the folder.", None)
    timezone: fields.Zone | None = _field(
        "The zone of times that have no offset. The default is the event's, or else UTC.", None
    )
    entries: tuple[LogEntry, ...] = _field("What they did.")
    handed_in: fields.Instant | None = _field(
        "Set by tools: when the latest hand-in that was merged into it was made.", None
    )
    removed: tuple[Name, ...] = _field(
        "Set by tools: the ids of entries that their owner deleted.", ()
    )


def _when(event: Mapping[str, Any], clock: time, after: time | None = None) -> datetime:
    """When an event's clocks show a time: on its date, or else first `after` another."""
    moment = datetime.combine(event["date"], clock)
    if after and clock.replace(tzinfo=None) <= after.replace(tzinfo=None):
        moment += timedelta(days=1)
    zone = clock.tzinfo or (after and after.tzinfo)
    if event.get("timezone"):
        zone = parse_zone(event["timezone"])
    return localize(moment, zone) if zone else moment


def _is_later(version: str, other: str) -> bool:
    """True only if it is so on both readings: 0.10 may follow 0.9, and 0.8 may follow 0.75."""
    if not all(re.fullmatch(r"v?\d+(\.\d+)*", each) for each in (version, other)):
        return False
    parts, other_parts = (each.removeprefix("v").split(".") for each in (version, other))
    as_release = [*map(int, parts)] > [*map(int, other_parts)]
    return as_release and Fraction(".".join(parts[:2])) >= Fraction(".".join(other_parts[:2]))
