"""The service worker of a built site, and the list of files that it works from."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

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
      | (schemas|assets/js/site/worker|assets/javascripts/lunr)/.+ | (.+/)?\..+""",
    re.VERBOSE,
)


def write_worker(site_dir: Path, is_preview: bool = False) -> None:
    """Call it last: it takes stock of the built files."""
    if is_preview:  # a kept page would fight the preview's reloading
        (site_dir / "offline.js").write_bytes((WORKERS / "retire.js").read_bytes())
        return
    hashes, extra_bytes = {}, 0
    for address, path in sorted(_files(site_dir)):
        content = path.read_bytes()
        hashes[address] = _hash(content)
        extra_bytes += 0 if _CORE.fullmatch(address) else len(content)
    listing = {
        "hashes": hashes,
        "core": [address for address in hashes if _CORE.fullmatch(address)],
        "bytes": extra_bytes,
        "isSmall": extra_bytes <= SMALL_ARCHIVE,
    }
    text = json.dumps(listing, separators=(",", ":"))
    build = _hash(text.encode())
    worker = (WORKERS / "offline.js").read_text(encoding="utf-8").replace("%BUILD%", build)
    for name, written in {"offline.json": text, "offline.js": worker, "offline.txt": build}.items():
        (site_dir / name).write_text(written, encoding="utf-8")


def _files(site_dir: Path) -> Iterator[tuple[str, Path]]:
    for folder, _, names in os.walk(site_dir):
        inside = "".join(f"{part}/" for part in Path(folder).relative_to(site_dir).parts)
        for name in names:
            if not _NEVER.fullmatch(inside + name):
                yield inside + ("" if name == "index.html" else name), Path(folder, name)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
