"""The archive, its site, the party, and the `hgd` command.

The names below are its public interface, which docs/library.md shows in use.
"""

from typing import TYPE_CHECKING

from hgd_schemas.exports import lazily

_HOMES = {
    "Archive": "archive.contents",
    "ArchiveWriter": "archive.writer",
    "BadRecords": "archive.findings",
    "Draft": "archive.drafts",
    "Finding": "archive.findings",
    "Record": "archive.contents",
    "build_site": "site.build.building",
    "check": "archive.checks",
    "load": "archive.loading",
}
__all__ = [
    "Archive",
    "ArchiveWriter",
    "BadRecords",
    "Draft",
    "Finding",
    "Record",
    "build_site",
    "check",
    "load",
]

if TYPE_CHECKING:
    from hgd.archive.checks import check
    from hgd.archive.contents import Archive, Record
    from hgd.archive.drafts import Draft
    from hgd.archive.findings import BadRecords, Finding
    from hgd.archive.loading import load
    from hgd.archive.writer import ArchiveWriter
    from hgd.site.build.building import build_site
else:
    __getattr__ = lazily(__name__, _HOMES)
