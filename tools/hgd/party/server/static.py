"""Sending a file from the disk."""

from mimetypes import MimeTypes
from pathlib import Path

from flask import Response, send_file

# Python's own table. The system's calls a script plain text on some Windows machines.
_TYPES = MimeTypes()


def send_static(path: Path, *, max_age: int | None = None) -> Response:
    kind = _TYPES.guess_type(path.name, strict=False)[0] or "application/octet-stream"
    return send_file(path, kind, max_age=max_age)
