"""Writing a game, and sending it in."""

from collections.abc import Iterator

from hgd.repository import TEMPLATE
from hgd.site.output import Page
from hgd.site.rendering import Renderer


def writing_pages(site: Renderer) -> Iterator[Page]:
    about = "Send in a game, a play report or your hours. It takes five minutes."
    template = TEMPLATE.read_text("utf-8")
    yield site.page("submit.html", "submit/", "Submit", about, blank_game=template)
