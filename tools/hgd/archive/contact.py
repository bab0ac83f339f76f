"""How people reach whoever keeps an archive, to hand something in or to have it taken down."""

import re
from collections.abc import Iterator
from pathlib import Path

from hgd.archive.findings import Finding
from hgd.archive.settings import SETTINGS_FILE, read_settings
from hgd_schemas.errors import BadInput

NO_CONTACT = (
    "With no contact and no GitHub, people have nowhere to send a game, or to ask for one to be "
    "taken down. Under `plugins:` in mkdocs.yml, write `- hgd: {contact: you@club.example}`."
)


def checked_contact(typed: str) -> str:
    address = typed.strip().removeprefix("mailto:")
    if not re.fullmatch(r"""[\w.+%'-]+@[\w-]+(\.[\w-]+)+|https?://[^\s/<>"]+[^\s<>"]*""", address):
        raise BadInput(f"`{typed}` should be an email address, or start with https://.")
    return address


def contact_advice(root: Path) -> Iterator[Finding]:
    settings = read_settings(root)
    if (root / SETTINGS_FILE).is_file() and not (settings.contact or settings.github):
        yield Finding(SETTINGS_FILE, 1, NO_CONTACT, "advice")
