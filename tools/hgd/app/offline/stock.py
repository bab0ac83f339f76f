"""The service worker of a built site, and the list of files that it works from."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from hgd.files import write_whole

WORKERS = Path(__file__).parent / "worker"
SMALL_ARCHIVE = 5_000_000  # bytes beyond the core. Up to this, a phone keeps it all unasked.

# What every phone keeps: the pages that hold a person's work, and all that they are made of.
_CORE = re.compile(
    r"""((log|write|read|hand-in|games|offline)/)?
      | (log|games)/[^/]+\.json | manifest\.json
      | assets/(js/.+ | [^/]+\.(css|svg|png) | stylesheets/.+\.css | javascripts/bundle.+\.js)""",
    re.VERBOSE,
)
# What no page asks for.
_NEVER = re.compile(
    r"""offline\.(js|json|txt) | 404\.html | games\.json | feed\.xml | sitemap\..+ | .+\.map
      | (schemas|assets/(python|js/app/offline/worker|javascripts/lunr))/.+ | (.+/)?\..+""",
    re.VERBOSE,
)


def write_worker(site_dir: Path, is_preview: bool = False) -> None:
    """Call it last: it takes stock of the built files."""
    stock = {}
    for path in () if is_preview else filter(Path.is_file, site_dir.rglob("*")):
        content = path.read_bytes()
        stock[path.relative_to(site_dir).as_posix()] = _hash(content), len(content)
    for name, content in worker_files(stock, is_preview).items():
        write_whole(site_dir / name, content)


def worker_files(
    stock: Mapping[str, tuple[str, int]], is_preview: bool = False
) -> dict[str, bytes]:
    """The files to add to a site, given the hash and size of each of its own, by path."""
    if is_preview:  # a kept page would fight the preview's reloading
        return {"offline.js": (WORKERS / "retire.js").read_bytes()}
    files = {_address(path): stock[path] for path in sorted(stock) if not _NEVER.fullmatch(path)}
    core = [address for address in files if _CORE.fullmatch(address)]
    extra_bytes = sum(files[address][1] for address in files.keys() - core)
    listing = {
        "hashes": {address: hash_ for address, (hash_, _) in files.items()},
        "core": core,
        "bytes": extra_bytes,
        "isSmall": extra_bytes <= SMALL_ARCHIVE,
    }
    text = json.dumps(listing, separators=(",", ":")).encode()
    build = _hash(text).encode()
    top_level = "/".join(sorted({quote(address.split("/")[0]) for address in files}))
    worker = (WORKERS / "offline.js").read_bytes().replace(b"%BUILD%", build)
    worker = worker.replace(b"%TOP_LEVEL%", f"index.html/{top_level}".encode())
    return {"offline.json": text, "offline.js": worker, "offline.txt": build}


def _address(path: str) -> str:
    return path.removesuffix("index.html") if f"/{path}".endswith("/index.html") else path


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
