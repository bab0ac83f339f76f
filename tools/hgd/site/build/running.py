"""Runs `mkdocs build` in a process of its own. MkDocs has a command and plugins, but no API."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from hgd.archive.settings import SETTINGS_FILE
from hgd.files import read_text
from hgd_schemas.errors import BadInput
from hgd_schemas.text import printable

# The variables by which the plugin knows who runs it.
NOTES_FILE, PREVIEW_URL = "HGD_NOTES_FILE", "HGD_PREVIEW_URL"

_NO_PLUGIN = f"Under `plugins:` in {SETTINGS_FILE}, write `- hgd`, which adds the archive's pages."
# What MkDocs says for programmers, and a verdict that the plugin has already given.
_NOISE = re.compile(
    r"(?m)^(?:(?:WARNING|ERROR) *- +|Error: )?(?:(?:Aborted with |The site was not built).*\n?)?"
)


@dataclass
class Notes:
    """What the plugin tells of a run."""

    frames: list[str] = field(default_factory=list)  # their addresses; none if it made every page
    own_files: dict[str, str] = field(default_factory=dict)  # each one's source, by its built path
    own_pages: dict[str, str] = field(default_factory=dict)  # each one's Markdown, by its address
    links: dict[str, str] = field(default_factory=dict)  # taken on trust: the target, and who links
    problems: list[str] = field(default_factory=list)

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)), "utf-8")


@dataclass(frozen=True)
class Run:
    folder: Path
    notes: Notes

    def paths(self) -> list[str]:
        files = filter(Path.is_file, self.folder.rglob("*"))
        return [file.relative_to(self.folder).as_posix() for file in files]

    def read(self, path: str) -> bytes:
        return (self.folder / path).read_bytes()


@contextmanager
def mkdocs_running(root: Path, preview_url: str = "") -> Iterator[Callable[[], Run]]:
    """Starts it in a scratch folder, and gives a function that waits for what it made."""
    with (
        TemporaryDirectory(prefix="hgd-mkdocs-") as scratch,
        TemporaryFile() as settings,
        TemporaryFile() as said,
    ):
        folder, notes = Path(scratch, "site"), Path(scratch, "notes.json")
        settings.write(read_text(root / SETTINGS_FILE).encode())  # MkDocs alone reads only Unicode
        settings.seek(0)
        options = ["--config-file", "-", "--site-dir", str(folder)]
        options += [] if preview_url else ["--strict"]
        ours = {NOTES_FILE: str(notes), PREVIEW_URL: preview_url}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "mkdocs", "build", *options],
            cwd=root,
            env=os.environ | ours | {"NO_MKDOCS_2_WARNING": "1", "PYTHONIOENCODING": "utf-8"},
            stdin=settings,
            stdout=said,
            stderr=said,
        )

        @cache
        def finished() -> Run:
            failed = process.wait()
            said.seek(0)
            words = _NOISE.sub("", said.read().decode(errors="replace").replace("\r", ""))
            words = printable(words.strip()).replace("<stdin>", SETTINGS_FILE)
            if folder.exists() and not notes.exists():
                raise BadInput(f"The site was not built.\n{_NO_PLUGIN}")
            if failed:
                raise BadInput(f"The site was not built.\n{words or 'MkDocs was stopped.'}")
            if words:
                print(words, file=sys.stderr)
            return Run(folder, Notes(**json.loads(notes.read_bytes())))

        try:
            yield finished
        finally:
            process.kill()
            process.wait()
