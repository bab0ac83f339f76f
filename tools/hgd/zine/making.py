"""From an archive to a zine."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from hgd.archive.contents import Archive, Record
from hgd.archive.events import games_of
from hgd.archive.settings import read_settings
from hgd.zine.contents import zine_contents
from hgd.zine.pictures import PictureFolder
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Event, Game
from hgd_schemas.text import did_you_mean

# Width and height, in points.
_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
PAPERS = tuple(_SIZES)
_LAYOUT_ERRORS = (BadInput, RecursionError)


@dataclass(frozen=True)
class Zine:
    event_id: str
    pdf: bytes
    pages: int  # as a reader counts them: folded, there are four to a sheet
    warnings: tuple[str, ...]


def make_zine(archive: Archive, event: str, *, fold: bool = False, paper: str = "a4") -> Zine:
    """`event` is an id or a date. Show the warnings: they name whatever could not be printed."""
    if paper not in _SIZES:
        raise BadInput(f"The paper may be {' or '.join(PAPERS)}.")
    record = _event_named(archive, event)
    if not (games := games_of(archive, record.slug)):
        raise BadInput(
            f"“{record.meta.title}” has no games in the archive yet. "
            f"A game belongs to it by the line `event: {record.slug}`."
        )
    if not (find_spec("typst") and find_spec("pypdf")):
        raise BadInput(
            "Making a zine needs the `zine` extra, which is not installed. "
            "Install hgd again as hourly-game-day[zine], or run: python -m pip install typst pypdf"
        )
    from hgd.zine import folding, glyphs, typesetting

    site = read_settings(archive.root)
    width, height = _SIZES[paper]
    page = {"width": height / 2, "height": width} if fold else {"width": width, "height": height}

    def laid_out(some: list[Record[Game]], plain: Collection[str] = ()) -> tuple[bytes, list[str]]:
        with TemporaryDirectory() as folder:
            pictures = PictureFolder(Path(folder))
            contents = zine_contents(archive, record, some, pictures, site, plain)
            contents, unprintable = glyphs.made_printable(contents)
            data = contents | page | {"fold": fold}
            pdf = typesetting.typeset(data, Path(folder), "zine.typ", tagged=not fold)
        return pdf, [*pictures.warnings, *unprintable]

    try:
        pdf, warnings = laid_out(games)
    except _LAYOUT_ERRORS:
        odd = {game.slug: game.meta.title for game in _odd_ones(games, laid_out)}
        pdf, warnings = laid_out(games, odd)
        warnings += (
            f"“{title}” could not be laid out, so it is plain text." for title in odd.values()
        )
    warnings[:0] = _left_out(archive, record.slug)
    return Zine(
        record.slug, folding.folded(pdf) if fold else pdf, folding.length(pdf), (*warnings,)
    )


def _odd_ones(
    games: list[Record[Game]], lay_out: Callable[[list[Record[Game]]], object]
) -> list[Record[Game]]:
    """Of games that cannot be laid out together, those to blame. They are found by halving."""
    if len(games) == 1:
        return games
    odd = []
    for half in (games[: len(games) // 2], games[len(games) // 2 :]):
        try:
            lay_out(half)
        except _LAYOUT_ERRORS:
            odd += _odd_ones(half, lay_out)
    return odd


def _event_named(archive: Archive, typed: str) -> Record[Event]:
    if event_id := archive.catalog.event_on(archive.catalog.day_named(typed)):
        return archive.events[typed if typed in archive.events else event_id]
    raise BadInput(f"There is no event on {typed}.{did_you_mean(typed, archive.events)}")


def _left_out(archive: Archive, event_id: str) -> list[str]:
    """A record that cannot be read may not even say which event it is of."""
    of_others = {each.document.file for each in archive.broken if each.meta.event != event_id}
    files = {each.file for each in archive.findings if each.file.startswith("content/games/")}
    return [f"{file} has errors, and was left out." for file in sorted(files - of_others)]
