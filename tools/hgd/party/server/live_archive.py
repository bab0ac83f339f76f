"""The archive as the party sees it, kept fresh while games are being added."""

import threading
import time
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.archive.needs import needs_in
from hgd.archive.pictures.images import pictures_among
from hgd.archive.settings import SETTINGS_FILE, USUAL_NAME, read_settings
from hgd.cache import stamps_of
from hgd.guesses import Needs
from hgd.party.room.prose import prose_of
from hgd_tracker.catalog import Catalog

FRESH_FOR = 10  # seconds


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

    def prose(self, slug: str, text: str) -> Markup:
        """A game's rules, or a ruling on them."""
        pictures = pictures_among(self.archive.games[slug].attachments)
        return prose_of(text, f"rules/{slug}/", pictures, self.slugs)


class LiveArchive:
    def __init__(self, root: Path | None) -> None:
        self.root, self._loading = root, threading.Lock()
        self._snapshot = Snapshot(Archive(Path()))
        self._files: object = None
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
            files = self.root and stamps_of(self.root / "content", self.root / SETTINGS_FILE)
            if self.root and files != self._files:
                fresh = Snapshot(load(self.root), read_settings(self.root).name)
                _ = fresh.needs  # worked out now, and not by every phone at once
                self._snapshot, self._files = fresh, files
            self._looked_at = time.monotonic()
