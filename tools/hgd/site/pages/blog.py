"""The stream of whole posts, and the lists by month, person and tag."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from hgd.site.events.story import sums_addresses
from hgd.site.output import PlannedPage
from hgd.site.rendering import Renderer, in_pages
from hgd_schemas.text import name_key
from hgd_tracker.days import BOARDS

ENTRIES_PER_PAGE = 10
CARDS_PER_PAGE = 60


def stream_pages(site: Renderer) -> Iterator[PlannedPage]:
    index, about = site.index, site.settings.description or site.settings.name
    counts = {
        "games": len(index.games),
        "posts": len(index.posts),
        "people": len(index.people.names),
        "tags": len(index.tags.names),
    }
    aside = Markup(site.text("browse.html", counts=counts, months=list(index.by_month)[:6]))
    for address, title, items, pager in in_pages("", "Blog", index.stream, ENTRIES_PER_PAGE):
        event = Markup(site.text("next_event.html") if pager.number == 1 else "")
        page = ("stream.html", address, title, about)
        yield site.plan(
            *page,
            items=items,
            pager=pager,
            next_event=event,
            aside=aside,
            has_games=bool(index.games),
        )
    months = {}
    for month, written in index.by_month.items():
        title, address = f"{month:%B %Y}", f"{month:%Y/%m}/"
        months[title] = address, len(written)
        yield from _listing(site, address, title, f"Games and posts from {title}.", written)
    yield site.plan("directory.html", "months/", "Months", "The blog, by month.", entries=months)


def post_pages(site: Renderer) -> Iterator[PlannedPage]:
    # Not "Posts": on an event's boards, that word takes in games too.
    posts, title = site.index.posts, "Reports, ideas and news"
    about = "All that is on the blog besides its games."
    yield from _listing(site, "posts/", title, about, posts, len(posts) + 1)
    for post in posts:
        games = [site.index.games[slug] for slug in post.meta.games if slug in site.index.games]
        page = ("post.html", post.address, post.meta.title, post.description)
        yield site.plan(*page, post=post, games=games)


def person_pages(site: Renderer) -> Iterator[PlannedPage]:
    people, entries = site.index.people, {}
    sums = {day.id: sums_addresses(day) for day in site.index.days}
    for name in people.names:
        items, days = site.index.by_person[name_key(name)], site.index.days_of[name_key(name)]
        scores = [
            (
                day.id,
                day.title,
                [*map(day.totals_of(name).on, BOARDS)],
                sums[day.id][name_key(name)],
            )
            for day in days
        ]
        entries[name] = people.address(name), len(items)
        page = ("person.html", people.address(name), name, f"Games, posts and scores of {name}.")
        yield site.plan(*page, items=items, scores=scores, slug=people.slug(name))
    yield site.plan("directory.html", "people/", "People", "Who took part.", entries=entries)


def tag_pages(site: Renderer) -> Iterator[PlannedPage]:
    tags, entries = site.index.tags, {}
    for tag in tags.names:
        items, about = site.index.by_tag[name_key(tag)], f"Games and posts tagged “{tag}”."
        entries[tag] = tags.address(tag), len(items)
        yield from _listing(site, tags.address(tag), tag, about, items)
    yield site.plan("directory.html", "tags/", "Tags", "Games and posts, by tag.", entries=entries)


def _listing(
    site: Renderer,
    first: str,
    name: str,
    about: str,
    listed: Sequence[object],
    size: int = CARDS_PER_PAGE,
) -> Iterator[PlannedPage]:
    for address, title, items, pager in in_pages(first, name, listed, size):
        yield site.plan("listing.html", address, title, about, items=items, pager=pager)
