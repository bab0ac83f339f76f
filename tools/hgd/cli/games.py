"""Finding a game: `hgd games` and `hgd suggest`."""

import random
from collections.abc import Mapping
from contextlib import suppress
from datetime import tzinfo

import click

from hgd.archive.contents import Record
from hgd.archive.listing import games_json
from hgd.archive.needs import needs_in
from hgd.cli.choosing import as_option, event_option, zone_option
from hgd.cli.terminal import say, say_json, say_table, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.engines.setups import engine_named
from hgd.guesses import Fit, Needs, Table, fit, ranked
from hgd.guesses.materials import KIT, kit_named
from hgd.words import matches
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import counted, name_key
from hgd_tracker.clock import machine_zone, today_in
from hgd_tracker.days import still_to_play

have_option = click.option(
    "--have",
    multiple=True,
    metavar="THINGS",
    callback=lambda context, option, typed: kit_named(",".join(typed)),
    help=f"Only games that need no more than these, between commas: {', '.join(KIT)}.",
)
stated_option = click.option(
    "--stated", is_flag=True, help="Leave out games that fit only by a guess from their rules."
)


@click.command()
@click.option("--players", type=click.IntRange(min=1), help="Only games for this many people.")
@have_option
@stated_option
@click.option("--search", metavar="WORDS", default="", help="Only games with all of these words.")
@click.option("--tag", "tags", multiple=True, help="Only games with this tag. May be repeated.")
@click.option("--json", "as_json", is_flag=True, help="The same JSON as the site's games.json.")
@pass_workspace
def games(
    workspace: Workspace,
    players: int | None,
    have: frozenset[str],
    stated: bool,
    search: str,
    tags: tuple[str, ...],
    as_json: bool,
) -> None:
    """List the games in the catalog.

    Games that state that they fit come first, then those whose rules make it likely.

    \b
    Example:
      hgd games --players 2 --tag dice
      hgd games --players 1 --have dice,cards --search ghost
    """
    records, table = workspace.archive.games, Table(players, have)
    needs = {
        slug: each
        for slug, each in needs_in(workspace.archive).items()
        if set(map(name_key, tags)) <= set(map(name_key, records[slug].meta.tags))
        if not search or matches(search, _all_words(records[slug]))
    }
    slugs = list(needs) if table == Table() else _fitting(needs, table, stated)
    chosen = {slug: records[slug].meta for slug in slugs}
    if as_json:
        say_json(games_json(chosen, needs))
        return
    if chosen:
        _say_games(chosen, needs, with_materials=bool(have))
    say(f"{counted(len(chosen), 'game')}.")
    _say_unknown(needs, table)


@click.command()
@click.option("--players", type=click.IntRange(min=1), help="How many of you there are.")
@have_option
@stated_option
@click.option(
    "--count", type=click.IntRange(min=1), default=3, help="How many to pick. Default: 3."
)
@as_option
@event_option
@zone_option
@pass_workspace
def suggest(
    workspace: Workspace,
    players: int | None,
    have: frozenset[str],
    stated: bool,
    count: int,
    person: str | None,
    event: str | None,
    zone: tzinfo | None,
) -> None:
    """Pick games from the catalog that you have not played today.

    \b
    Example:
      hgd suggest --players 3 --have paper,dice
    """
    archive, tracker = workspace.archive, workspace.tracker(create=False)
    day = tracker.catalog.day_named(event) if event else today_in(zone or machine_zone())
    every, table = needs_in(archive), Table(players, have)
    shuffled, me = random.sample([*every], len(every)), person or tracker.store.setting("me") or ""
    unplayed = still_to_play(shuffled, tracker.catalog, tracker.day(day), me)
    needs = {slug: every[slug] for slug in unplayed}
    slugs = _fitting(needs, table, stated)
    for slug in slugs[:count]:
        game = archive.games[slug].meta
        say_wrapped(f"{game.title} ({'; '.join(_facts(game, needs[slug])) or 'no details given'})")
        say_wrapped(f"  {game.summary}" if game.summary else f"  By {', '.join(game.designers)}.")
        for words in needs[slug].guess.quotations:
            say_wrapped(f'  Guessed from: "{words}"')
        say(f"  Rules: content/games/{slug}.md\n  Then:  hgd log play {slug}\n")
    say(f"{counted(len(slugs), 'game')} to choose from.")
    _say_unknown(needs, table)


def _fitting(needs: Mapping[str, Needs], table: Table, only_stated: bool) -> list[str]:
    worst = Fit.STATED if only_stated else Fit.LIKELY
    return [slug for slug in ranked(needs, table) if fit(needs[slug], table) <= worst]


def _all_words(record: Record[Game]) -> str:
    game = record.meta
    comments = [f"{comment.author} {comment.text}" for comment in game.comments]
    lists = [*game.designers, *game.tags, *game.materials, *game.inspired_by, *comments]
    with suppress(BadInput):  # it has no engine
        lists += [ruling.text for ruling in engine_named(game.engine or "").rulings]
    return "\n".join([game.title, game.summary or "", game.event or "", *lists, record.body])


def _say_games(games: Mapping[str, Game], needs: Mapping[str, Needs], with_materials: bool) -> None:
    rows, has_guess = [], False
    for slug, game in games.items():
        guess = needs[slug].guess
        players = f"{guess.players}?" if guess.players else str(game.players or "")
        row = [slug, game.title + " (sketch)" * game.is_sketch, ", ".join(game.designers), players]
        has_guess |= bool(guess.players or (with_materials and not game.materials))
        if with_materials:
            row.append(", ".join(game.materials) or f"{', '.join(guess.materials) or 'nothing'}?")
        rows.append(row)
    say_table(["Slug", "Title", "By", "Players", *["Needs"] * with_materials], rows, "Players")
    if has_guess:
        say("? marks a guess from the rules.")


def _facts(game: Game, needs: Needs) -> list[str]:
    guess = needs.guess
    stated = [game.players.label] if game.players else []
    guessed = ([guess.players.label.lower()] if guess.players else []) + guess.materials
    return [*stated, *game.materials, *([f"probably {', '.join(guessed)}"] if guessed else [])]


def _say_unknown(needs: Mapping[str, Needs], table: Table) -> None:
    if unknown := sum(fit(each, table) is Fit.UNKNOWN for each in needs.values()):
        say(f"Left out {unknown:,} whose rules do not say enough to tell.")
