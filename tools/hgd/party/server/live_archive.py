"""The archive as the party sees it, kept fresh while games are being added."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from markupsafe import Markup
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.archive.needs import needs_in
from hgd.archive.pictures.images import pictures_among
from hgd.files import read_text
from hgd.guesses import Needs
from hgd.party.room.prose import prose_of
from hgd_schemas.errors import BadInput
from hgd_tracker.catalog import Catalog

FRESH_FOR = 10  # seconds
USUAL_NAME = "Hourly Game Day"


class Snapshot:
    """The archive at one moment."""

    def __init__(self, archive: Archive, club: str = USUAL_NAME) -> None:
        self.archive, self.club = archive, club
        self.loaded = time.time_ns()

    @property
    def catalog(self) -> Catalog:
        return self.archive.catalog

    @cached_property
    def needs(self) -> dict[str, Needs]:
        return needs_in(self.archive) if self.archive.games else {}

    @cached_property
    def slugs(self) -> frozenset[str]:
        return frozenset(self.catalog.games)

    def rules(self, slug: str) -> Markup:
        game = self.archive.games[slug]
        pictures = pictures_among(game.attachments)
        return prose_of(game.body, f"rules/{slug}/", pictures, self.slugs)


class LiveArchive:
    def __init__(self, root: Path | None) -> None:
        self.root, self._loading = root, threading.Lock()
        self._snapshot = Snapshot(Archive(Path()))
        self._files: frozenset[tuple[str, int]] | None = None
        self._looked_at = time.monotonic()
        self.refresh()

    def current(self) -> Snapshot:
        """While one request loads a changed archive, the others make do with the last."""
        if time.monotonic() - self._looked_at >= FRESH_FOR and not self._loading.locked():
            self.refresh()
        return self._snapshot

    def refresh(self) -> None:
        """Load the archive again, if any of its files has changed."""
        with self._loading:
            if self.root and (files := frozenset(_stamps(self.root))) != self._files:
                fresh = Snapshot(load(self.root), _club_of(self.root))
                _ = fresh.needs  # worked out now, and not by every phone at once
                self._snapshot, self._files = fresh, files
            self._looked_at = time.monotonic()


def _stamps(root: Path) -> Iterator[tuple[str, int]]:
    content = (
        f"{folder}/{name}" for folder, _, names in os.walk(root / "content") for name in names
    )
    for path in (f"{root}/mkdocs.yml", *content):
        with suppress(FileNotFoundError):  # an editor's temporary file
            yield path, os.lstat(path).st_mtime_ns


def _club_of(root: Path) -> str:
    try:
        settings = YAML(typ="base").load(read_text(root / "mkdocs.yml"))
    except (OSError, BadInput, YAMLError):
        return USUAL_NAME
    name = settings.get("site_name") if isinstance(settings, dict) else None
    return name if name and isinstance(name, str) else USUAL_NAME
