"""The site as one file, for hosts that take a zip."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from hgd.site.build.building import build_site
from hgd.site.build.claims import locked

_CLOUDFLARE_FILES = 1_000


def zip_site(root: Path, out: Path | None = None) -> bytes:
    """Builds the site in its folder, and packs that with index.html at the top."""
    site, packed = build_site(root, out), io.BytesIO()
    with locked(site), ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for file in (path.relative_to(site) for path in sorted(site.rglob("*")) if path.is_file()):
            # A build leaves hidden things such as .git where they are. They are not the site's.
            if not file.parts[0].startswith("."):
                zipped.write(site / file, file.as_posix())
    return packed.getvalue()


def upload_advice(zipped: bytes) -> str:
    files = len(ZipFile(io.BytesIO(zipped)).namelist())
    if files <= _CLOUDFLARE_FILES:
        return "Drop it on a host that takes a zip, or unzip it on any other."
    return (
        f"It has {files:,} files, and Cloudflare Pages takes {_CLOUDFLARE_FILES:,} by drag and "
        "drop. Use its `wrangler` program, or another host."
    )
