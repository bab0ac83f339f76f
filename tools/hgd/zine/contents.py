"""All that a zine says, as plain data for layout/zine.typ."""

from collections.abc import Callable, Collection, Mapping
from itertools import groupby
from typing import Any
from urllib.parse import quote

from hgd.archive.contents import Archive, Record
from hgd.archive.settings import Settings
from hgd.engines.setups import engine_named
from hgd.markup.threads import threads_of
from hgd.zine.pictures import Picture, PictureFolder
from hgd.zine.prose import Node, plain_tree, prose_tree
from hgd_schemas.records import Comment, Event, Game, Scoring
from hgd_schemas.text import counted, unique_names
from hgd_schemas.times import long_date
from hgd_tracker.days import BOARDS, Day, Standing, published_days
from hgd_tracker.scoring import fraction_text, points_text

_NAMES_ON_COVER = 3
_Tree = Callable[[str, Mapping[str, Picture], str], list[Node]]


def zine_contents(
    archive: Archive,
    event: Record[Event],
    games: list[Record[Game]],
    pictures: PictureFolder,
    site: Settings,
    plain: Collection[str],
) -> dict[str, Any]:
    """The games whose slugs are in `plain` have their Markdown left unread."""
    meta = event.meta
    day = next(each for each in published_days(archive.catalog) if each.date == meta.date)
    designers = unique_names(name for game in games for name in game.meta.designers)
    by = _listed(designers) if len(designers) <= _NAMES_ON_COVER else f"{len(designers)} designers"
    url = site.url and f"{site.url}events/{quote(event.slug)}/"
    return {
        "title": meta.title,
        "club": site.name,
        "date": long_date(meta.date),
        "place": meta.place,
        "theme": meta.theme,
        "tally": f"{counted(len(games), 'game')} by {by}",
        "description": prose_tree(meta.description or "", {}),
        "games": [
            _game(game, pictures, plain_tree if game.slug in plain else prose_tree)
            for game in games
        ],
        "boards": _boards(day),
        "scoring": _scoring(day.rules),
        "url": url,
        "code": url and pictures.add_qr_code(url),
    }


def _game(game: Record[Game], pictures: PictureFolder, tree: _Tree) -> dict[str, Any]:
    meta = game.meta
    facts = (
        meta.players and meta.players.label,
        meta.minutes and counted(meta.minutes, "minute"),
        meta.materials and f"Needs {', '.join(meta.materials)}",
        meta.revisions and f"Version {meta.revisions[-1].version}",
    )
    rulings = engine_named(meta.engine).rulings if meta.engine else ()
    return {
        "title": meta.title,
        "designers": _listed(meta.designers),
        "sketch": meta.is_sketch,
        "summary": meta.summary,
        "facts": [fact for fact in facts if fact],
        "warning": meta.content_note,
        "rules": tree(game.body, pictures.add_those_of(game), game.slug),
        "rulings": [ruling._asdict() for ruling in rulings],
        "credits": _credits(meta),
        "source": meta.source,
        "comments": [
            _comment(first, meta, tree) | {"replies": [_comment(e, meta, tree) for e in replies]}
            for first, replies in threads_of(meta.comments)
        ],
    }


def _comment(comment: Comment, game: Game, tree: _Tree) -> dict[str, Any]:
    date = f", {long_date(comment.date)}" if comment.date else ""
    about = date + " (paraphrased)" * (game.rights == "restated")
    return {"author": comment.author, "about": about, "text": tree(comment.text, {}, "")}


def _credits(game: Game) -> str:
    names = _listed(game.designers)
    rights = {
        "restated": f"Retold in the archive’s words. The original is by {names}",
        "designer": f"Submitted by {names}",
        "permission": f"By {names}, and printed with permission: {game.permission}",
        "licensed": f"By {names}",
    }
    sentences = [rights[game.rights]]
    if game.inspired_by:
        sentences.insert(0, f"Inspired by: {'; '.join(game.inspired_by)}")
    if game.license:
        sentences.append(f"Licence: {game.license}")
    elif game.rights != "restated":
        sentences.append("All rights stay with its creator")
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences)


def _boards(day: Day) -> list[dict[str, Any]]:
    boards = ((board, day.board(board)) for board in BOARDS)
    return [{"name": board.title(), "ranks": _ranks(rows)} for board, rows in boards if rows]


def _ranks(standings: list[Standing]) -> list[dict[str, str]]:
    """Those who tie share a line."""
    ties = groupby(standings, key=lambda each: (each.rank, each.points))
    return [
        {"rank": str(rank), "names": ", ".join(e.name for e in tied), "points": points_text(points)}
        for (rank, points), tied in ties
    ]


def _scoring(rules: Scoring) -> str:
    return (
        "A game written or played scores {base}, then × {sketch} for a sketch, × {own_game} for "
        "playing your own, and × {with_others} for playing with others. Each game or post in the "
        "archive scores {post} on the Posts board."
    ).format_map({name: fraction_text(value) for name, value in rules})


def _listed(names: tuple[str, ...]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
