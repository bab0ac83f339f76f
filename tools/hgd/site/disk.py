"""Writing thousands of small files, where making a Path would take as long as the writing."""

import os


def write_file(path: str, content: bytes) -> int:
    """Makes its folder too. Returns the time that the disk has for it, in nanoseconds."""
    if not os.path.isdir(folder := os.path.dirname(path)):  # noqa: PTH112, PTH120
        os.makedirs(folder, exist_ok=True)  # noqa: PTH103
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(content)
    return os.stat(path).st_mtime_ns  # noqa: PTH116
