"""Taking a folder for a build, which one may have at a time."""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir

from hgd_schemas.errors import BadInput

STAGED = ".hgd-building"  # where new files wait until all are made


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Waits for any other build of the folder, and refuses one that holds other people's files."""
    folder.mkdir(parents=True, exist_ok=True)
    staged = folder / STAGED
    with locked(folder):
        refuse_to_empty(folder, is_ours=staged.exists() or (folder / "assets/tokens.css").exists())
        shutil.rmtree(staged, ignore_errors=True)  # what a killed build left
        staged.mkdir()
        try:
            yield
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def refuse_to_empty(folder: Path, *, is_ours: bool) -> None:
    if not is_ours and any(folder.glob("[!.]*")):
        raise BadInput(
            f"{folder} has other files in it, which a build would delete. Use a new one."
        )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock is on the folder itself, so that it is not published and `moving.py` inherits it."""
    if sys.platform == "win32":  # which can lock only a file
        from filelock import FileLock

        name = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:32]
        with FileLock(Path(gettempdir(), f"hgd-{name}.lock")):
            yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    os.set_inheritable(handle, True)
    try:
        with suppress(OSError):  # some network drives have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
