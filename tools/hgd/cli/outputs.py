"""Where a command may put a file that it makes."""

from pathlib import Path

from hgd_schemas.errors import BadInput


def check_output(file: Path, root: Path, signature: bytes, kind: str) -> None:
    """Refuse to write among the records or the site, or over a file of another kind."""
    if file.resolve().is_relative_to(root.resolve() / "content"):
        raise BadInput(f"Put {file.name} outside content/, which is for records.")
    if file.resolve().is_relative_to(root.resolve() / "site"):
        raise BadInput(f"Put {file.name} outside site/, or the next build would remove it.")
    if file.exists() and not (file.is_file() and _starts_with(file, signature)):
        raise BadInput(f"{file} exists and is not {kind}, so it was kept. Choose another name.")


def _starts_with(file: Path, signature: bytes) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(signature)) in (signature, b"")
