"""A person's day as a log."""

from collections.abc import Sequence

from hgd_schemas.yaml_text import to_yaml
from hgd_tracker.entries import Entry


def log_text(entries: Sequence[Entry]) -> str:
    """The YAML for entries of one person on one day."""
    lines = [
        {
            "id": entry.id,
            "at": entry.at and entry.at.isoformat(),
            "mode": entry.mode,
            "game": entry.game,
            "game_id": entry.game_id,
            "sketch": entry.sketch or None,
            "own": entry.own or None,
            "with_others": entry.with_others or None,
            "companions": entry.companions,
            "note": entry.note,
        }
        for entry in sorted(entries, key=lambda entry: (entry.at, entry.id))
    ]
    return to_yaml({"person": entries[0].person, "day": entries[0].day, "entries": lines})
