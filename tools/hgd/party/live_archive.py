"""The archive as the party page sees it, kept fresh while games are being added."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.markup.rendering import render
from hgd_tracker.catalog import Catalog

FRESH_FOR = 10  # seconds


@dataclass(frozen=True)
class ArchiveShelf:
    archive: Archive

    @property
    def catalog(self) -> Catalog:
        return self.archive.catalog

    def rules(self, slug: str) -> Markup:
        return render(self.archive.games[slug].body).html


def fresh_shelf(root: Path | None) -> Callable[[], ArchiveShelf]:
    """Every phone waits while the archive loads, so that happens only if a file has changed."""

    @lru_cache(maxsize=1)
    def loaded(_files: object) -> ArchiveShelf:
        return ArchiveShelf(load(root) if root else Archive(Path()))

    @lru_cache(maxsize=1)
    def as_of(_period: float) -> ArchiveShelf:
        return loaded(frozenset(_stamps(root / "content")) if root else None)

    return lambda: as_of(time.monotonic() // FRESH_FOR)


def _stamps(folder: Path) -> Iterator[tuple[str, int]]:
    for parent, _, names in os.walk(folder):
        for path in (f"{parent}/{name}" for name in names):
            with suppress(FileNotFoundError):  # an editor's temporary file
                yield path, os.lstat(path).st_mtime_ns
