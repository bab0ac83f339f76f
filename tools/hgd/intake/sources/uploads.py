"""Files that were dropped into an issue, which GitHub keeps and only links to."""

import os
import re
from http.client import HTTPException
from urllib.request import urlopen

from hgd.archive.pictures.images import for_the_web
from hgd.files import MB
from hgd_schemas.errors import BadInput
from hgd_schemas.hand_ins import MAX_PICTURES

MAX_UPLOAD = 25 * MB  # GitHub's own limit
_PATIENCE = 20  # seconds
_PRIVATE = (
    "GitHub gives a private repository's attachments only to someone who is signed in. "
    "Paste the link from the Publish page instead, "
    "or a maintainer can download the file and take it in."
)


def with_uploaded_pictures(text: str) -> tuple[str, dict[str, bytes], list[str]]:
    """The text, showing its own copies; those copies; and a remark on any that it cannot have."""
    pictures, remarks = {}, []
    shown = re.findall(rf"!\[[^\[\]\n]*\]\(({_uploads()}assets/[\w-]+)\)", text)
    for number, address in enumerate(dict.fromkeys(shown), 1):
        try:
            if number > MAX_PICTURES:
                raise BadInput(f"Only {MAX_PICTURES} are fetched.")
            name, pictures[name] = for_the_web(f"picture-{number}", _fetched(address))
            text = text.replace(f"]({address})", f"]({name})")
        except BadInput as problem:
            remarks.append(f"Picture {number} is only a link. {problem} Add it by hand.")
    return text, pictures, remarks


def uploaded_files(text: str) -> tuple[list[bytes], list[str]]:
    """Those that can be fetched, and what to do about each of the others."""
    files, remarks = [], []
    addresses = re.findall(rf"{_uploads()}files/\d+/\w[\w.%-]*", text)
    for address in list(dict.fromkeys(addresses))[:MAX_PICTURES]:
        try:
            files.append(_fetched(address))
        except BadInput as problem:
            remarks.append(f"{problem} {_PRIVATE}")
    return files, remarks


def _uploads() -> str:
    """Nothing is fetched from anywhere else, whatever an issue says."""
    server = os.environ.get("GITHUB_SERVER_URL", "https://github.com")
    return re.escape(f"{server}/user-attachments/")


def _fetched(address: str) -> bytes:
    try:
        with urlopen(address, timeout=_PATIENCE) as reply:
            data: bytes = reply.read(MAX_UPLOAD + 1)
    except (OSError, HTTPException, UnicodeError) as problem:
        raise BadInput(f"{address} could not be fetched ({problem}).") from None
    if len(data) > MAX_UPLOAD:
        raise BadInput(f"{address} is over the limit of {MAX_UPLOAD // MB} MB.")
    return data
