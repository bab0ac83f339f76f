"""Moving a blog in: `hgd import wordpress` and `hgd import markdown`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import click

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.cli import options
from hgd.cli.terminal import progress, say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace, stacked
from hgd.files import UnknownEncoding
from hgd.importers.items import Item, Skipped, web_address
from hgd.importers.markdown_posts import Posts
from hgd.importers.recording import NO_AUTHOR, NO_DATE, Account, Recorder, Terms
from hgd.importers.wordpress import Export
from hgd_schemas.errors import BadInput
from hgd_schemas.records import EVIDENCE, PostKind, Rights
from hgd_schemas.text import counted, did_you_mean, name_key, tidy
from hgd_schemas.times import date_of, parse_moment

T = TypeVar("T")

_LABELS_SHOWN = 3
_REMEDIES = {NO_AUTHOR: " Give one with --by NAME.", NO_DATE: " Give one with --date DATE."}
_NAME_THE_ENCODING = " To read it in another encoding, give --encoding NAME."


def _rights(_ctx: click.Context, _option: click.Parameter, typed: str) -> str:
    if typed.lower() == "restated":
        raise click.BadParameter("An import carries text over as it is, so it is not `restated`.")
    if typed.lower() not in EVIDENCE:
        raise click.BadParameter(f"`{typed}` should be designer, permission or licensed.")
    return typed.lower()


def _address(_ctx: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if typed and not web_address(typed):
        raise click.BadParameter(f"`{typed}` should be a web address that starts with https://.")
    return typed and web_address(typed)


_shared_options = stacked(
    click.option(
        "--rights",
        required=True,
        metavar="R",
        callback=_rights,
        help="Why it may be published: designer, permission or licensed.",
    ),
    click.option("--permission", metavar="TEXT", help="Who said that it may be posted, and where."),
    options.license_option,
    click.option("--source", metavar="URL", callback=_address, help="The blog's address."),
    click.option(
        "--posts",
        multiple=True,
        metavar="CATEGORY[=KIND]",
        help="A category of posts, not games. KIND is report, idea or news (the default). "
        "May be repeated.",
    ),
    click.option("--event", metavar="E", help="The event that it is all from: an id, or a date."),
    click.option("--sketch", is_flag=True, help="Every game is a sketch."),
    click.option("--by", multiple=True, metavar="NAME", help="Who wrote those with no author."),
    click.option("--date", metavar="DATE", help="The date of those that have none."),
    options.encoding_option,
    options.dry_run_option,
    click.option("-v", "--verbose", is_flag=True, help="Name every item that there is news of."),
)


@dataclass(frozen=True)
class _Request:
    """The options that both commands take."""

    rights: Rights
    permission: str | None
    license: str | None
    source: str | None
    posts: tuple[str, ...]
    event: str | None
    sketch: bool
    by: tuple[str, ...]
    date: str | None
    encoding: str | None
    dry_run: bool
    verbose: bool

    def require_evidence(self, *, has_sources: bool) -> None:
        needed = [name for name in EVIDENCE[self.rights] if not (has_sources and name == "source")]
        if missing := [f"--{name}" for name in needed if not tidy(getattr(self, name) or "")]:
            raise click.UsageError(f"--rights {self.rights} needs {' and '.join(missing)}.")

    def terms(self, archive: Archive) -> Terms:
        return Terms(
            self.rights,
            self.permission,
            self.license,
            self.source,
            creators=self.by,
            day=date_of(parse_moment(self.date)) if self.date else None,
            event=_event_named(self.event, archive) if self.event else None,
            sketch=self.sketch,
            post_kinds=dict(map(_category_and_kind, self.posts)),
        )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_shared_options
@pass_workspace
def wordpress(workspace: Workspace, file: Path, **options: Any) -> None:
    """Bring in a WordPress export's published posts, with their comments.

    It is safe to run again: nothing is overwritten or brought in twice.

    \b
    Example:
      hgd import wordpress blog.xml --rights designer --posts "Play reports=report"
    """
    request = _Request(**options)
    request.require_evidence(has_sources=True)
    archive = load(workspace.root)
    try:
        export = Export(file, request.encoding)
    except UnknownEncoding as problem:
        raise BadInput(f"{problem}{_NAME_THE_ENCODING}") from None
    if export.encoding_guess:
        say_wrapped(export.encoding_guess + _NAME_THE_ENCODING)
    _bring_in(archive, export, request)


@click.command()
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@_shared_options
@pass_workspace
def markdown(workspace: Workspace, folder: Path, **options: Any) -> None:
    """Bring in a folder of rules, or of Jekyll or Hugo posts, with their pictures.

    Rules may be .md, .txt or .docx, and need --by and --date.
    It is safe to run again: nothing is overwritten or brought in twice.

    \b
    Example:
      hgd import markdown ../tiny-games --rights licensed \\
        --license "CC BY 4.0" --source https://tiny.example
    """
    request = _Request(**options)
    request.require_evidence(has_sources=False)
    root = workspace.root
    if folder.resolve().is_relative_to(root / "content") or folder.samefile(root):
        raise click.UsageError(f"{folder} is this archive's own. Give the blog's folder.")
    posts = Posts(folder, request.source or "", request.encoding, by=", ".join(request.by))
    _bring_in(load(root), posts, request)


def _bring_in(archive: Archive, blog: Export | Posts, request: _Request) -> None:
    terms = request.terms(archive)
    # All is read before any is written, so that a slip in --posts costs nothing.
    items = list(_with_progress(blog, len(blog), "Reading"))
    _require_categories(terms.post_kinds, items)
    recorder = Recorder(archive, terms, dry_run=request.dry_run)
    try:
        for item in _with_progress(items, len(items), "Checking" if request.dry_run else "Writing"):
            recorder.take(item)
    except KeyboardInterrupt:
        raise BadInput("Stopped. What was written is whole: run it again for the rest.") from None
    _report(recorder.account, len(items), request)


def _with_progress(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    with progress(doing, total) as step:
        for item in items:
            yield item
            step()


def _event_named(typed: str, archive: Archive) -> str:
    if event := archive.catalog.event_on(archive.catalog.day_named(typed)):
        return event
    raise BadInput(f"There is no event on {typed}. Add one to content/events/ first.")


def _category_and_kind(typed: str) -> tuple[str, PostKind]:
    category, equals, kind = name_key(typed).rpartition("=")
    if not equals:
        return kind, "news"
    if kind.strip() not in get_args(PostKind):
        raise click.UsageError(f"In --posts, `{kind}` should be report, idea or news.")
    return category.strip(), cast(PostKind, kind.strip())


def _require_categories(wanted: Iterable[str], items: list[Item | Skipped]) -> None:
    known = {name for item in items if isinstance(item, Item) for name in item.categories}
    for category in sorted(set(wanted) - set(map(name_key, known))):
        hint = did_you_mean(category, sorted(known, reverse=True))
        raise BadInput(f"No published post is in the category `{category}`.{hint}")


def _report(account: Account, total: int, request: _Request) -> None:
    _say_groups("Skipped", account.skipped, request.verbose)
    _say_groups("Worth a look", account.remarks, request.verbose)
    new, skipped = account.games + account.posts, sum(map(len, account.skipped.values()))
    kinds = f" ({counted(account.games, 'game')}, {counted(account.posts, 'post')})"
    say(
        f"{counted(total, 'item')}: {new:,} {'to import' if request.dry_run else 'imported'}"
        f"{kinds * bool(account.posts)}, {account.already_there:,} already there, "
        f"{skipped:,} skipped."
    )
    if request.dry_run:
        say("This was a dry run, so nothing changed.")
    elif new:
        say("`hgd serve` shows them on the site.")


def _say_groups(heading: str, groups: Mapping[str, list[str]], verbose: bool) -> None:
    if not groups:
        return
    say(f"{heading}:")
    for sentence, labels in sorted(groups.items(), key=lambda group: -len(group[1])):
        remedy = _NAME_THE_ENCODING if "UTF-8" in sentence else _REMEDIES.get(sentence, "")
        say_wrapped(f"  {sentence}{remedy} ({len(labels):,})")
        shown = labels if verbose or len(labels) <= _LABELS_SHOWN + 1 else labels[:_LABELS_SHOWN]
        for label in shown:
            say(f"    {label}")
        if more := len(labels) - len(shown):
            say(f"    and {more:,} more, which --verbose lists")
    say()
