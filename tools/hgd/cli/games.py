"""Finding a game: `hgd games` and `hgd suggest`."""

from datetime import tzinfo

import click

from hgd.archive.listing import games_json
from hgd.cli.choosing import as_option, event_option, zone_option
from hgd.cli.terminal import say, say_json, say_table, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd_schemas.text import counted, name_key
from hgd_tracker.clock import machine_zone, today_in


@click.command()
@click.option("--players", type=click.IntRange(min=1), help="Only games for this many people.")
@click.option("--tag", "tags", multiple=True, help="Only games with this tag. May be repeated.")
@click.option("--json", "as_json", is_flag=True, help="The same JSON as the site's games.json.")
@pass_workspace
def games(workspace: Workspace, players: int | None, tags: tuple[str, ...], as_json: bool) -> None:
    """List the games in the catalog.

    \b
    Example:
      hgd games --players 2 --tag dice
    """
    chosen = {
        slug: game
        for slug, game in workspace.archive.catalog.games.items()
        if players is None or (game.players and players in game.players)
        if set(map(name_key, tags)) <= set(map(name_key, game.tags))
    }
    if as_json:
        say_json(games_json(chosen))
        return
    rows = [
        (slug, g.title + " (sketch)" * g.is_sketch, ", ".join(g.designers), str(g.players or ""))
        for slug, g in chosen.items()
    ]
    if rows:
        say_table(("Slug", "Title", "By", "Players"), rows, whole="Players")
    say(f"{counted(len(rows), 'game')}.")


@click.command()
@click.option("--players", type=click.IntRange(min=1), help="How many of you there are.")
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
    count: int,
    person: str | None,
    event: str | None,
    zone: tzinfo | None,
) -> None:
    """Pick games from the catalog that you have not played today.

    \b
    Example:
      hgd suggest --players 3
    """
    games, tracker = workspace.archive.catalog.games, workspace.tracker(create=False)
    day = tracker.catalog.day_named(event) if event else today_in(zone or machine_zone())
    slugs = tracker.suggestions(tracker.day(day), person or tracker.store.setting("me"), players)
    for slug in slugs[:count]:
        game = games[slug]
        facts = [game.players.label] if game.players else []
        say_wrapped(f"{game.title} ({'; '.join([*facts, *game.materials]) or 'no details given'})")
        say_wrapped(f"  {game.summary}" if game.summary else f"  By {', '.join(game.designers)}.")
        say(f"  Rules: content/games/{slug}.md\n  Then:  hgd log play {slug}\n")
    say(f"{counted(len(slugs), 'game')} to choose from.")
