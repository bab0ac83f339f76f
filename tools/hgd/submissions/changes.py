"""What a branch does to an archive, for whoever reviews it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from hgd.archive.contents import Archive
from hgd.archive.layout import SUFFIXES
from hgd.repository import git
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted
from hgd_tracker.days import Day, published_days
from hgd_tracker.scoring import points_text

_VERBS = {"A": "Added", "D": "Removed"}


@dataclass(frozen=True)
class Change:
    verb: str
    file: str
    title: str = ""
    people: str = ""
    rights: str = ""
    points: str = ""

    @property
    def is_in_records(self) -> bool:
        """`content/pages` is not: the maintainers' pages may hold HTML and scripts."""
        return PurePosixPath(self.file).parts[:2] in [("content", kind) for kind in SUFFIXES]


def changes_since(ref: str, archive: Archive) -> list[Change]:
    """Everything that differs from where the branch left `ref`, committed or not."""
    days = {day.id: day for day in published_days(archive.catalog)}
    return [_described(verb, file, archive, days) for file, verb in sorted(_files(ref, archive))]


def _files(ref: str, archive: Archive) -> Iterator[tuple[str, str]]:
    try:
        base = git(archive.root, "merge-base", "--end-of-options", ref, "HEAD").strip()
    except BadInput as problem:
        raise BadInput(f"There is no `{ref}` to compare with. {problem}") from None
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
    return Change(verb, file, "It has errors" if is_broken else "")


def _points_for(slug: str, folder: str, day: Day) -> str:
    designs = [e for e in day.scored if e.slug == slug and e.entry.mode == "design"]
    designer = f"designer {points_text(designs[0].points)}, " if folder == "games" else ""
    return f"{designer}posts {points_text(day.rules.post)}, in {day.title}"
