"""What a submission did, in words for the maintainer who has to judge it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    text: str
    file: str = ""  # the record that it is about, if any


def wrote(file: str, but: str = "") -> Outcome:
    return Outcome(f"Wrote {file}. {but or 'Read it before you commit it.'}", file)


def changed(file: str, owners: Sequence[str], how: str, verb: str = "Changed") -> Outcome:
    """Neither an id nor a name proves who sent something, so a change says whose record it is."""
    return Outcome(f"{verb} {file}, which belongs to {' and '.join(owners)}: {how}.", file)
