"""Runs Pagefind.

The index is in shards. An edit then costs one of them, and memory does not grow with the archive.
A reader pays for that with a fetch from each shard for each word, so they are few.
"""

import gzip
import json
import os
import subprocess
import zlib
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import pagefind_bin  # type: ignore[import-untyped, unused-ignore]

from hgd.files import MAX_IMPORT, read_bytes
from hgd.site.disk import write_file
from hgd.site.keys import code_key, key_of
from hgd.site.output import Asset, PlannedFiles
from hgd_schemas.errors import BadInput

FOLDER = "pagefind"
_ONE_SHARD = 500  # pages, up to which more shards would save nothing
_LARGEST_SHARD = 3_000  # pages. Pagefind needs about 110 MB for each thousand games.
_PAGES_IN_A_FILE = 4  # More would build faster, but a reader fetches a file for each result.
# A quarter of Pagefind's usual size, so that four shards cost a reader what one would.
_SMALL_PIECES = {"PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE": "5000"}
_RUNTIME = ("pagefind.js", "wasm.en-0.pagefind")  # its ready-made interfaces are left out


def search_index(pages: Mapping[str, str]) -> Iterator[Asset | PlannedFiles]:
    """The index of some pages, given as their HTML by their address."""
    count = 1 if len(pages) <= _ONE_SHARD else 4
    while len(pages) > count * _LARGEST_SHARD:
        count *= 2
    shards: list[dict[str, str]] = [{} for _ in range(count)]
    for address in sorted(pages):
        shards[zlib.crc32(address.encode()) % count][address] = pages[address]
    keys = [key_of(code_key(), str(n), *shard, *shard.values()) for n, shard in enumerate(shards)]
    for number, shard in enumerate(shards):
        yield PlannedFiles(f"{FOLDER}/{number}/", keys[number], partial(_indexed, number, shard))
    contents = {"shards": count, "version": key_of(*keys)[:12]}
    yield Asset(f"{FOLDER}/contents.json", json.dumps(contents).encode())


def _indexed(number: int, pages: Mapping[str, str]) -> Iterator[Asset]:
    with TemporaryDirectory(prefix="hgd-search-") as scratch:
        source, bundle = Path(scratch, "source"), Path(scratch, "bundle")
        _write_pages(source, pages)
        _run_pagefind(source, bundle, number, len(pages))
        slugs, runtime = dict[str, str](), _RUNTIME if number == 0 else ()
        names = [*runtime, "pagefind-entry.json", *(path.name for path in bundle.glob("*.pf_meta"))]
        for kind in ("index", "fragment"):
            names += sorted(f"{kind}/{entry.name}" for entry in os.scandir(bundle / kind))
        for name in names:
            content = read_bytes(f"{bundle}/{name}", MAX_IMPORT)
            if name.startswith("fragment/"):
                slugs.update(_games_in(name, content))
            yield Asset(f"{FOLDER}/{number}/{name}", content)
    yield Asset(f"{FOLDER}/{number}/games.json", json.dumps(slugs, separators=(",", ":")).encode())


def _write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    # Pagefind refuses an index with no words in it, as a new archive's may be.
    for address, html in (pages or {"none": "<html><body>_</body></html>"}).items():
        write_file(f"{folder}/{address.rstrip('/')}.html", html.encode())


def _run_pagefind(source: Path, bundle: Path, number: int, pages: int) -> None:
    # A result's id starts with its language, which is how `finder.js` tells the shards apart.
    options = ["--force-language", f"en-{number}", "--keep-index-url", "--silent"]
    options += ["--max-fragments", str(pages // _PAGES_IN_A_FILE + 1)]
    command = [pagefind_bin.get_executable(), "--site", source, "--output-path", bundle, *options]
    # Settings for another site must not reach it, from variables or from its working folder.
    env = {k: v for k, v in os.environ.items() if not k.startswith("PAGEFIND_")} | _SMALL_PIECES
    done = subprocess.run(command, cwd=source, env=env, capture_output=True, errors="replace")
    if done.returncode:
        raise BadInput(f"The search index could not be made. {done.stderr.strip()}")


def _games_in(name: str, content: bytes) -> Iterator[tuple[str, str]]:
    """Each game's id in the index, and its slug. A file holds one page, or several by their ids."""
    found = json.loads(gzip.decompress(content).removeprefix(b"pagefind_dcd"))
    for id_, page in ({Path(name).stem: found} if "url" in found else found).items():
        if (url := unquote(page["url"])).startswith("/games/"):
            yield id_, url.removeprefix("/games/").removesuffix(".html")
