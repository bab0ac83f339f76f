"""Writing thousands of small files, where making a Path would take as long as the writing."""

import os


def write_file(path: str, content: bytes) -> int:
    """Makes its folder too. Returns the time that the disk has for it, in nanoseconds."""
    try:
        os.mkdir(os.path.dirname(path))
    except FileNotFoundError:
        os.makedirs(os.path.dirname(path), exist_ok=True)
    except FileExistsError:
        pass
    with open(path, "wb") as file:
        file.write(content)
    return os.stat(path).st_mtime_ns
