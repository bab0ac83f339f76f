"""`hgd playtest`."""

import click

from hgd.archive.engine_checks import why_outdated
from hgd.archive.engine_setup import setup_of
from hgd.archive.playtest_results import MOST_GAMES, Results, results_file
from hgd.cli.playable import playable_game, values_by_name
from hgd.cli.terminal import progress, say, say_json, say_table, say_wrapped, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.engines.setups import Setup, bots_of, choices_text
from hgd.files import write_whole
from hgd.playtest import reports
from hgd.playtest.plans import Plan, run
from hgd_schemas.records import Game
from hgd_schemas.text import counted, name_key


@click.command()
@click.argument("slug", required=False)
@click.option(
    "--revision",
    "revisions",
    metavar="V",
    multiple=True,
    help="May be repeated. Default: all that can be played.",
)
@click.option(
    "--option",
    "options",
    metavar="NAME=A,B",
    multiple=True,
    callback=values_by_name,
    help="Values to compare. May be repeated.",
)
@click.option(
    "--bots",
    "lineups",
    metavar="A,B",
    multiple=True,
    help="By seat. May be repeated. Default: random and good, in each pairing.",
)
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", help="For each matchup.")
@click.option("--seed", type=int, default=1, metavar="S", help="Default: 1.")
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Cores to use. Default: all.")
@click.option("--save", is_flag=True, help="Keep the results beside the record, for the site.")
@click.option("--list", "only_list", is_flag=True, help="Show the bots and options, and stop.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@pass_workspace
def playtest(
    workspace: Workspace,
    slug: str | None,
    revisions: tuple[str, ...],
    options: dict[str, list[str]],
    lineups: tuple[str, ...],
    games: int | None,
    seed: int,
    jobs: int | None,
    save: bool,
    only_list: bool,
    as_json: bool,
) -> None:
    """Have bots play a game many times, and report who won.

    The same command gives the same figures, on any number of cores.

    \b
    Examples:
      hgd playtest suwena
      hgd playtest lamanca --option directions=4,6 --bots good,good
    """
    record = playable_game(workspace, slug)
    if only_list:
        _say_choices(setup_of(record.meta))
        return
    bots = [tuple(map(name_key, lineup.split(","))) for lineup in lineups]
    plan = Plan(record.slug, record.meta, revisions, options, bots, games, seed)
    with progress("Playing", len(plan.matchups) * plan.games_each) as step:
        results = run(plan, jobs, on_game=step)
    if as_json:
        say_json(reports.as_json(results))
    else:
        _say_results(record.meta, results, plan.setups[0])
    if save:
        file = results_file(record)
        write_whole(workspace.root / file, results.model_dump_json(indent=2) + "\n")
        warn(f"Saved to {file}. {why_outdated(results, record.meta) or ''}".strip())


def _say_choices(setup: Setup) -> None:
    engine = setup.engine
    say_table(
        ("Bot", "How it plays"), [(n, bot.about) for n, bot in bots_of(engine).items()], "Bot"
    )
    say()
    rows = [(o.name, setup.options[o.name], choices_text(o), o.about) for o in engine.options]
    say_table(("Option", "Now", "Choices", "Meaning"), rows, whole="Option Now")


def _say_results(game: Game, results: Results, setup: Setup) -> None:
    first, rules = results.matchups[0], reports.shared_rules(results.matchups)
    say_wrapped(
        f"{game.title}{f' ({rules})' if rules else ''}: {counted(first.games, 'game')} a row. "
        f"Bots are named as {' v '.join(first.wins_by_role)}."
    )
    say()
    length = setup.engine.length_in.capitalize()
    say_table(("Bots", *reports.endings(first), length, "Limit"), reports.table_rows(results))
    say()
    say_wrapped(
        f"In brackets are 95% intervals. {length} is the average length, and Limit is how often a "
        "house limit ended the game."
    )
    say_wrapped(f"{reports.NOT_THE_BALANCE} {setup.engine.caveat}")
    say(f"To repeat this: {results.command}")
