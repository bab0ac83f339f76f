"""The stream of whole posts, and the lists by month, person and tag."""

from collections.abc import Iterator

from hgd.site.output import Page
from hgd.site.rendering import Renderer
from hgd.site.search.documents import Searched, joined
from hgd_schemas.text import name_key

ENTRIES_PER_PAGE = 10
CARDS_PER_PAGE = 60


def stream_pages(site: Renderer) -> Iterator[Page]:
    about, stream = site.settings.description, site.index.stream
    yield from site.paged("stream.html", "", "Blog", about, stream, ENTRIES_PER_PAGE)
    months = {}
    for month, items in site.index.by_month.items():
        title, address = f"{month:%B %Y}", f"{month:%Y/%m}/"
        months[title] = address, len(items)
        about = f"Games and posts from {title}."
        yield from site.paged("listing.html", address, title, about, items, CARDS_PER_PAGE)
    yield site.page("directory.html", "months/", "Months", "The blog, by month.", entries=months)


def post_pages(site: Renderer) -> Iterator[Page]:
    # Not "Posts": on an event's boards, that word takes in games too.
    posts, title = site.index.posts, "Reports, ideas and news"
    about = "All that is on the blog besides its games."
    yield from site.paged("listing.html", "posts/", title, about, posts, len(posts) + 1)
    for post in posts:
        page = ("post.html", post.address, post.meta.title, post.description)
        yield site.page(*page, searchable=post, post=post)


def person_pages(site: Renderer) -> Iterator[Page]:
    people, entries = site.index.people, {}
    for name in people.names:
        items, days = site.index.by_person[name_key(name)], site.index.days_of[name_key(name)]
        entries[name] = people.address(name), len(items)
        page = ("person.html", people.address(name), name, f"Games, posts and scores of {name}.")
        found = Searched(name, joined([*(i.meta.title for i in items), *(d.title for d in days)]))
        yield site.page(*page, searchable=found, items=items, days=days)
    yield site.page("directory.html", "people/", "People", "Who took part.", entries=entries)


def tag_pages(site: Renderer) -> Iterator[Page]:
    tags, entries = site.index.tags, {}
    for tag in tags.names:
        items, about = site.index.by_tag[name_key(tag)], f"Games and posts tagged “{tag}”."
        entries[tag] = tags.address(tag), len(items)
        yield from site.paged("listing.html", tags.address(tag), tag, about, items, CARDS_PER_PAGE)
    yield site.page("directory.html", "tags/", "Tags", "Games and posts, by tag.", entries=entries)
