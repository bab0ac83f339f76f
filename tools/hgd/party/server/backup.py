"""Everything that a club has, as one file."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, send_file

from hgd.party.context import party
from hgd.party.organiser.archive import only_from_here, opened_archive

_LEFT_OUT = {".git", ".venv", "node_modules", "site"}
_HOW = """\
To carry on from this backup, unzip it, open a terminal in its folder, and run:

    hgd party --archive archive --db party.db

Add --lan or --url, as before. At the same address, everyone's links and phones still work.
Keep it private: party.db holds the organiser's link, and everything that was never published.
"""

pages = Blueprint("backup", __name__, url_prefix="/organiser")
pages.before_request(only_from_here)


@pages.get("/backup.zip")
def download() -> Response:
    packed = TemporaryFile()  # noqa: SIM115  (the reply closes it)
    with (
        opened_archive() as archive,
        TemporaryDirectory() as folder,
        ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped,
    ):
        party().store.db.execute("VACUUM INTO ?", [copy := f"{folder}/party.db"])
        zipped.write(copy, "party.db")
        zipped.writestr("README.txt", _HOW)
        for path in _paths_in(archive.root):
            zipped.write(path, "archive" / path.relative_to(archive.root))
    packed.seek(0)
    name = f"backup-{datetime.now(party().zone):%Y-%m-%d-%H%M}.zip"
    return send_file(packed, "application/zip", as_attachment=True, download_name=name)


def _paths_in(root: Path) -> Iterator[Path]:
    """The database may be in the archive's folder too. Its own files are no copy of it."""
    database = str(party().connections.path.resolve())
    for top in root.iterdir():
        if top.name not in _LEFT_OUT:
            paths = (path for path in (top, *top.rglob("*")) if not path.is_symlink())
            yield from (path for path in paths if not str(path).startswith(database))
