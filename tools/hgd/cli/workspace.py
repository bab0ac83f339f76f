"""The archive and the database that a command works on, opened only when it asks for them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
import platformdirs

from hgd.cli.terminal import warn
from hgd_schemas.text import counted

if TYPE_CHECKING:
    from hgd.archive.contents import Archive
    from hgd_tracker.catalog import Catalog
    from hgd_tracker.store import Store
    from hgd_tracker.tracker import Tracker

F = TypeVar("F", bound=Callable[..., Any])


class Workspace:
    archive_option: Path | None = None
    db_option: Path | None = None
    _has_warned = False

    @cached_property
    def found_root(self) -> Path | None:
        from hgd.archive.layout import find_root, is_archive

        if self.archive_option is None:
            return find_root(Path.cwd())
        if not is_archive(self.archive_option):
            raise click.UsageError(f"{self.archive_option} is not an archive: it has no content/.")
        return self.archive_option.resolve()

    @property
    def root(self) -> Path:
        if self.found_root is None:
            raise click.UsageError(
                "There is no archive here. Run this inside one, give --archive DIR, "
                "or start one with `hgd init DIR`."
            )
        return self.found_root

    @cached_property
    def archive(self) -> "Archive":
        """The records that can be read, with a warning about any that cannot."""
        from hgd.archive.loading import load

        archive = load(self.root)
        self._warn_of(sorted({finding.file for finding in archive.findings}))
        return archive

    @cached_property
    def catalog(self) -> "Catalog":
        from hgd.archive.catalog_cache import catalog_in
        from hgd_tracker.catalog import Catalog

        if not self.found_root:
            return Catalog()
        if "archive" in vars(self):
            return self.archive.catalog
        catalog, left_out = catalog_in(self.root)
        self._warn_of(left_out)
        return catalog

    def _warn_of(self, files: list[str]) -> None:
        if files and not self._has_warned:
            others = f" and {counted(len(files) - 1, 'other file')}" if files[1:] else ""
            warn(f"Warning: left out {files[0]}{others}. `hgd check` says why.")
            self._has_warned = True

    @cached_property
    def db_path(self) -> Path:
        from hgd.party.club import own_database

        if self.db_option or not self.found_root:
            return self.db_option or _usual_database()
        return own_database(_usual_database(), self.found_root) or _usual_database()

    def find_party(self, catalog: "Catalog", *, is_starting: bool) -> Path:
        """The database of this archive's party, which is never another club's."""
        from hgd.party import club

        if root := self.found_root:
            if self.db_option:
                club.refuse_anothers(self.db_option, root, catalog)
            self.db_path = self.db_option or club.find_party(_usual_database(), root, catalog)
            if is_starting:
                club.bind(self.db_path, _usual_database(), root)
        return self.db_path

    def tracker(self, *, create: bool = True) -> "Tracker":
        """Commands that only look pass `create=False`, so that they leave no database behind."""
        from hgd_tracker.store import Store
        from hgd_tracker.tracker import Tracker

        context = click.get_current_context()
        context.with_resource(suggesting_another_database())
        store = Store.open(self.db_path if create or self.db_path.exists() else None)
        context.with_resource(store)
        return Tracker(store, self.catalog)

    def party_store(self, *, is_publishing: bool) -> "Store":
        """The database of this archive's party, which is empty if it has held none."""
        from hgd.party.database import PartyStore

        context = click.get_current_context()
        context.with_resource(suggesting_another_database())
        path = self.find_party(self.catalog, is_starting=False)
        if is_publishing and path.exists() and not self.db_option:
            self.find_party(self.catalog, is_starting=True)  # it may be from an earlier release
        return context.with_resource(PartyStore.open(path if path.exists() else None))

    def bound_party(self) -> "Store | None":
        """The same, but only if it is known to be this archive's."""
        from hgd.party import club

        is_bound = club.is_bound(self.db_path, self.root)
        return self.party_store(is_publishing=False) if is_bound else None


def _usual_database() -> Path:
    return platformdirs.user_data_path("hourly-game-day") / "hours.db"


@contextmanager
def suggesting_another_database() -> Iterator[None]:
    from hgd_tracker.database import DatabaseUnwritable

    try:
        yield
    except DatabaseUnwritable as problem:
        raise DatabaseUnwritable(f"{problem} Give --db FILE to keep hours elsewhere.") from None


def workspace_options(command: F) -> F:
    """--archive and --db, which may come before or after a command's name."""

    def keep(ctx: click.Context, option: click.Parameter, value: Path | None) -> None:
        workspace, name = ctx.ensure_object(Workspace), f"{option.name}_option"
        is_typed = ctx.get_parameter_source(str(option.name)) is click.ParameterSource.COMMANDLINE
        if is_typed or getattr(workspace, name) is None:
            setattr(workspace, name, value)

    for flag, metavar, about in (
        ("db", "FILE", "The database of hours. Default: in your data folder."),
        ("archive", "DIR", "The archive. Default: the one that you are in."),
    ):
        command = click.option(
            f"--{flag}",
            envvar=f"HGD_{flag.upper()}",
            type=click.Path(path_type=Path),
            metavar=metavar,
            callback=keep,
            expose_value=False,
            help=about,
        )(command)
    return command


def stacked(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Options that several commands share, as one decorator."""
    return lambda command: reduce(lambda made, each: each(made), reversed(decorators), command)


def pass_workspace(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command those options, and the Workspace as its first argument."""
    return workspace_options(click.pass_obj(command))
