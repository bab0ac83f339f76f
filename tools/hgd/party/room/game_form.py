"""The editor's form: the game that it describes, and the form that a revision starts from."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from werkzeug.datastructures import FileStorage, MultiDict

from hgd.archive.documents import trim_blank_lines
from hgd.markup.limits import require_renderable
from hgd.markup.rendering import Surroundings, render
from hgd.party.room.games import Details, RoomGame
from hgd.party.room.photos import Photo, shown_in, with_photos
from hgd_schemas.errors import BadInput
from hgd_schemas.fields import ID, MAX_NOTE, parse_minutes, split_items
from hgd_schemas.hand_ins import MAX_TEXT
from hgd_schemas.names import split_names
from hgd_schemas.players import Players
from hgd_schemas.text import tidy, unique_names
from hgd_tracker.entries import checked_name, checked_text, new_id

MAX_DESIGNERS = 20
MAX_MATERIALS = 30
CHOSEN = "made with "  # and a player's id, as the name of a tick


@dataclass(frozen=True)
class SentGame:
    id: str
    starts_from: int  # the version that was being revised, or 0
    nonce: str
    details: Details
    co_designers: tuple[str, ...]
    text: str
    note: str
    photos: Sequence[Photo]
    blurb: str
    pictures_shown: Sequence[str]
    chosen: Sequence[str] = ()  # the ids of players who designed it too
    hour: str = ""  # the id of the entry that logged it, before it had rules


def sent_game(form: MultiDict[str, str], files: Sequence[FileStorage]) -> SentGame:
    """Everything else is checked before any photo is opened, so that a refusal is quick."""
    id_ = form.get("id") or new_id()
    if not ID.fullmatch(id_):
        raise BadInput("This form is damaged. Copy your text, and open the page again.")
    text = checked_text(_lines(form.get("rules", "")), MAX_TEXT, "The rules")
    require_renderable(text)
    details, note = _details(form), _line(form, "note", "What changed") or ""
    others = _names(form.get("co_designers", ""), split_names, MAX_DESIGNERS - 1, "co-designers")
    text, photos = with_photos(text, files)
    checked_text(text, MAX_TEXT, "The rules")
    shown = shown_in(text)
    return SentGame(
        id=id_,
        starts_from=form.get("version", 0, type=int),
        nonce=form.get("once") or form.get("nonce", ""),
        details=details,
        co_designers=others,
        text=text,
        note=note,
        photos=photos,
        blurb=details.summary or render(text, Surroundings(pictures=shown)).excerpt,
        pictures_shown=shown,
        chosen=[name.removeprefix(CHOSEN) for name in form if name.startswith(CHOSEN)],
        hour=form.get("hour", ""),
    )


def form_of(game: RoomGame, text: str) -> dict[str, str]:
    details = game.details
    return {
        "id": game.id,
        "version": str(game.version),
        "title": details.title,
        "rules": text,
        "summary": details.summary or "",
        "content_note": details.content_note or "",
        "sketch": "yes" if details.sketch else "",
        "players": details.players or "",
        "minutes": str(details.minutes or ""),
        "materials": ", ".join(details.materials),
        "inspired_by": "; ".join(details.inspired_by),
        "co_designers": ", ".join(each.name for each in game.absent),
    } | {f"{CHOSEN}{each.player}": "yes" for each in game.designers[1:] if each.player}


def _details(form: MultiDict[str, str]) -> Details:
    players, minutes = (_line(form, name, name.title()) for name in ("players", "minutes"))
    inspiration = _line(form, "inspired_by", "What inspired it")
    return Details(
        title=checked_name(form.get("title", ""), "A game's title"),
        summary=_line(form, "summary", "A summary"),
        content_note=_line(form, "content_note", "A content note"),
        sketch=bool(form.get("sketch")),
        players=str(Players.parse(players)) if players else None,
        minutes=parse_minutes(minutes) if minutes else None,
        materials=_names(form.get("materials", ""), split_items, MAX_MATERIALS, "things needed"),
        inspired_by=[inspiration] if inspiration else [],
    )


def _lines(typed: str) -> str:
    return trim_blank_lines(re.sub(r"\r\n?", "\n", typed)) if typed.strip() else ""


def _line(form: MultiDict[str, str], name: str, what: str) -> str | None:
    return checked_text(tidy(form.get(name, "")), MAX_NOTE, what) or None


def _names(
    typed: str, split: Callable[[str], Iterable[str]], limit: int, what: str
) -> tuple[str, ...]:
    items = split(checked_text(typed, MAX_NOTE, f"The list of {what}"))
    if len(names := unique_names(items)) > limit:
        raise BadInput(f"List up to {limit} {what}.")
    return tuple(checked_name(name, f"Each of the {what}") for name in names)
