"""Records that an earlier release imported, whose prose is still in the fence that it came in."""

from hgd.archive.contents import Record
from hgd.importers.fences import unfenced
from hgd.importers.hints import without_filler
from hgd_schemas.records import Writing


def as_shown(record: Record[Writing]) -> str:
    """Its text, as today's importer would have written it. A fence that a person typed stays."""
    if (record.meta.import_id or "").startswith("markdown-") and "```" in record.body:
        return without_filler(unfenced(record.body))
    return record.body
