"""The search index, which Pagefind makes while the pages are rendered.

The index is in shards. An edit then costs one of them, and memory does not grow with the archive.
A reader pays for that with a fetch from each shard for each word, so they are few.
"""

import json
import pickle
import subprocess
import sys
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import pagefind_bin  # type: ignore[import-untyped, unused-ignore]

from hgd.parallel import cores
from hgd.site.keys import code_key, key_of
from hgd.site.output import Asset
from hgd_schemas.errors import BadInput

FOLDER = "pagefind"
_ONE_SHARD = 500  # pages, up to which more shards would save nothing
_PAGES_AT_ONCE = 3_000  # Pagefind needs about 110 MB for each thousand games.
_SCRIPT = Path(__file__).with_name("run_pagefind.py")


@dataclass(frozen=True)
class Shard:
    number: int
    pages: dict[str, str]  # their HTML, by their address
    key: str


def in_shards(pages: Mapping[str, str]) -> list[Shard]:
    count = 1 if len(pages) <= _ONE_SHARD else 4
    while len(pages) > count * _PAGES_AT_ONCE:
        count *= 2
    parts: list[dict[str, str]] = [{} for _ in range(count)]
    for address in sorted(pages):
        parts[zlib.crc32(address.encode()) % count][address] = pages[address]
    return [
        Shard(number, part, key_of(code_key(), str(number), *part, *part.values()))
        for number, part in enumerate(parts)
    ]


def contents_of(shards: Sequence[Shard]) -> Asset:
    """The file that a browser reads first. Its path is from `FOLDER`, as are those of the rest."""
    version = key_of(*(shard.key for shard in shards))[:12]
    return Asset("contents.json", json.dumps({"shards": len(shards), "version": version}).encode())


@dataclass(frozen=True)
class Indexing:
    """Some shards that are being made."""

    shards: Sequence[Shard]
    processes: Sequence[subprocess.Popen[bytes]]

    def files(self) -> Iterator[tuple[Shard, Asset]]:
        """Waits for them."""
        made = {number: files for each in self.processes for number, files in _result(each).items()}
        for shard in self.shards:
            for name, content in made[shard.number].items():
                yield shard, Asset(f"{shard.number}/{name}", content)


@contextmanager
def indexing(shards: Sequence[Shard]) -> Iterator[Indexing]:
    """Pagefind runs beside the block, on the other cores."""
    largest = max((len(shard.pages) for shard in shards), default=0)
    at_once = max(min(cores() - 1, _PAGES_AT_ONCE // (largest + 1)), 1)
    shares = [shards[n::at_once] for n in range(at_once)]
    with ExitStack() as stack:
        yield Indexing(shards, [stack.enter_context(_started(share)) for share in shares if share])


@contextmanager
def _started(shards: Sequence[Shard]) -> Iterator[subprocess.Popen[bytes]]:
    # -I keeps the working folder, which is the archive, out of the script's imports.
    command = [sys.executable, "-I", "-S", str(_SCRIPT), str(pagefind_bin.get_executable())]
    with TemporaryFile() as pages:
        for shard in shards:
            pages.write(f"{json.dumps([shard.number, shard.pages])}\n".encode())
        pages.seek(0)
        run = subprocess.Popen(command, stdin=pages, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    with run:
        try:
            yield run
        finally:
            run.terminate()


def _result(run: subprocess.Popen[bytes]) -> dict[int, dict[str, bytes]]:
    output, errors = run.communicate()
    if run.returncode:
        reason = errors.decode(errors="replace").strip()
        raise BadInput(f"The search index could not be made. {reason}")
    made: dict[int, dict[str, bytes]] = pickle.loads(output)
    return made
