"""The manual's two reference pages, made from the commands and the models themselves."""

import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Container, Iterable, Iterator

import click

from hgd.cli import hgd
from hgd_schemas.records import Comment, Event, Game, Log, LogEntry, Model, Post, Revision, Scoring

_NOTICE = "<!-- Made by `make generated`. Change the code, not this file. -->"
_EVERYWHERE = ("archive", "db", "help")
_OTHER_MODELS = (Revision, Comment, Event, Scoring, Log, LogEntry)
_COMMON = 3  # An option that this many commands have is explained once.

Row = tuple[str, str]


def command_reference() -> str:
    root = click.Context(hgd, info_name="hgd")
    commands = list(_commands(root))
    uses = Counter(row for each in commands for row in _options(each, _EVERYWHERE))
    common = sorted(row for row, count in uses.items() if count >= _COMMON)
    return _page(
        "Commands",
        "The exit code is 0 for success, 1 for bad data and 2 for bad usage. On a terminal a "
        "command asks for what is missing; without one it never prompts. `HGD_ARCHIVE`, `HGD_DB` "
        "and `HGD_TZ` stand in for `--archive`, `--db` and `--tz`.",
        _table("Option", _options(root)),
        "Several commands share these:",
        _table("Option", common),
        *(part for each in commands for part in _command(each, commands, common)),
    )


def field_reference() -> str:
    common = [row for row in _fields(Game) if row in _fields(Post)]
    return _page(
        "Fields",
        "[Records](records.md) explains the files that these go in. Fields in bold are required. "
        "The JSON Schemas in `schemas/` say the same to an editor.",
        "## Games and posts",
        _table("Field", common),
        *(part for model in (Game, Post) for part in _model(model, common)),
        *(part for model in _OTHER_MODELS for part in _model(model)),
    )


def _commands(context: click.Context) -> Iterator[click.Context]:
    if not isinstance(group := context.command, click.Group):
        yield context
        return
    for name in group.list_commands(context):
        if command := group.get_command(context, name):
            yield from _commands(click.Context(command, context, name))


def _command(
    context: click.Context, commands: Iterable[click.Context], common: Container[Row]
) -> Iterator[str]:
    command = context.command
    about, _, examples = inspect.cleandoc(command.help or "").partition("\b\n")
    arguments = [each for each in command.collect_usage_pieces(context) if each != "[OPTIONS]"]
    yield " ".join(["##", context.command_path, *arguments])
    yield about.strip()
    if examples := textwrap.dedent(examples.partition("\n")[2]):
        yield f"```sh\n{examples}\n```"
    options = _options(context, _EVERYWHERE)
    first = next(each for each in commands if _options(each, _EVERYWHERE) == options)
    if options and first is not context:
        yield f"It takes the options of `{first.command_path}`."
        return
    yield _table("Option", [row for row in options if row not in common])
    if names := [re.findall(r"--[\w-]+", row[0])[0] for row in options if row in common]:
        yield "Shared options: " + ", ".join(f"`{name}`" for name in names) + "."


def _options(context: click.Context, without: Container[str | None] = ()) -> list[Row]:
    options = (each for each in context.command.params if each.name not in without)
    records = (each.get_help_record(context) for each in options if isinstance(each, click.Option))
    return [(f"`{flags}`", about) for flags, about in filter(None, records)]


def _model(model: type[Model], common: Container[Row] = ()) -> Iterator[str]:
    yield "## " + re.sub(r"\B([A-Z])", r" \1", model.__name__).capitalize()
    yield model.__doc__ or ""
    yield _table("Field", [row for row in _fields(model) if row not in common])


def _fields(model: type[Model]) -> list[Row]:
    rows = []
    for name, field in sorted(model.model_fields.items(), key=lambda f: not f[1].is_required()):
        label = f"**`{name}`**" if field.is_required() else f"`{name}`"
        default = f" Default: {field.default}." if model is Scoring else ""
        rows.append((label, f"{field.description}{default}"))
    return rows


def _table(header: str, rows: list[Row]) -> str:
    if not rows:
        return ""
    escaped = ([cell.replace("|", "\\|") for cell in row] for row in rows)
    lines = [f"| {header} | Meaning |", "|---|---|", *(f"| {' | '.join(row)} |" for row in escaped)]
    return "\n".join(lines)


def _page(title: str, *parts: str) -> str:
    return "\n\n".join(filter(None, (_NOTICE, f"# {title}", *parts))) + "\n"
