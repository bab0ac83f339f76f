"""Remembers slow work on a text, such as parsing it, from one run to the next.

It is keyed on the text itself and on the code that did the work, so it is never stale. It lives in
the user's cache folder, never in the archive, so a submission cannot supply one. A file that
has been damaged fails its checksum, and is dropped.
"""

import hashlib
import os
import pickle
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import platformdirs

from hgd.files import write_whole

_KEPT_FOR = 30 * 24 * 3600  # seconds since a file was written


class CacheFile:
    """Some bytes under a name, which are there only for the version that wrote them."""

    def __init__(self, name: str, version: str) -> None:
        folder = os.environ.get("HGD_CACHE") or platformdirs.user_cache_dir("hourly-game-day")
        self._path = Path(folder, f"{hashlib.sha256(os.fsencode(name)).hexdigest()[:24]}.cache")
        self._version = version

    def read(self) -> bytes | None:
        with suppress(OSError), self._path.open("rb", buffering=0) as file:
            heading, content = file.read(len(self._heading(b""))), file.read()
            return content if heading == self._heading(content) else None
        return None

    def write(self, content: bytes) -> None:
        with suppress(OSError):
            write_whole(self._path, self._heading(content) + content)
            for path in self._path.parent.glob("[0-9a-f]" * 24 + ".cache"):
                if path.stat().st_mtime < time.time() - _KEPT_FOR:
                    path.unlink()

    def _heading(self, content: bytes) -> bytes:
        return f"{self._version} {zlib.crc32(content):08x}\n".encode()


class Cache:
    """One for each folder and first module. `version` stands for whatever else the work uses."""

    def __init__(self, root: Path, *code: ModuleType, version: str = "") -> None:
        digest = hashlib.sha256(version.encode())
        for module in (*code, sys.modules[__name__]):
            digest.update(Path(str(module.__file__)).read_bytes())
            digest.update(getattr(module, "__version__", "").encode())
        name = f"{root} {code[0].__name__ if code else ''}"
        self._file = CacheFile(name, digest.hexdigest()[:24])
        kept = self._file.read()
        self._known: dict[str, Any] = pickle.loads(kept) if kept else {}
        self._used: dict[str, Any] = {}

    def get(self, text: str) -> Any:
        return self._used.get(text) or self._known.get(text)

    def keep(self, text: str, value: object) -> None:
        """Whatever is not kept in a run is forgotten."""
        self._used[text] = value

    def save(self) -> None:
        if self._used != self._known:
            self._file.write(pickle.dumps(self._used))


def stamps_of(*paths: Path | str) -> list[tuple[str, int, int, int]]:
    """Each file at or under the paths, with its size and when it was written and last changed."""
    stamps = []
    for file in sorted({file for path in paths for file in _files(str(path))}):
        with suppress(OSError):  # it has just gone
            found = os.stat(file)  # noqa: PTH116  (making a Path takes longer)
            stamps.append((file, found.st_size, found.st_mtime_ns, found.st_ctime_ns))
    return stamps


def _files(path: str) -> Iterator[str]:
    """Hidden ones, such as an editor's swap file, are left out."""
    if Path(path).is_file():
        yield path
    for folder, _, names in os.walk(path):
        if not folder.endswith("__pycache__"):
            yield from (f"{folder}/{name}" for name in names if not name.startswith("."))
