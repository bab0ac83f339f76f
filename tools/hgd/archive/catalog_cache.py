"""An archive's catalog without reading its records again, while no file has changed.

Logging an hour needs only the catalog, and reading thousands of records would be most of its time.
It is pickled, as Python's own bytecode is kept: in the user's folder, and never in the archive.
"""

import hashlib
import os
import pickle
import time
from collections.abc import Iterator
from pathlib import Path

import pydantic

import hgd_schemas
import hgd_tracker
from hgd.cache import CacheFile
from hgd_tracker.catalog import Catalog

_CODE = (str(Path(__file__).parent), *hgd_schemas.__path__, *hgd_tracker.__path__)
# A file that is newer could change again and keep its time, on a disk with a coarse clock.
_SETTLED_NS = 2_000_000_000


def catalog_in(root: Path) -> tuple[Catalog, list[str]]:
    """The catalog of the records that can be read, and the files that cannot."""
    stamps = [stamp for folder in (str(root / "content"), *_CODE) for stamp in _stamps(folder)]
    began, version = time.time_ns(), hashlib.sha256(ascii([pydantic.VERSION, stamps]).encode())
    file = CacheFile(f"{root} {__name__}", version.hexdigest()[:24])
    if kept := file.read():
        found: tuple[Catalog, list[str]] = pickle.loads(kept)
        return found

    from hgd.archive.loading import load  # slow to import

    archive = load(root)
    found = archive.catalog, sorted({finding.file for finding in archive.findings})
    if all(changed < began - _SETTLED_NS for *_, changed in stamps):
        file.write(pickle.dumps(found))
    return found


def _stamps(folder: str) -> Iterator[tuple[str, int, int, int]]:
    for entry in list(os.scandir(folder)):
        if not entry.is_dir(follow_symlinks=False):
            found = entry.stat(follow_symlinks=False)
            yield entry.path, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)
