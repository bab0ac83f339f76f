"""A design that was logged under one title and submitted under another, and so scores twice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from hgd.archive.contents import Archive
from hgd.archive.findings import Finding
from hgd_schemas.text import closest, name_key
from hgd_tracker.catalog import Catalog
from hgd_tracker.entries import Entry


def twins(entries: Iterable[Entry], catalog: Catalog) -> Iterator[tuple[Entry, str]]:
    """Designs with no record, each with the slug of its designer's that it probably is."""
    designs = [entry for entry in entries if entry.mode == "design"]
    told = {(name_key(entry.person), catalog.slug_of(entry)) for entry in designs}
    untold: dict[tuple[str, object], dict[str, str]] = defaultdict(dict)
    for day in {entry.day for entry in designs}:
        for record in catalog.designs_on(day):
            if (name_key(record.person), record.game) not in told:
                untold[name_key(record.person), day][catalog.title_of(record)] = record.game
    for entry in (each for each in designs if not catalog.slug_of(each)):
        slugs = untold[name_key(entry.person), entry.day]
        title = closest(entry.game, slugs, cutoff=0.6)
        if title and not (entry.game_id and catalog.games[slugs[title]].id):
            yield entry, slugs[title]


def scored_twice(archive: Archive) -> Iterator[Finding]:
    slugs = {entry.id: slug for entry, slug in twins(archive.catalog.published, archive.catalog)}
    for log in archive.logs if slugs else ():
        for position, entry in enumerate(archive.entries_of(log)):
            if slug := slugs.get(entry.id):
                message = f"If this is `{slug}`, it scores twice. Write `game: {slug}`."
                yield log.document.finding(("entries", position, "game"), message, "advice")
