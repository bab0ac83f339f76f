"""The site as one file, for hosts that take a zip."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from hgd.site.build.building import build_site


def zip_site(root: Path) -> bytes:
    """Check the records and build afresh. The archive's own site/ is left alone."""
    with TemporaryDirectory() as folder:
        return zip_folder(build_site(root, Path(folder) / "site"))


def zip_folder(site: Path) -> bytes:
    """With index.html at the top, where hosts look for it."""
    files = (path.relative_to(site) for path in sorted(site.rglob("*")) if path.is_file())
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for file in files:
            # A build leaves hidden things such as .git where they are. They are not the site's.
            if not file.parts[0].startswith("."):
                zipped.write(site / file, file.as_posix())
    return packed.getvalue()
