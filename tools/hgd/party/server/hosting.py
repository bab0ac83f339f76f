"""What would otherwise need a terminal: the club's name, its chat, and a backup."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from hgd.archive import journal
from hgd.archive.settings import SETTINGS_FILE, with_name
from hgd.files import read_text, write_whole
from hgd.party.context import go_to, party
from hgd.party.organiser.archive import only_from_here, opened_archive
from hgd.party.server import chat
from hgd_tracker.entries import checked_name

_LEFT_OUT = {".git", ".venv", "node_modules", "site", journal.FOLDER}
_HOW = """\
To carry on from this backup, unzip it, open a terminal in its folder, and run:

    hgd party --archive archive --db party.db

Add --lan or --url, as before. At the same address, everyone's links and phones still work.
Keep it private: party.db holds the organiser's link, and everything that was never published.
"""

pages = Blueprint("hosting", __name__, url_prefix="/organiser")
pages.before_request(only_from_here)
pages.add_app_template_global(chat.is_connected, "has_chat")
pages.add_app_template_global(chat.states, "chat_states")


@pages.get("/hosting")
def status() -> str:
    return render_template("hosting.html")


@pages.post("/club")
def name_club() -> ResponseReturnValue:
    name = checked_name(request.form.get("name", ""), "The club's name")
    with opened_archive() as archive:
        path = archive.root / SETTINGS_FILE
        write_whole(path, with_name(read_text(path), name))
    return go_to(url_for("party.organising.page"))


@pages.post("/chat")
def change_chat() -> ResponseReturnValue:
    if "again" in request.form:
        chat.send_unanswered_again()
    else:
        chat.connect(request.form.get("address", "").strip())
    return go_to(url_for("party.organising.page", chat="saved", _anchor="chat"))


@pages.get("/backup.zip")
def backup() -> Response:
    packed = TemporaryFile()  # noqa: SIM115  (the reply closes it)
    with (
        opened_archive() as archive,
        journal.settled(archive.root),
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
