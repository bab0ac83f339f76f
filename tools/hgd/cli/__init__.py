"""The `hgd` command. Each command's module is imported only when that command is used."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Any

import click

from hgd.cli.workspace import workspace_options
from hgd_schemas.errors import BadInput
from hgd_schemas.text import printable

# In the order of `hgd --help`: a command's name, and where it is.
COMMANDS = {
    "log": "log:log",
    "hours": "scores:hours",
    "scores": "scores:scores",
    "suggest": "games:suggest",
    "edit": "edit:edit",
    "delete": "edit:delete",
    "restore": "edit:restore",
    "undo": "edit:undo",
    "rename": "edit:rename",
    "whoami": "log:whoami",
    "publish": "publish:publish",
    "export": "exchange:export",
    "event": "event:event",
    "party": "party:party",
    "zine": "zine:zine",
    "games": "games:games",
    "play": "play:play",
    "playtest": "playtest:playtest",
    "new": "new:new",
    "revise": "revise:revise",
    "remove": "remove:remove",
    "check": "check:check",
    "serve": "site:serve",
    "build": "site:build",
    "init": "maintaining:init",
    "submission": "submission:submission",
    "changes": "maintaining:changes",
}
IMPORTERS = {
    "hours": "exchange:import_hours",
    "wordpress": "importing:wordpress",
    "markdown": "importing:markdown",
}


class LazyGroup(click.Group):
    def __init__(self, *args: Any, places: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.places = places

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.places, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.places:
            return super().get_command(ctx, cmd_name)
        module, _, name = self.places[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"hgd.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as problem:
            raise click.ClickException(printable(str(problem))) from None
        except click.UsageError as problem:
            if "unexpected extra argument" in problem.message:
                hint = 'Put quotes round anything with spaces in it: "Dice Fighters".'
                raise click.UsageError(
                    f"{printable(problem.message)}. {hint}", problem.ctx
                ) from None
            raise
        except BrokenPipeError:
            raise
        except OSError as problem:
            where = f"{problem.filename}: " if problem.filename else ""
            raise click.ClickException(printable(f"{where}{problem.strerror or problem}")) from None


@click.group(
    "hgd", cls=LazyGroup, places=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="hourly-game-day")
@workspace_options
def hgd() -> None:
    """Hourly Game Day: write a game, or play a different one, in every waking hour.

    \b
    Example:
      hgd log play suwena --with Ada
    """


@hgd.group("import", cls=LazyGroup, places=IMPORTERS)
def import_() -> None:
    """Bring in hours from a spreadsheet, or games from a blog."""


def main() -> None:
    # An archive is many small objects that live to the end. Looking them over is wasted time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A terminal that cannot show ½ should not lose the reply to it.
        if hasattr(stream, "reconfigure"):
            # What goes to a file is UTF-8, where Windows would choose its own code page.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    hgd()
