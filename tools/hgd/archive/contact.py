"""How people reach whoever keeps an archive, to hand something in or to have it taken down."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from hgd.archive.findings import Finding
from hgd.files import read_text
from hgd.repository import github_of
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
    """mkdocs.yml is only searched: reading it as MkDocs does would import the whole theme."""
    if not (path := root / "mkdocs.yml").is_file():
        return
    settings = re.sub(r"(?m)(^|\s)#.*", "", read_text(path))
    is_given = re.search(r"""\bcontact: *["']?[!\w]|\brepo_url: *["']?http""", settings)
    if not is_given and not github_of(root, os.environ.get("HGD_REPO_URL")):
        yield Finding("mkdocs.yml", 1, NO_CONTACT, "advice")
