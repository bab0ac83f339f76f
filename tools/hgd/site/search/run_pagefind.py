"""A script that runs Pagefind on some shards in turn, in a process of its own beside a build.

It imports nothing of ours, so that it starts at once and stays small. Its argument is Pagefind's
program. It reads each shard's number and pages from a line of JSON, and pickles their files.
"""

import gzip
import json
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

# A reader fetches a file for each result. With four, a search of the catalog passes 300 KB.
_PAGES_IN_A_FILE = 2
# A quarter of Pagefind's usual size, so that four shards cost a reader what one would.
_SMALL_PIECES = {"PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE": "5000"}
_PARTS = ("pagefind-entry.json", "*.pf_meta", "index/*", "fragment/*")
_RUNTIME = ("pagefind.js", "wasm.en-0.pagefind")  # its ready-made interfaces are left out


def _indexed(program: str, number: int, pages: Mapping[str, str]) -> dict[str, bytes]:
    with TemporaryDirectory(prefix="hgd-search-") as scratch:
        source, bundle = Path(scratch, "source"), Path(scratch, "bundle")
        _write_pages(source, pages)
        _run(program, source, bundle, number, len(pages))
        wanted = _PARTS + _RUNTIME if number == 0 else _PARTS
        paths = sorted(path for pattern in wanted for path in bundle.glob(pattern))
        files = {path.relative_to(bundle).as_posix(): path.read_bytes() for path in paths}
    fragments = (name for name in files if name.startswith("fragment/"))
    slugs = dict(game for name in fragments for game in _games_in(name, files[name]))
    return files | {"games.json": json.dumps(slugs, separators=(",", ":")).encode()}


def _write_pages(source: Path, pages: Mapping[str, str]) -> None:
    # Pagefind refuses an index with no words in it, as a new archive's may be.
    pages = pages or {"none": "<html><body>_</body></html>"}
    for folder in {address.rstrip("/").rpartition("/")[0] for address in pages}:
        (source / folder).mkdir(parents=True, exist_ok=True)
    for address, html in pages.items():
        Path(f"{source}/{address.rstrip('/')}.html").write_bytes(html.encode())


def _run(program: str, source: Path, bundle: Path, number: int, pages: int) -> None:
    command = [program, "--site", str(source), "--output-path", str(bundle), "--silent"]
    command += ["--keep-index-url", "--max-fragments", str(pages // _PAGES_IN_A_FILE + 1)]
    # A result's id starts with its language, which is how `finder.js` tells the shards apart.
    command += ["--force-language", f"en-{number}"]
    # Settings for another site must not reach it, from variables or from its working folder.
    env = {k: v for k, v in os.environ.items() if not k.startswith("PAGEFIND_")} | _SMALL_PIECES
    done = subprocess.run(command, cwd=source, env=env, capture_output=True, errors="replace")
    if done.returncode:
        sys.exit(done.stderr.strip() or "Pagefind was stopped.")


def _games_in(name: str, content: bytes) -> Iterator[tuple[str, str]]:
    """Each game's id in the index, and its slug. A file holds one page, or several by their ids."""
    found = json.loads(gzip.decompress(content).removeprefix(b"pagefind_dcd"))
    for id_, page in ({Path(name).stem: found} if "url" in found else found).items():
        if (url := unquote(page["url"])).startswith("/games/"):
            yield id_, url.removeprefix("/games/").removesuffix(".html")


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the scratch folder is removed
    shards = map(json.loads, sys.stdin.buffer)
    try:
        made = {number: _indexed(sys.argv[1], number, pages) for number, pages in shards}
    except OSError as problem:
        sys.exit(str(problem))
    pickle.dump(made, sys.stdout.buffer)


if __name__ == "__main__":
    main()
