"""Changing several files as one step, while other commands wait their turn.

The new files are first written aside. The list of where they go is written last, and from then on
the step counts as done: if it is interrupted, whoever next opens the archive finishes it.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from hgd.files import write_whole
from hgd_schemas.errors import BadInput

FOLDER = ".hgd"
WAITING = f"{FOLDER}/waiting.json"  # the one file outside content/ that a step may change

_STEP = f"{FOLDER}/step"
_LIST = f"{_STEP}/files.json"


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Hold this from reading the archive to writing it. It may be held again inside itself."""
    from filelock import FileLock  # slow to import

    if not (ignore := root / FOLDER / ".gitignore").exists():
        write_whole(ignore, "*\n")
    with FileLock(root.resolve() / FOLDER / "lock", is_singleton=True):
        _finish(root)
        yield


def settled(root: Path) -> AbstractContextManager[None]:
    """For reading. An archive that nothing has written to, or that we may not, needs no lock."""
    return locked(root) if os.access(root / FOLDER, os.W_OK) else nullcontext()


def commit(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Write all of these files or none of them. None removes a file."""
    with locked(root):
        try:
            for number, content in enumerate(files.values()):
                if content is not None:
                    write_whole(root / _STEP / str(number), content)
            stays = {file: content is not None for file, content in files.items()}
            write_whole(root / _LIST, json.dumps(stays))
        finally:
            _finish(root)


def _finish(root: Path) -> None:
    """Put a listed step's files in place, and throw away one that got no list."""
    if (root / _LIST).exists():
        for number, (file, stays) in enumerate(json.loads((root / _LIST).read_bytes()).items()):
            path, new = root / file, root / _STEP / str(number)
            is_content = path.parent.resolve().is_relative_to((root / "content").resolve())
            if not is_content and file != WAITING:
                raise BadInput(f"{_LIST} names a file outside content/. Delete {FOLDER}/.")
            try:
                if not stays:
                    _remove(path)
                elif new.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    new.replace(path)
            except OSError as problem:
                raise BadInput(
                    f"{file} cannot be changed: {problem.strerror}. Close it if it is open. "
                    "The next command will then finish the changes that are waiting."
                ) from None
        (root / _LIST).unlink()
    shutil.rmtree(root / _STEP, ignore_errors=True)


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    if path.parent.parent.name != "content":  # a record's own folder, or a day's
        with suppress(OSError):  # it has other files
            path.parent.rmdir()
