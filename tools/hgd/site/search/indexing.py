"""The search index, which Pagefind makes.

A large one is in shards, which a browser merges. An edit then costs one of them, and memory does
not grow with the archive. A reader fetches a piece of each shard for each word, so they are few.
"""

import json
import os
import subprocess
import zlib
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pagefind_bin  # type: ignore[import-untyped, unused-ignore]

from hgd.files import write_scratch
from hgd.site.keys import code_key, key_of
from hgd.site.output import Asset, PlannedFiles
from hgd_schemas.errors import BadInput

FOLDER = "pagefind"
_ONE_SHARD = 1_000  # pages, up to which more shards would save little
_PAGES_IN_A_SHARD = 2_500  # Pagefind needs about 110 MB for each thousand games.
_PAGES_IN_A_FILE = 3  # A reader fetches a file for each result.
_UNUSED = ("pagefind*-ui.*", "pagefind-highlight.js", "pagefind-worker.js")


def search_index(pages: Mapping[str, str]) -> Iterator[PlannedFiles]:
    """`pages` is the HTML to be searched, by address."""
    count = 1 if len(pages) <= _ONE_SHARD else 3
    while len(pages) > count * _PAGES_IN_A_SHARD:
        count *= 2
    shards: list[dict[str, str]] = [{} for _ in range(count)]
    for address in sorted(pages):
        shards[zlib.crc32(address.encode()) % count][address] = pages[address]
    keys = [key_of(code_key(), str(n), *shard, *shard.values()) for n, shard in enumerate(shards)]
    for number, shard in enumerate(shards):
        folder = f"{FOLDER}/{number}/"
        yield PlannedFiles(folder, keys[number], partial(_indexed, folder, shard))
    version, path = key_of(*keys)[:12], f"{FOLDER}/contents.json"
    contents = json.dumps({"shards": count, "version": version}).encode()
    yield PlannedFiles(path, version, lambda: [Asset(path, contents)])


def _indexed(folder: str, pages: Mapping[str, str]) -> list[Asset]:
    with TemporaryDirectory(prefix="hgd-search-") as scratch:
        source, bundle = Path(scratch, "source"), Path(scratch, "bundle")
        # Pagefind refuses an index with no words in it, as a new archive's may be.
        for place, (address, html) in enumerate((pages or {"none": "_"}).items()):
            body = f'<html><body data-pagefind-sort="place:{place}">{html}</body></html>'
            write_scratch(f"{source}/{address.rstrip('/')}.html", body.encode())
        _run_pagefind(source, bundle, len(pages))
        unused = {path for pattern in _UNUSED for path in bundle.glob(pattern)}
        files = sorted(path for path in bundle.rglob("*.*") if path not in unused)
        made = [Asset(folder + p.relative_to(bundle).as_posix(), p.read_bytes()) for p in files]
    # In the order of `place`, by which `finder.js` knows a result's game without fetching it.
    slugs = [address[6:-1] if address.startswith("games/") else "" for address in pages]
    return [*made, Asset(f"{folder}games.json", json.dumps(slugs, separators=(",", ":")).encode())]


def _run_pagefind(source: Path, bundle: Path, pages: int) -> None:
    command = [str(pagefind_bin.get_executable()), "--silent", "--keep-index-url"]
    command += ["--site", str(source), "--output-path", str(bundle), "--force-language", "en"]
    command += ["--max-fragments", str(pages // _PAGES_IN_A_FILE + 1)]
    # Settings for another site must not reach it, from variables or from its working folder.
    env = {name: value for name, value in os.environ.items() if not name.startswith("PAGEFIND_")}
    done = subprocess.run(command, cwd=source, env=env, capture_output=True, errors="replace")
    if done.returncode:
        reason = done.stderr.strip() or "Pagefind was stopped."
        raise BadInput(f"The search index could not be made. {reason}")
