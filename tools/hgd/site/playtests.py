"""A playable game's rulings and saved playtest, for its page."""

from hgd.archive.contents import Record
from hgd_schemas.records import Game


def playtest_of(record: Record[Game]) -> str | None:
    return record.meta.engine
