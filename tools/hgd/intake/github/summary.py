"""What a branch does to an archive, for whoever reviews it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from hgd.archive import memory
from hgd.archive.contents import Archive
from hgd.archive.layout import SUFFIXES
from hgd.archive.loading import read_record
from hgd.repository import git
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Log, Post, Writing
from hgd_schemas.text import counted
from hgd_tracker.days import Day, published_days
from hgd_tracker.scoring import points_text

_MODELS: dict[str, type[Game | Post | Log]] = {"games": Game, "posts": Post, "logs": Log}
_VERBS = {"A": "Added", "D": "Removed"}


@dataclass(frozen=True)
class Change:
    verb: str
    file: str
    title: str = ""
    people: str = ""
    rights: str = ""
    points: str = ""
    caution: str = ""  # whose it was, if it was there before

    @property
    def is_in_records(self) -> bool:
        """`content/pages` is not: the maintainers' pages may hold HTML and scripts."""
        path = PurePosixPath(self.file)
        is_new_memory = self.verb == "Added" and str(path.parent) == memory.FOLDER
        return is_new_memory or path.parts[:2] in [("content", kind) for kind in SUFFIXES]


def changes_since(ref: str, archive: Archive) -> list[Change]:
    """Everything that differs from where the branch left `ref`, committed or not."""
    days = {day.id: day for day in published_days(archive.catalog)}
    try:
        base = git(archive.root, "merge-base", "--end-of-options", ref, "HEAD").strip()
    except BadInput as problem:
        raise BadInput(f"There is no `{ref}` to compare with. {problem}") from None
    return [
        replace(_described(verb, file, archive, days), caution=_caution(verb, file, base, archive))
        for file, verb in sorted(_files(base, archive))
    ]


def _caution(verb: str, file: str, base: str, archive: Archive) -> str:
    if not (found := re.fullmatch(r"content/(games|posts|logs)/([^/]+)(/.+)?", file)):
        return ""
    kind, name, inside = found.groups()
    owner = f"content/{kind}/{name}.md" if inside and kind != "logs" else file
    try:
        before = read_record(_MODELS[kind], owner, git(archive.root, "show", f"{base}:./{owner}"))
    except (BadInput, UnicodeError):  # it is new, or could not be read
        return ""
    if not isinstance(before.meta, Writing):
        return f"{verb} {before.meta.person}'s hours on {name}."
    whose = f"“{before.meta.title}”, which belongs to {' and '.join(before.meta.creators)}"
    if not (archive.root / owner).exists():
        return f"Removed {whose}."
    if isinstance(before.meta, Game) and (after := archive.games.get(before.slug)):
        is_revised = after.meta.revisions[-1:] != before.meta.revisions[-1:]
        if after.body != before.body and not is_revised:
            return f"Changed the rules of {whose}, with no new revision."
    return f"Changed {whose}."


def _files(base: str, archive: Archive) -> Iterator[tuple[str, str]]:
    listed = git(archive.root, "diff", "--name-status", "--no-renames", "--relative", "-z", base)
    parts = listed.split("\0")
    for status, file in zip(parts[::2], parts[1::2], strict=False):
        yield file, _VERBS.get(status, "Changed")
    untracked = git(archive.root, "ls-files", "--others", "--exclude-standard", "-z", "content")
    yield from ((file, "Added") for file in untracked.split("\0") if file)


def _described(verb: str, file: str, archive: Archive, days: dict[str, Day]) -> Change:
    for record in archive.writings:
        if record.document.file == file:
            meta, day = record.meta, days.get(record.meta.event or "")
            points = _points_for(record.slug, record.folder, day) if day else "None: no event"
            return Change(verb, file, meta.title, ", ".join(meta.creators), meta.rights, points)
    for log in archive.logs:
        if log.document.file == file:
            day = next((each for each in days.values() if str(each.date) == log.folder), None)
            points = day.totals_of(log.meta.person).text if day else ""
            title = counted(len(log.meta.entries), "entry", "entries")
            return Change(verb, file, title, log.meta.person, points=points)
    is_broken = any(finding.file == file for finding in archive.findings)
    about = "The archive's memory" if file.startswith(memory.FOLDER) else ""
    return Change(verb, file, "It has errors" if is_broken else about)


def _points_for(slug: str, folder: str, day: Day) -> str:
    designs = [e for e in day.scored if e.slug == slug and e.entry.mode == "design"]
    designer = f"designer {points_text(designs[0].points)}, " if folder == "games" else ""
    return f"{designer}posts {points_text(day.rules.post)}, in {day.title}"
