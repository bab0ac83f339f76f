"""Changes to files, held back until a whole step is known to be sound."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from hgd.archive.journal import commit
from hgd.files import write_whole


@dataclass(frozen=True)
class FileChange:
    verb: Literal["added", "changed", "removed"]
    file: str  # from the archive's root


class Staging:
    def __init__(self, root: Path) -> None:
        self._root, self._numbers = root, count()
        self.pending: dict[str, bytes | None] = {}  # None removes the file

    def read(self, file: str) -> bytes | None:
        return self.pending[file] if file in self.pending else self._on_disk(file)

    def stage(self, files: Mapping[str, bytes | None]) -> None:
        self.pending.update(files)

    def path_of(self, file: str) -> Path:
        """Where a check can read the file as it will be."""
        if (content := self.pending.get(file)) is None:
            return self._root / file
        path = Path(self._scratch.name, str(next(self._numbers)), Path(file).name)
        write_whole(path, content)
        return path

    def changes(self) -> list[FileChange]:
        before = {file: self._on_disk(file) for file in self.pending}
        return [
            FileChange("removed" if new is None else "added" if old is None else "changed", file)
            for file, new in self.pending.items()
            if (old := before[file]) != new
        ]

    def write(self) -> list[FileChange]:
        changes = self.changes()
        if changes:
            commit(self._root, {change.file: self.pending[change.file] for change in changes})
        self.pending = {}
        return changes

    def _on_disk(self, file: str) -> bytes | None:
        path = self._root / file
        return path.read_bytes() if path.is_file() else None

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="hgd-")
