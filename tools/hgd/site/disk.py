"""Writing thousands of small files, where making a Path would take as long as the writing."""

import os
from pathlib import Path


def write_file(path: str, content: bytes) -> int:
    """Makes its folder too. Returns the time that the disk has for it, in nanoseconds."""
    if not os.path.isdir(folder := os.path.dirname(path)):  # noqa: PTH112, PTH120
        Path(folder).mkdir(parents=True, exist_ok=True)
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(content)
    return os.stat(path).st_mtime_ns  # noqa: PTH116
