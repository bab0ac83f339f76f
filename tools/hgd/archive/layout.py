"""Where each kind of file belongs in `content/`, and what to say of one that is out of place."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from hgd.archive.findings import Finding
from hgd_schemas.errors import BadInput
from hgd_schemas.times import parse_moment

SUFFIXES = {"games": ".md", "posts": ".md", "events": ".yml", "logs": ".yml"}

_TEXT_SUFFIXES = ("", ".md", ".markdown", ".txt", ".yml", ".yaml")
_SLUG = re.compile(r"\w[\w-]{0,99}")
_CLUTTER = re.compile(r"\.(?!.*\.(md|yml)$).*|\.[_#].*|.*~|Thumbs\.db|desktop\.ini")
_PLACES = {
    "games": "A game is content/games/<slug>.md, and its files go in content/games/<slug>/.",
    "posts": "A post is content/posts/<slug>.md, and its pictures go in content/posts/<slug>/.",
    "events": "An event is content/events/<id>.yml.",
    "logs": "A log is content/logs/<day>/<name>.yml, where the day is written like 2012-02-01.",
}


@dataclass
class Layout:
    """Files by their path from the archive's root."""

    records: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by kind
    attachments: dict[str, dict[str, Path]] = field(default_factory=lambda: defaultdict(dict))
    memory: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def find_root(start: Path) -> Path | None:
    """The archive that a folder is in."""
    folders = (start.absolute(), *start.absolute().parents)
    return next((folder for folder in folders if is_archive(folder)), None)


def is_archive(folder: Path) -> bool:
    has_site = (folder / "mkdocs.yml").is_file() and (folder / "content").is_dir()
    return has_site or (folder / "content/games").is_dir()


def survey(root: Path) -> Layout:
    layout = Layout()
    for file in _files(root, "content", layout.findings):
        _, kind, *rest = file.split("/")
        if kind == "pages" and rest:
            continue
        if _is_record(kind, rest):
            layout.records[kind].append(file)
        elif kind == "memory" and file.endswith(".json"):
            layout.memory.append(file)
        elif kind in ("games", "posts") and len(rest) == 2:
            layout.attachments[f"content/{kind}/{rest[0]}.md"][rest[1]] = root / file
        else:
            layout.findings.append(_stray(file, kind))
    owners = {*layout.records["games"], *layout.records["posts"]}
    for owner in layout.attachments.keys() - owners:
        for name in layout.attachments[owner]:
            message = f"This file would be ignored, because there is no {owner}."
            layout.findings.append(Finding(f"{owner.removesuffix('.md')}/{name}", 1, message))
    for files in layout.records.values():
        layout.findings.extend(_case_clashes(files))
    return layout


def _files(root: Path, folder: str, findings: list[Finding]) -> Iterator[str]:
    refusal = "Symbolic links and special files are not allowed. Put the file itself here."
    if (root / folder).is_symlink():
        findings.append(Finding(folder, 1, refusal))
        return
    for item in sorted(os.scandir(root / folder), key=lambda item: item.name):
        file = f"{folder}/{item.name}"
        if _CLUTTER.fullmatch(item.name):
            continue
        if item.is_file(follow_symlinks=False):
            yield file
        elif item.is_dir():
            yield from _files(root, file, findings)
        else:
            findings.append(Finding(file, 1, refusal))


def _is_record(kind: str, parts: list[str]) -> bool:
    if kind not in SUFFIXES or len(parts) != (2 if kind == "logs" else 1):
        return False
    slug, dot, suffix = parts[-1].rpartition(".")
    is_named_well = dot + suffix == SUFFIXES[kind] and bool(_SLUG.fullmatch(slug))
    return is_named_well and (kind != "logs" or _is_day(parts[0]))


def _is_day(name: str) -> bool:
    try:
        return str(parse_moment(name)) == name and " " not in name
    except BadInput:
        return False


def _stray(file: str, kind: str) -> Finding:
    from hgd.slugs import slug_for  # slow to import, and seldom needed here

    path = PurePosixPath(file)
    hint = _PLACES.get(kind, "Records go in content/games, posts, events or logs.")
    if kind in SUFFIXES and path.suffix.lower() in _TEXT_SUFFIXES:
        name = slug_for(path.name.lstrip(".").partition(".")[0]) + SUFFIXES[kind]
        if _is_record(kind, [*path.parts[2:-1], name]):
            hint = f"Rename it to {name}."
    return Finding(file, 1, f"This file would be ignored. {hint}")


def _case_clashes(files: list[str]) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for file in files:
        if (other := first.setdefault(file.casefold(), file)) != file:
            message = (
                f"This differs only in case from {other}, and many computers cannot hold both."
            )
            yield Finding(file, 1, f"{message} Rename one.")
