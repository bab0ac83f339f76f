"""An archive's catalog without reading its records again, while no file has changed.

Logging an hour needs only the catalog, and reading thousands of records would be most of its time.
It is pickled, as Python's own bytecode is kept: in the user's folder, and never in the archive.
"""

import hashlib
import pickle
import time
from pathlib import Path

import pydantic

import hgd_schemas
import hgd_tracker
from hgd.cache import CacheFile, stamps_of
from hgd_tracker.catalog import Catalog

_CODE = (str(Path(__file__).parent), *hgd_schemas.__path__, *hgd_tracker.__path__)
# A file that is newer could change again and keep its time, on a disk with a coarse clock.
_SETTLED_NS = 2_000_000_000


def catalog_in(root: Path) -> tuple[Catalog, list[str]]:
    """The catalog of the records that can be read, and the files that cannot."""
    stamps = stamps_of(root / "content", *_CODE)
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
