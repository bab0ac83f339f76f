"""Writing a game, reading one that came by link, and sending it in."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from hgd.repository import TEMPLATE
from hgd.site.output import Page
from hgd.site.rendering import Renderer


def writing_pages(site: Renderer) -> Iterator[Page]:
    contact = _address_of(site.settings.contact)
    yield site.page("write.html", "write/", "Write", "Write a game and share it, with no account.")
    yield site.page("read.html", "read/", "Shared with you", "Open it to read it, and to play.")
    yield site.page(
        "hand_in.html",
        "hand-in/",
        "Publish",
        "Publish your games and hours in the archive.",
        contact_address=contact,
        github_form=_hand_in_form(site),
    )
    yield site.page(
        "submit.html",
        "submit/",
        "Submit",
        "On your phone, by email or by pull request.",
        contact_address=contact,
        blank_game=TEMPLATE.read_text("utf-8"),
    )


def _address_of(contact: str) -> str:
    """Where a link to the archive's contact leads, or nothing if it is only words."""
    if re.fullmatch(r"(?i)https?://\S+", contact):
        return contact
    email = re.fullmatch(r"(?i)(?:mailto:)?([^\s@]+@[^\s@]+)", contact)
    return f"mailto:{quote(email[1], safe='@+')}" if email else ""


def _hand_in_form(site: Renderer) -> str:
    """An archive that was started without the form for hand-ins takes one in the form for games."""
    has_form = (site.index.archive.root / ".github/ISSUE_TEMPLATE/hand-in.yml").exists()
    github = site.settings.github
    return github.form("hand-in" if has_form else "game") if github else ""
