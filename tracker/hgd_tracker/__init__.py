"""Who designed or played what each hour, and what it scores.

The names below are its public interface, which docs/library.md shows in use.
"""

from typing import TYPE_CHECKING

from hgd_schemas.exports import lazily

_HOMES = {
    "Catalog": "catalog",
    "Day": "days",
    "Entry": "entries",
    "Scored": "scoring",
    "Store": "store",
    "Tracker": "tracker",
    "score": "scoring",
}
__all__ = ["Catalog", "Day", "Entry", "Scored", "Store", "Tracker", "score"]

if TYPE_CHECKING:
    from hgd_tracker.catalog import Catalog
    from hgd_tracker.days import Day
    from hgd_tracker.entries import Entry
    from hgd_tracker.scoring import Scored, score
    from hgd_tracker.store import Store
    from hgd_tracker.tracker import Tracker
else:
    __getattr__ = lazily(__name__, _HOMES)
