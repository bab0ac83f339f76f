"""Remembers parsed YAML, which is most of the cost of loading an archive.

The cache is keyed on the YAML's own text and lives in the user's cache folder, never in the
archive, so a submission cannot supply one. Every value from it is validated like any other.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
import ruamel.yaml

from hgd.archive import yaml_reader
from hgd.archive.documents import Document
from hgd.archive.yaml_reader import Parsed
from hgd.files import write_whole


class ParseCache:
    def __init__(self, root: Path) -> None:
        folder = os.environ.get("HGD_CACHE") or platformdirs.user_cache_dir("hourly-game-day")
        parser = Path(yaml_reader.__file__).read_bytes() + ruamel.yaml.__version__.encode()
        name = hashlib.sha256(bytes(root) + parser).hexdigest()[:24]
        self._path = Path(folder, f"{name}.json")
        self._known: dict[str, Any] = {}
        self._used: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            self._known = dict(json.loads(self._path.read_bytes()))

    def parse(self, document: Document) -> Parsed:
        data = self._known.get(document.yaml)
        parsed = Parsed(data) if isinstance(data, dict) else document.parsed
        if not parsed.findings:
            self._used[document.yaml] = parsed.data
        return parsed

    def save(self) -> None:
        if self._used.keys() != self._known.keys():
            with suppress(OSError):
                write_whole(self._path, json.dumps(self._used))
