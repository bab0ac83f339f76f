"""Comments whose game is not published. They may quote it, so they wait outside the repository."""

from collections.abc import Collection
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError

from hgd.archive.journal import WAITING
from hgd.intake.changes import CommentChange
from hgd_schemas.errors import BadInput

_COMMENTS = TypeAdapter(list[CommentChange], config=ConfigDict(defer_build=True))


def read_waiting(root: Path) -> list[CommentChange]:
    try:
        return _COMMENTS.validate_json((root / WAITING).read_bytes())
    except FileNotFoundError:
        return []
    except ValidationError:
        raise BadInput(f"{WAITING} is damaged. Delete it, and take in comments again.") from None


def file_for(waiting: Collection[CommentChange]) -> dict[str, bytes | None]:
    return {WAITING: _COMMENTS.dump_json(list(waiting)) if waiting else None}
