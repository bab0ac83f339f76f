"""Everyone's points for a day, with only the people whose entries changed being scored again."""

import threading
from dataclasses import dataclass, replace
from datetime import date

from hgd_schemas.text import name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.days import Day
from hgd_tracker.tracker import Tracker

_MANY = 100  # with more people than this, it is quicker to score everyone
# All that a person's points depend on. A design on any day can make a game their own.
_FINGERPRINTS = """
    SELECT person, name || (
        SELECT count(*) FROM entries AS design
        WHERE design.person = people.id AND mode = 'design' AND state = 'kept'
    ) || group_concat(
        entries.id || at || mode || game || game_id || sketch || own || with_others || state
    )
    FROM entries JOIN people ON people.id = person
    WHERE day = ? AND person IN (SELECT person FROM players) GROUP BY person
"""


@dataclass(frozen=True)
class _Known:
    catalog: Catalog
    fingerprints: dict[str, str]
    day: Day


class ScoredDays:
    def __init__(self) -> None:
        self._known: dict[date, _Known] = {}
        self._scoring = threading.Lock()

    def get(self, tracker: Tracker, day: date) -> Day:
        """The day's `people`, without its entries."""
        with self._scoring:
            fingerprints = dict(tracker.store.db.execute(_FINGERPRINTS, [str(day)]).fetchall())
            scored = _updated(self._known.get(day), fingerprints, tracker, day)
            scored = replace(scored, scored=())
            if scored.people:  # anyone may ask for any day
                self._known[day] = _Known(tracker.catalog, fingerprints, scored)
            return scored


def _updated(known: _Known | None, fingerprints: dict[str, str], tracker: Tracker, on: date) -> Day:
    if not known or known.catalog != tracker.catalog:
        return tracker.day(on)
    changed = {person for person, _ in known.fingerprints.items() ^ fingerprints.items()}
    if len(changed) > _MANY:
        return tracker.day(on)
    if not changed:
        return known.day
    fresh = [tracker.day(on, person) for person in changed]
    people = [each for each in known.day.people if name_key(each.name) not in changed]
    people += [each for day in fresh for each in day.people]
    return replace(known.day, people=sorted(people, key=lambda each: name_key(each.name)))
