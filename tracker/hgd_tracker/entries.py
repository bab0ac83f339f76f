"""An entry is one thing that a person did in one hour of one day."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Self

from hgd_schemas.errors import BadInput
from hgd_schemas.fields import MAX_NAME, MAX_NOTE
from hgd_schemas.records import Log, LogEntry, Mode
from hgd_schemas.text import case_key, name_key, tidy, unique_names
from hgd_schemas.times import localize, parse_zone, pinned

DAY_STARTS = time(5)
MAX_COMPANIONS = 100
_ID_LENGTH = 16


def new_id() -> str:
    return secrets.token_hex(_ID_LENGTH // 2)


def id_from(*facts: str) -> str:
    return hashlib.sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:_ID_LENGTH]


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A game that a person designed or played, and the day that it counts for."""

    id: str = field(default_factory=new_id)
    person: str
    day: date
    at: datetime | None  # with the offset where it happened; only a game's record may have none
    mode: Mode
    game: str  # a slug, or whatever was typed for a game outside the catalog
    game_id: str = ""  # if it was made in the editor, where two games may share a title
    sketch: bool = False
    own: bool = False
    with_others: bool = False
    companions: tuple[str, ...] = ()
    note: str = ""
    play_id: str = field(default="", compare=False)  # of the play that a companion logged first

    @property
    def play(self) -> str:
        """The one id that the entries of everyone at the table have in common."""
        return self.play_id or self.id

    @property
    def hour(self) -> datetime | None:
        """The instant at which its local clock hour began."""
        return self.at and pinned(self.at).replace(minute=0, second=0, microsecond=0)

    @property
    def verb(self) -> str:
        return "played" if self.mode == "play" else "designed"

    @property
    def company(self) -> str:
        """The words that follow its game's title: ` with Bo, Cy`, or none."""
        has_company = self.mode == "play" and self.with_others
        return f" with {', '.join(self.companions) or 'others'}" if has_company else ""

    @property
    def is_record(self) -> bool:
        """Whether it stands for a game's record, and was never logged."""
        return self.id.startswith("games/")

    @property
    def natural_id(self) -> str:
        """The id of an entry that arrives without one: the same each time that it arrives."""
        instant = self.at and self.at.astimezone(UTC).isoformat()
        return id_from(case_key(self.person), str(instant), self.mode, case_key(self.game))

    def checked(self) -> Self:
        """The entry tidied for keeping, or BadInput if it breaks a rule or a limit."""
        if self.at is None:
            raise BadInput("An entry needs a time of day.")
        if not can_claim(self.day, self.at):
            raise BadInput(
                f"An entry at {self.at:%Y-%m-%d %H:%M} cannot count for {self.day}: "
                "they are more than a day apart."
            )
        others = [name for name in self.companions if name_key(name) != name_key(self.person)]
        companions = tuple(checked_name(name) for name in unique_names(others))
        if len(companions) > MAX_COMPANIONS:
            raise BadInput(f"Name at most {MAX_COMPANIONS} companions.")
        return replace(
            self,
            id=checked_name(self.id, "An id"),
            person=checked_name(self.person),
            at=pinned(self.at),
            game=checked_name(self.game, "A game's title"),
            with_others=bool(companions) if self.companions else self.with_others,
            companions=companions,
            note=checked_text("\n".join(self.note.strip().splitlines()), MAX_NOTE, "A note"),
        )


def checked_name(typed: str, what: str = "A name") -> str:
    if not (name := tidy(typed)):
        raise BadInput(f"{what} cannot be blank.")
    return checked_text(name, MAX_NAME, what)


def is_of(name: str, person: str | None) -> bool:
    """Whether a name is the person who is asked about. With nobody named, everyone is meant."""
    return person is None or name_key(name) == name_key(person)


def day_of(moment: date) -> date:
    """The day that a local time belongs to: 01:30 is still the evening before."""
    if not isinstance(moment, datetime):
        return moment
    return moment.date() - timedelta(days=moment.time() < DAY_STARTS)


def on_day(day: date, clock: time) -> datetime:
    """When the clock shows this time during `day`."""
    return datetime.combine(day + timedelta(days=clock.hour < DAY_STARTS.hour), clock)


def can_claim(day: date, moment: datetime) -> bool:
    return abs((moment.date() - day).days) <= 1


def from_log(log: Log, logged: LogEntry, day: date | None, zone: tzinfo) -> Entry:
    """One line of a log as an entry. `zone` applies if the log names none."""
    moment = logged.at
    if isinstance(moment, time):
        if day is None:
            raise BadInput(f"{moment:%H:%M} has no date. Add a `day:` line to the log.")
        moment = on_day(day, moment)
    at = localize(moment, parse_zone(log.timezone) if log.timezone else zone)
    entry = Entry(
        person=log.person,
        day=day or day_of(at),
        at=at,
        **logged.model_dump(include={"mode", "game", "sketch", "own", "with_others"}),
        game_id=logged.game_id or "",
        companions=logged.companions,
        note=logged.note or "",
    )
    return replace(entry, id=logged.id or entry.natural_id).checked()


def checked_text(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise BadInput(f"{what} may have up to {limit:,} characters; this has {len(text):,}.")
    if re.search("[\0\ud800-\udfff]", text):
        raise BadInput(f"{what} has bytes in it that are not text. Type it again.")
    return text
