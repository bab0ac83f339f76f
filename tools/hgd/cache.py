"""Remembers slow work on a text, such as parsing it, from one run to the next.

It is keyed on the text itself and on the code that did the work, so it is never stale. It lives in
the user's cache folder, never in the archive, so a submission cannot supply one. A file that
has been damaged fails its checksum, and is dropped.
"""

import hashlib
import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import platformdirs

from hgd.files import write_whole


class Cache:
    def __init__(self, root: Path, *code: ModuleType) -> None:
        name = hashlib.sha256(bytes(root))
        for module in code:
            name.update(Path(str(module.__file__)).read_bytes())
            name.update(getattr(module, "__version__", "").encode())
        folder = os.environ.get("HGD_CACHE") or platformdirs.user_cache_dir("hourly-game-day")
        self._path = Path(folder, f"{name.hexdigest()[:24]}.cache")
        self._known: dict[str, Any] = {}
        self._used: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            checksum, _, kept = self._path.read_bytes().partition(b"\n")
            if checksum == _checksum(kept):
                self._known = dict(json.loads(kept))

    def get(self, text: str) -> Any:
        return self._known.get(text)

    def keep(self, text: str, value: object) -> None:
        """Whatever is not kept in a run is forgotten."""
        self._used[text] = value

    def save(self) -> None:
        if self._used.keys() != self._known.keys():
            kept = json.dumps(self._used).encode()
            with suppress(OSError):
                write_whole(self._path, _checksum(kept) + b"\n" + kept)


def _checksum(kept: bytes) -> bytes:
    return b"%08x" % zlib.crc32(kept)
