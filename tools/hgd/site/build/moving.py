"""A script that moves a build's finished files into the site's folder.

It runs in a process of its own, so that it finishes even if the build is killed. It reads JSON:
the folder of new files, the site's folder, and the paths to remove, each after those inside it.
"""

import json
import sys
from pathlib import Path


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        path.rmdir()
    else:
        path.unlink(missing_ok=True)


def _move(new: Path, old: Path) -> None:
    if not (new.is_dir() and old.is_dir()):
        new.replace(old)
        return
    # Files come last, since a phone takes a new offline.js to mean that the rest is there.
    for each in sorted(new.iterdir(), key=Path.is_file):
        _move(each, old / each.name)
    new.rmdir()


if __name__ == "__main__":
    staged, site, gone = json.load(sys.stdin)
    try:
        for name in gone:
            _remove(Path(site, name))
        _move(Path(staged), Path(site))
    except OSError as problem:
        sys.exit(str(problem))
