"""A folder of built files, and what is known of each from the last build.

That knowledge counts only while a file's size and time are as they were. So whatever a killed
build, another program or a person has done to the folder, the next build puts right.
"""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hgd.cache import Cache
from hgd.site.build.disk import write_file
from hgd.site.keys import digest_of
from hgd.site.output import Asset
from hgd_schemas.errors import BadInput

_UNFINISHED = ".hgd-is-building"


class Built(NamedTuple):
    path: str
    key: str  # of the plan that made it, or empty
    digest: str
    size: int
    written: int


class OutputFolder:
    """It leaves alone what is hidden at its top, such as .git, and the names in `spared`."""

    def __init__(self, folder: Path, spared: Collection[str] = ()) -> None:
        self._folder = folder
        self._cache = Cache(folder, sys.modules[__name__])
        self._found: dict[str, tuple[int, int] | None] = {}
        self._folders: list[str] = []  # each after those inside it
        entries = list(os.scandir(folder)) if folder.exists() else []
        self._scan(e for e in entries if e.name[0] != "." and e.name not in spared)

        before: list[Built] = self._cache.get("files") or []
        self._intact = {f.path: f for f in before if self._found.get(f.path) == (f.size, f.written)}
        spoiled = {"", *(file.key for file in before if file.path not in self._intact)}
        self._by_key: dict[str, list[Built]] = {}
        for file in before:
            if file.key not in spoiled:
                self._by_key.setdefault(file.key, []).append(file)
        self.files: dict[str, Built] = {}

    def reuse(self, key: str) -> bool:
        """Keeps the files that were made with this key, if they are all there."""
        self.add(self._by_key.get(key, ()))
        return key in self._by_key

    def clear_for(self, paths: Iterable[str]) -> None:
        """Removes everything but these and what is reused. It comes before any writing."""
        wanted = {*paths, *self.files}
        for path, stamp in self._found.items():
            if path not in wanted or not stamp:
                (self._folder / path).unlink(missing_ok=True)
                self._intact.pop(path, None)
        in_use = {path.rpartition("/")[0] for path in wanted}
        for folder in self._folders:
            if folder not in in_use:
                with suppress(OSError):  # it has other folders in it
                    (self._folder / folder).rmdir()

    def write(self, asset: Asset, key: str = "") -> Built:
        """It may run in a helper process, so the caller is to `add` the result."""
        digest, known = digest_of(asset.content)[:32], self._intact.get(asset.path)
        if known and known.digest == digest:
            return known._replace(key=key)
        written = write_file(f"{self._folder}/{asset.path}", asset.content)
        return Built(asset.path, key, digest, len(asset.content), written)

    def add(self, files: Iterable[Built]) -> None:
        self.files.update((file.path, file) for file in files)

    def save(self) -> None:
        self._cache.keep("files", [self.files[path] for path in sorted(self.files)])
        self._cache.save()

    def _scan(self, entries: Iterable[os.DirEntry[str]], inside: str = "") -> None:
        for entry in entries:
            path = inside + entry.name
            if entry.is_dir(follow_symlinks=False):
                self._scan(list(os.scandir(entry)), f"{path}/")
                self._folders.append(path)
            elif entry.is_file(follow_symlinks=False):
                self._found[path] = entry.stat().st_size, entry.stat().st_mtime_ns
            else:
                self._found[path] = None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Waits for any other build of the folder, and refuses one that holds other people's files."""
    folder.mkdir(parents=True, exist_ok=True)
    marker, stylesheet = folder / _UNFINISHED, folder / "assets/tokens.css"
    with _locked(folder):
        refuse_to_empty(folder, is_ours=marker.exists() or stylesheet.exists())
        marker.touch()
        try:
            yield
        finally:
            if stylesheet.exists() or not any(folder.glob("[!.]*")):
                marker.unlink()


def refuse_to_empty(folder: Path, *, is_ours: bool) -> None:
    if not is_ours and any(folder.glob("[!.]*")):
        raise BadInput(
            f"{folder} has other files in it, which a build would delete. Use a new one."
        )


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network drives have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
