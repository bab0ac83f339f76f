"""A folder of built files, which changes whole or not at all.

What is known of a file from the last build counts only while its size and time are as they were.
So whatever another program or a person has done to the folder, the next build puts right.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hgd.cache import Cache
from hgd.files import write_scratch
from hgd.site.build.claims import STAGED
from hgd.site.keys import digest_of
from hgd.site.output import Asset
from hgd_schemas.errors import BadInput

_MOVING = Path(__file__).with_name("moving.py")


class Built(NamedTuple):
    path: str
    key: str  # of the plan that made it, or empty
    digest: str
    size: int
    written: int


class OutputFolder:
    """It leaves alone what is hidden at its top, such as .git."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._staged = folder, folder / STAGED
        self._cache = Cache(folder, sys.modules[__name__])
        self._found: dict[str, tuple[int, int] | None] = {}
        self._folders: list[str] = []  # each after those inside it
        self._scan(entry for entry in os.scandir(folder) if entry.name[0] != ".")

        before: list[Built] = self._cache.get("files") or []
        self.intact = {f.path: f for f in before if self._found.get(f.path) == (f.size, f.written)}
        spoiled = {"", *(file.key for file in before if file.path not in self.intact)}
        self._by_key: dict[str, list[Built]] = {}
        for file in before:
            if file.key not in spoiled:
                self._by_key.setdefault(file.key, []).append(file)
        self.files: dict[str, Built] = {}

    def reuse(self, key: str) -> bool:
        """Keeps the files that were made with this key, if they are all there."""
        self.add(self._by_key.get(key, ()))
        return key in self._by_key

    def write(self, asset: Asset, key: str = "") -> Built:
        """It may run in a helper process, so the caller is to `add` the result."""
        digest, known = digest_of(asset.content)[:32], self.intact.get(asset.path)
        if known and known.digest == digest:
            return known._replace(key=key)
        write_scratch(path := f"{self._staged}/{asset.path}", asset.content)
        written = os.stat(path).st_mtime_ns  # noqa: PTH116  (a Path is slow)
        return Built(asset.path, key, digest, len(asset.content), written)

    def add(self, files: Iterable[Built]) -> None:
        self.files.update((file.path, file) for file in files)

    def commit(self) -> None:
        """Makes the folder hold what was added, and nothing else."""
        folders = {path.rpartition("/")[0] for path in self.files}
        while parents := {path.rpartition("/")[0] for path in folders} - folders:
            folders |= parents
        gone = [path for path in self._found if path not in self.files]
        gone += [path for path in self._folders if path not in folders]
        # It inherits the folder's lock, and is out of the reach of Ctrl-C.
        moving = subprocess.Popen(
            [sys.executable, "-I", "-S", _MOVING],
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            close_fds=False,
            start_new_session=True,
        )
        try:
            orders = [str(self._staged), str(self._folder), gone]
            _, errors = moving.communicate(json.dumps(orders).encode())
        except KeyboardInterrupt:
            moving.communicate()
            raise
        if moving.returncode:
            raise BadInput(f"The site could not be put in place. {errors.decode(errors='replace')}")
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
