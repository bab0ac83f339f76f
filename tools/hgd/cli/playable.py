"""Which game, and with what options: what `hgd play` and `hgd playtest` both ask."""

from collections.abc import Sequence

import click

from hgd.archive.contents import Record
from hgd.cli import terminal
from hgd.cli.workspace import Workspace
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import did_you_mean, name_key, printable


def playable_game(workspace: Workspace, typed: str | None) -> Record[Game]:
    games = workspace.archive.games
    playable = [slug for slug, record in games.items() if record.meta.engine]
    offer = f"These can be played: {', '.join(playable)}."
    if not playable:
        raise BadInput("No game in this archive has an `engine`, so none can be played here.")
    if typed is None:
        typed = terminal.ask("Which game?", f"SLUG, one of {', '.join(playable)}", playable)
    slug = workspace.catalog.resolve(typed)
    if slug not in games:
        raise BadInput(f"There is no game `{typed}`.{did_you_mean(typed, playable) or f' {offer}'}")
    if slug not in playable:
        raise BadInput(
            f"{games[slug].meta.title} has no engine: it is played from its text. {offer}"
        )
    return games[slug]


def values_by_name(
    _ctx: click.Context, _option: click.Parameter, typed: Sequence[str]
) -> dict[str, list[str]]:
    options: dict[str, list[str]] = {}
    for each in typed:
        name, _, values = each.partition("=")
        if not name.strip() or not values.strip():
            raise click.BadParameter(printable(f"Write `{each}` as NAME=VALUE."))
        options.setdefault(name_key(name).replace("-", "_"), []).extend(values.split(","))
    return options
