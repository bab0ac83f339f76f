"""Every page and file of the site."""

from collections.abc import Iterator
from pathlib import Path

from hgd.archive.contents import Archive
from hgd.repository import TEMPLATE
from hgd.site.data import data_files
from hgd.site.index import Index
from hgd.site.output import Asset, Page, Settings
from hgd.site.rendering import Renderer
from hgd.site.revisions import changed_passages, versions_of
from hgd.site.typesetter import Typesetter
from hgd_schemas.text import counted, name_key
from hgd_schemas.times import long_date
from hgd_tracker import look

THEME = Path(__file__).parent / "theme"
ENTRIES_PER_PAGE = 10
CARDS_PER_PAGE = 60

_STATIC = {
    look.STATIC: "assets/",
    THEME.with_name("assets"): "assets/",
    THEME.with_name("log"): "log/",
}


def generate(archive: Archive, settings: Settings) -> Iterator[Page | Asset]:
    typesetter = Typesetter(archive)
    site = Renderer(Index(archive, typesetter), settings)
    for section in (_blog, _games, _posts, _people, _tags, _events, _tools, data_files):
        yield from section(site)
    typesetter.cache.save()
    for folder, address in _STATIC.items():
        for path in sorted(folder.glob("[!.]*.*")):
            yield Asset(address + path.name, path.read_bytes())


def _blog(site: Renderer) -> Iterator[Page]:
    about, stream = site.settings.description, site.index.stream
    yield from site.paged("stream.html", "", "Blog", about, stream, ENTRIES_PER_PAGE)
    months = {}
    for month, items in site.index.by_month.items():
        title, address = f"{month:%B %Y}", f"{month:%Y/%m}/"
        months[title] = address, len(items)
        about = f"Games and posts from {title}."
        yield from site.paged("listing.html", address, title, about, items, CARDS_PER_PAGE)
    yield site.page("directory.html", "months/", "Months", "The blog, by month.", entries=months)


def _games(site: Renderer) -> Iterator[Page]:
    about = f"{counted(len(site.index.games), 'game')}, by players, materials and time."
    yield site.page("catalog.html", "games/", "Games", about)
    for game in site.index.games.values():
        title, versions = game.meta.title, versions_of(game)
        page = ("game.html", game.address, title, game.description)
        yield site.page(*page, searchable=game, game=game, versions=versions)
        kept = [version for version in versions if version.text is not None]
        for earlier, version in zip([None, *kept], kept, strict=False):
            yield site.page(
                "revision.html",
                version.address,
                f"{title}, version {version.revision.version}",
                version.revision.note or game.description,
                game=game,
                versions=versions,
                version=version,
                earlier=earlier,
                passages=earlier and changed_passages(earlier.text or "", version.text or ""),
            )


def _posts(site: Renderer) -> Iterator[Page]:
    posts, about = site.index.posts, "Play reports, ideas and news."
    yield from site.paged("listing.html", "posts/", "Posts", about, posts, len(posts) + 1)
    for post in posts:
        page = ("post.html", post.address, post.meta.title, post.description)
        yield site.page(*page, searchable=post, post=post)


def _people(site: Renderer) -> Iterator[Page]:
    people, entries = site.index.people, {}
    for name in people.names:
        items, days = site.index.by_person[name_key(name)], site.index.days_of[name_key(name)]
        entries[name] = people.address(name), len(items)
        page = ("person.html", people.address(name), name, f"Games, posts and scores of {name}.")
        yield site.page(*page, items=items, days=days)
    yield site.page("directory.html", "people/", "People", "Who took part.", entries=entries)


def _tags(site: Renderer) -> Iterator[Page]:
    tags, entries = site.index.tags, {}
    for tag in tags.names:
        items, about = site.index.by_tag[name_key(tag)], f"Games and posts tagged “{tag}”."
        entries[tag] = tags.address(tag), len(items)
        yield from site.paged("listing.html", tags.address(tag), tag, about, items, CARDS_PER_PAGE)
    yield site.page("directory.html", "tags/", "Tags", "Games and posts, by tag.", entries=entries)


def _events(site: Renderer) -> Iterator[Page]:
    yield site.page("events.html", "events/", "Events", "Each day that was played, and its scores.")
    for day in site.index.days:
        event, games = site.index.archive.events.get(day.id), site.index.games_of(day.id)
        address, about = f"events/{day.id}/", f"The games and scores of {long_date(day.date)}."
        yield site.page("event.html", address, day.title, about, day=day, event=event, games=games)
        if games:
            page = ("booklet.html", f"{address}booklet/", f"{day.title}: the booklet")
            yield site.page(*page, "All of the day's games, to print.", day=day, games=games)


def _tools(site: Renderer) -> Iterator[Page]:
    yield site.page("log.html", "log/", "Log", "Log your hours on your phone, with no account.")
    about = "Send in a game, a play report or your hours. It takes five minutes."
    template = TEMPLATE.read_text("utf-8")
    yield site.page("submit.html", "submit/", "Submit", about, blank_game=template)
