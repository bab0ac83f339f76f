"""Each game, and its revisions."""

from collections.abc import Iterator

from hgd.site.output import Page
from hgd.site.rendering import Renderer
from hgd.site.revisions import changed_passages, versions_near, versions_of


def game_pages(site: Renderer) -> Iterator[Page]:
    for game in site.index.games.values():
        title, versions = game.meta.title, versions_of(game)
        page = ("game.html", game.address, title, game.description)
        yield site.page(
            *page,
            searchable=game,
            game=game,
            versions=versions,
            reports=site.index.reports[game.slug],
            plays=site.index.plays[game.slug],
            neighbours=site.index.neighbours(game),
            similar=site.index.similar_to(game),
        )
        kept = [version for version in versions if version.text is not None]
        for earlier, version in zip([None, *kept], kept, strict=False):
            yield site.page(
                "revision.html",
                version.address,
                f"{title}, version {version.revision.version}",
                version.revision.note or game.description,
                game=game,
                versions=versions_near(versions, version),
                version=version,
                earlier=earlier,
                passages=earlier and changed_passages(earlier.text or "", version.text or ""),
            )
