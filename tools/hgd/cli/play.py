"""`hgd play`."""

import secrets
import sys
from datetime import tzinfo

import click

from hgd.archive.engine_setup import rules_of, setup_of
from hgd.cli import choosing, terminal
from hgd.cli.log import keep, new_entry
from hgd.cli.playable import playable_game, values_by_name
from hgd.cli.terminal import confirm, say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace
from hgd.engines.setups import seat_order
from hgd.playtest.terminal_game import COMMANDS, TerminalGame
from hgd_schemas.errors import BadInput
from hgd_schemas.text import name_key, unique_names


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
    callback=values_by_name,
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
    record, companions = playable_game(workspace, slug), unique_names(companions)
    setup = setup_of(record.meta, revision, {name: values[0] for name, values in options.items()})
    seats, people = seat_order(setup, seat), ["you", *companions]
    if len(people) > len(seats):
        raise BadInput(
            f"There are {len(people)} of you, and {len(seats)} seats. "
            f"`hgd playtest {record.slug} --list` shows whether an option adds more."
        )
    if with_others:
        people += ["a friend"] * (len(seats) - len(people))
    bots = dict.fromkeys(seats[len(people) :], name_key(bot))
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    game = TerminalGame(setup, bots, seed, rules_of(record, setup.revision), _Terminal())
    players = [*people, *(f"the {name} bot" for name in bots.values())]
    places = (f"{setup.seats[seat]}: {who}." for seat, who in zip(seats, players, strict=True))
    say_wrapped(f"{record.meta.title}. {' '.join(places)}")
    say_wrapped(f"{setup.engine.how_to_move} {COMMANDS}")
    try:
        game.play()
    except EOFError:
        say("\nThe game was left unfinished.")
        return
    if setup.engine.has_secrets:
        say(f"For the same luck again, add --seed {seed}")
    if game.moves_by_people and confirm("Log this as your hour's game?", default=True):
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
