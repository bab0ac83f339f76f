"""Rules that run: `hgd play` and `hgd playtest`."""

import secrets
import sys
from collections.abc import Sequence
from datetime import tzinfo

import click

from hgd.archive.contents import Record
from hgd.cli import choosing, terminal
from hgd.cli.logging import keep, new_entry
from hgd.cli.terminal import confirm, say, say_json, say_table, say_wrapped, warn
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.files import read_text, write_whole
from hgd.playtest import reports
from hgd.playtest.checks import why_outdated
from hgd.playtest.engines import Setup, bots_of, choices_text, setup_of, unknown
from hgd.playtest.results import MOST_GAMES, Results, results_file
from hgd.playtest.sittings import COMMANDS, Sitting
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import counted, did_you_mean, name_key, printable, unique_names


def _values_by_name(
    _ctx: click.Context, _option: click.Parameter, typed: Sequence[str]
) -> dict[str, list[str]]:
    options: dict[str, list[str]] = {}
    for each in typed:
        name, _, values = each.partition("=")
        if not name.strip() or not values.strip():
            raise click.BadParameter(printable(f"Write `{each}` as NAME=VALUE."))
        options.setdefault(name_key(name).replace("-", "_"), []).extend(values.split(","))
    return options


@click.command()
@click.argument("slug", required=False)
@click.option("--seat", metavar="SEAT", help="Your seat, by name or number. Default: the first.")
@click.option("--bot", default="good", metavar="BOT", help="Who fills the rest. Default: good.")
@click.option(
    "--with",
    "companions",
    metavar="NAME",
    multiple=True,
    help="Someone taking turns at this keyboard. May be repeated.",
)
@click.option("--with-others", is_flag=True, help="People in every seat, with nobody named.")
@click.option("--revision", metavar="V", help="An earlier version of the rules.")
@click.option(
    "--option",
    "options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_values_by_name,
    help="Change a ruling. May be repeated.",
)
@click.option("--seed", type=int, metavar="S", help="Deal and roll as in an earlier game.")
@choosing.as_option
@choosing.zone_option
@pass_workspace
def play(
    workspace: Workspace,
    slug: str | None,
    seat: str | None,
    bot: str,
    companions: tuple[str, ...],
    with_others: bool,
    revision: str | None,
    options: dict[str, list[str]],
    seed: int | None,
    person: str | None,
    zone: tzinfo | None,
) -> None:
    """Play a game against a bot, or with others at this keyboard.

    `hgd playtest SLUG --list` shows a game's bots and options.

    \b
    Examples:
      hgd play suwena
      hgd play picket-rummy --with Ada --option players=3
    """
    if any(values[1:] for values in options.values()):
        raise click.UsageError("Give each option one value. `hgd playtest` compares several.")
    record, companions = _playable(workspace, slug), unique_names(companions)
    setup = setup_of(record.meta, revision, {name: values[0] for name, values in options.items()})
    seats, people = _seat_order(setup, seat), ["you", *companions]
    if len(people) > len(seats):
        raise BadInput(
            f"There are {len(people)} of you, and {len(seats)} seats. "
            f"`hgd playtest {record.slug} --list` shows whether an option adds more."
        )
    if with_others:
        people += ["a friend"] * (len(seats) - len(people))
    bots = dict.fromkeys(seats[len(people) :], name_key(bot))
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    sitting = Sitting(setup, bots, seed, _rules_text(record, setup), _Terminal())
    players = [*people, *(f"the {name} bot" for name in bots.values())]
    places = (f"{setup.seats[seat]}: {who}." for seat, who in zip(seats, players, strict=True))
    say_wrapped(f"{record.meta.title}. {' '.join(places)}")
    say_wrapped(f"{setup.engine.how_to_move} {COMMANDS}")
    try:
        sitting.play()
    except EOFError:
        say("\nThe game was left unfinished.")
        return
    if setup.engine.has_secrets:
        say(f"For the same luck again, add --seed {seed}")
    if sitting.moves_by_people and confirm("Log this as your hour's game?", default=True):
        tracker = workspace.tracker()
        entry = new_entry(
            tracker,
            "play",
            record.slug,
            person=person,
            zone=zone,
            companions=companions,
            with_others=len(people) > 1,  # a bot is not company
        )
        keep(tracker, entry, ask_note=True)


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
    callback=_values_by_name,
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
    from hgd.playtest.plans import Plan, run

    record = _playable(workspace, slug)
    if only_list:
        _say_choices(setup_of(record.meta))
        return
    bots = [tuple(map(name_key, lineup.split(","))) for lineup in lineups]
    plan = Plan(record.slug, record.meta, revisions, options, bots, games, seed)
    total = len(plan.matchups) * plan.games_each
    bar = click.progressbar(
        length=total,
        label="Playing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    with bar:
        results = run(plan, jobs, on_game=lambda: bar.update(1))
    if as_json:
        say_json(reports.as_json(results))
    else:
        _say_results(record.meta, results, plan.setups[0])
    if save:
        file = results_file(record)
        write_whole(workspace.root / file, results.model_dump_json(indent=2) + "\n")
        warn(f"Saved to {file}. {why_outdated(results, record.meta) or ''}".strip())


def _playable(workspace: Workspace, typed: str | None) -> Record[Game]:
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


def _seat_order(setup: Setup, typed: str | None) -> list[int]:
    """The seats in the order that people fill them, starting with the one that was asked for."""
    seats = range(len(setup.seats))
    for seat in seats:
        names = (setup.seats[seat], setup.roles[seat], str(seat + 1))
        if typed is None or name_key(typed) in map(name_key, names):
            return [*seats[seat:], *seats[:seat]]
    raise unknown("seat", str(typed), setup.seats)


def _rules_text(record: Record[Game], setup: Setup) -> str:
    earlier = record.attachments.get(f"{setup.revision}.md")
    return read_text(earlier).strip() if earlier else record.body


class _Terminal:
    def show(self, picture: str) -> None:
        say("\n".join(line.rstrip() for line in picture.split("\n")))

    def tell(self, prose: str) -> None:
        say_wrapped(prose)

    def ask(self, prompt: str) -> str:
        try:
            typed = input(prompt)
        except UnicodeDecodeError:
            raise BadInput("The moves are not text. Save them as UTF-8.") from None
        if not sys.stdin.isatty():
            say(typed)  # so that piped moves are in the transcript
        return typed.lstrip("\ufeff")

    def hand_over(self, player: str) -> None:
        if not terminal.is_interactive():
            return
        self.ask(f"Press Enter to clear the screen for {player}. ")
        click.echo("\033[H\033[2J\033[3J", nl=False, color=True)  # 3J: the scrollback too
        self.ask(f"{player}, press Enter when nobody else is looking. ")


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
