"""Each game, and its revisions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from hgd.site.index import SiteIndex
from hgd.site.output import PlannedPage
from hgd.site.rendering import Renderer
from hgd.site.revisions import versions_near, versions_of


@dataclass(frozen=True)
class Play:
    person: str
    link: str
    with_others: bool
    note: str | None
    day: date
    day_id: str


def game_pages(site: Renderer) -> Iterator[PlannedPage]:
    index = site.index
    for game in index.games.values():
        yield site.plan(
            "game.html",
            game.address,
            game.meta.title,
            game.description,
            game=game,
            versions=versions_of(game),
            reports=index.reports[game.slug],
            plays=list(_plays(game.slug, index)),
            neighbours=index.neighbours(game),
            similar=index.similar_to(game),
        )


def revision_pages(site: Renderer) -> Iterator[PlannedPage]:
    for game in site.index.games.values():
        versions = versions_of(game)
        kept = [version for version in versions if version.text is not None]
        for earlier, version in zip([None, *kept], kept, strict=False):
            yield site.plan(
                "revision.html",
                version.address,
                f"{game.meta.title}, version {version.revision.version}",
                version.revision.note or game.description,
                game=game,
                versions=versions_near(versions, version),
                version=version,
                earlier=earlier,
            )


def _plays(slug: str, index: SiteIndex) -> Iterator[Play]:
    for day, scored in index.plays[slug]:
        entry, link = scored.entry, index.people.link(scored.entry.person)
        yield Play(entry.person, link, entry.with_others, entry.note, day.date, day.id)
