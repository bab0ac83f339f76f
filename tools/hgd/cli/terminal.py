"""Talking to the person at the keyboard. Other people's text is always shown literally."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from hgd_schemas.errors import BadInput
from hgd_schemas.text import printable


def say(text: str = "") -> None:
    click.echo(printable(text))


def say_wrapped(text: str) -> None:
    """One line of prose, broken between words to fit the terminal."""
    indent = " " * (len(text) - len(text.lstrip()) + 2)
    width = shutil.get_terminal_size().columns
    say(textwrap.fill(printable(text), width, subsequent_indent=indent, break_on_hyphens=False))


def warn(text: str) -> None:
    click.echo(printable(text), err=True)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def say_table(headers: Sequence[str], rows: Iterable[Sequence[str]], whole: str = "") -> None:
    """Columns that fit the terminal. Those named in `whole` are never wrapped."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(header, overflow="fold", no_wrap=header in whole.split())
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar, if anyone is watching. Call what this gives after each step."""
    with click.progressbar(
        length=total, label=doing, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield lambda: bar.update(1)


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(
    question: str, option: str, choices: Sequence[str] | None = None, default: str | None = None
) -> str:
    """An answer that the command cannot do without. With no terminal, say which option gives it."""
    if not is_interactive():
        if default:
            return default
        raise click.UsageError(f"Missing {option}. {question}")
    kind = click.Choice(choices, case_sensitive=False) if choices else None
    return str(click.prompt(printable(question), default, type=kind, prompt_suffix=" "))


def ask_optional(question: str, check: Callable[[str], object] = str) -> str:
    """An answer that `check` refuses is asked for again at once, while it is cheap to fix."""
    while is_interactive():
        typed = str(click.prompt(f"{question} (Enter to skip)", "", show_default=False)).strip()
        try:
            if typed:
                check(typed)
            return typed
        except BadInput as problem:
            warn(str(problem))
    return ""


def confirm(question: str, *, default: bool = False) -> bool:
    """With no terminal the answer is always no."""
    return is_interactive() and click.confirm(printable(question), default=default)
