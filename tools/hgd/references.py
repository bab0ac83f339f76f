"""The manual's two reference pages, made from the commands and the models themselves."""

import inspect
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

import click

from hgd.cli import hgd
from hgd_schemas.records import Comment, Event, Game, Log, LogEntry, Model, Post, Revision, Scoring

_NOTICE = "<!-- Made by `make generated`. Change the code, not this file. -->"
_EVERYWHERE = ("archive", "db", "help")


def command_reference() -> str:
    root = click.Context(hgd, info_name="hgd")
    commands = list(_commands(root))
    contents = [
        (_link(each.command_path), each.command.get_short_help_str(99)) for each in commands
    ]
    return _page(
        "Commands",
        "The exit code is 0 for success, 1 for bad data and 2 for bad usage. On a terminal a "
        "command asks for what is missing; without one it never prompts. `HGD_ARCHIVE`, `HGD_DB` "
        "and `HGD_TZ` stand in for `--archive`, `--db` and `--tz`.",
        _options(root, hgd.params),
        _table(("Command", "What it does"), contents),
        *(part for each in commands for part in _command(each)),
    )


def field_reference() -> str:
    models = (Game, Post, Revision, Comment, Event, Scoring, Log, LogEntry)
    return _page(
        "Fields",
        "[Records](records.md) explains the files that these go in. "
        "The JSON Schemas in `schemas/` say the same to an editor.",
        *(part for model in models for part in _model(model)),
    )


def _commands(context: click.Context) -> Iterator[click.Context]:
    if not isinstance(group := context.command, click.Group):
        yield context
        return
    for name in group.list_commands(context):
        if command := group.get_command(context, name):
            yield from _commands(click.Context(command, context, name))


def _command(context: click.Context) -> Iterator[str]:
    command = context.command
    about, _, examples = inspect.cleandoc(command.help or "").partition("\b\n")
    yield f"## {context.command_path}"
    yield f"`{' '.join([context.command_path, *command.collect_usage_pieces(context)])}`"
    yield about.strip()
    if examples := textwrap.dedent(examples.partition("\n")[2]):
        yield f"```sh\n{examples}\n```"
    yield _options(context, [each for each in command.params if each.name not in _EVERYWHERE])


def _options(context: click.Context, parameters: Iterable[click.Parameter]) -> str:
    options = (each for each in parameters if isinstance(each, click.Option))
    records = filter(None, (option.get_help_record(context) for option in options))
    rows = [(f"`{flags}`", about) for flags, about in records]
    return _table(("Option", "Meaning"), rows) if rows else ""


def _model(model: type[Model]) -> Iterator[str]:
    yield "## " + re.sub(r"\B([A-Z])", r" \1", model.__name__).capitalize()
    yield model.__doc__ or ""
    rows = []
    for name, field in sorted(model.model_fields.items(), key=lambda f: not f[1].is_required()):
        default = f" Default: {field.default}." if model is Scoring else ""
        rows.append((f"`{name}`", "yes" * field.is_required(), f"{field.description}{default}"))
    yield _table(("Field", "Required", "Meaning"), rows)


def _link(heading: str) -> str:
    return f"[{heading}](#{heading.replace(' ', '-')})"


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *rows]
    escaped = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def _page(title: str, *parts: str) -> str:
    return "\n\n".join(filter(None, (_NOTICE, f"# {title}", *parts))) + "\n"
