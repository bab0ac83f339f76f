"""Checks on a record's engine, options and saved results."""

from collections.abc import Iterator

from hgd.archive.contents import Record
from hgd.archive.findings import Finding
from hgd_schemas.records import Game, Writing


def engine_findings(record: Record[Writing]) -> Iterator[Finding]:
    if isinstance(record.meta, Game) and record.meta.engine:
        yield record.document.finding(("engine",), f"There is no engine `{record.meta.engine}`.")
