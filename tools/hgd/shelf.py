"""The archive as the party page sees it, kept fresh while games are being added."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.site.prose import render
from hgd_tracker.catalog import Catalog

FRESH_FOR = 30  # seconds


@dataclass(frozen=True)
class ArchiveShelf:
    archive: Archive

    @property
    def catalog(self) -> Catalog:
        return self.archive.catalog

    def rules(self, slug: str) -> Markup:
        return render(self.archive.games[slug].body).html


def fresh_shelf(root: Path | None) -> Callable[[], ArchiveShelf]:
    @lru_cache(maxsize=1)
    def as_of(_period: float) -> ArchiveShelf:
        return ArchiveShelf(load(root) if root else Archive(Path()))

    return lambda: as_of(time.monotonic() // FRESH_FOR)
