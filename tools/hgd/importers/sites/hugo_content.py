"""The files that Hugo takes for content, each with its language and its place in the site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from hgd.importers.sites import globs
from hgd.importers.sites.files import HTML, OTHER_MARKUP, walk
from hgd.importers.sites.hugo_settings import default_language, languages
from hgd.importers.sites.pages import CannotTell
from hgd.importers.sites.settings import Settings, string, strings, table, tables

_FORMATS = {".md", ".markdown", ".mdown", *HTML, *OTHER_MARKUP} - {".textile"}


@dataclass(frozen=True)
class Content:
    file: Path
    folder: PurePosixPath  # within the site, from `/`
    name: str  # with no language or extension
    language: str
    is_themes: bool = False

    @property
    def path(self) -> PurePosixPath:
        """What Hugo calls the logical path. `a/b.md` and `a/b/index.md` are both `/a/b`."""
        return self.folder if self.name in ("index", "_index") else self.folder / self.name


def contents(root: Path, settings: Settings) -> Iterator[Content]:
    codes = languages(settings)
    for mount in _mounts(root, settings):
        source = (root / string(mount.get("source"))).resolve()
        target = PurePosixPath("/", *PurePosixPath(string(mount["target"]).strip("/")).parts[1:])
        for file in walk(source) if source.is_dir() else filter(Path.is_file, [source]):
            inner = file.relative_to(source)
            if file.suffix.lower() not in _FORMATS or _is_ignored(file, inner, mount, settings):
                continue
            place = target / inner
            name, _, language = place.stem.rpartition(".")
            if language.lower() not in codes or not name:
                name, language = place.stem, _language_of(mount) or default_language(settings)
            yield Content(file, place.parent, name, language.lower(), "is_themes" in mount)


def _mounts(root: Path, settings: Settings) -> Iterator[Settings]:
    module = table(settings.get("module"))
    stated = [
        mount
        for mount in tables(module.get("mounts"))
        if string(mount.get("target")).strip("/").partition("/")[0] == "content"
    ]
    folders: dict[str, str] = {}
    for code, own in languages(settings).items():
        folder = string(own.get("contentdir")) or "content"
        if folder not in folders or code == default_language(settings):
            folders[folder] = code
    yield from stated or (
        {"source": folder, "target": "content", "lang": code} for folder, code in folders.items()
    )
    # A theme's pages are not the site owner's writing, but its sections can hide theirs.
    imported = [string(each.get("path")) for each in tables(module.get("imports"))]
    for theme in filter(None, [*strings(settings.get("theme")), *imported]):
        for folder in (string(settings.get("themesdir")) or "themes", "_vendor"):
            source = root / folder / theme / "content"
            yield {"source": str(source), "target": "content", "is_themes": True}


def _language_of(mount: Settings) -> str:
    sites = table(mount.get("sites"))
    matrix = table(sites.get("matrix"))
    codes = strings(matrix.get("languages"))
    if sites and (list(matrix) != ["languages"] or not re.fullmatch(r"[\w-]+", " ".join(codes))):
        raise CannotTell("a mount's `sites` picks roles, versions or several languages")
    return codes[0] if codes else string(mount.get("lang"))


def _is_ignored(file: Path, inner: Path, mount: Settings, settings: Settings) -> bool:
    if any(name.startswith("#") for name in inner.parts):
        return True
    whole = [path.as_posix() for path in (file, *file.parents[: max(len(inner.parts) - 1, 0)])]
    if any(_finds(each, path) for each in strings(settings.get("ignorefiles")) for path in whole):
        return True
    files = strings(mount.get("files"))
    wanted = strings(mount.get("includefiles")) + [each for each in files if each[0] != "!"]
    unwanted = strings(mount.get("excludefiles")) + [each[2:] for each in files if each[0] == "!"]
    if any(_covers(each, path) for each in unwanted for path in (inner, *inner.parents[:-1])):
        return True
    return bool(wanted) and not any(_covers(each, inner) for each in wanted)


def _covers(pattern: str, path: Path) -> bool:
    return globs.matches(f"/{pattern.lstrip('/')}", f"/{path.as_posix()}")


def _finds(expression: str, path: str) -> bool:
    unreadable = CannotTell(f"`{expression}` in `ignoreFiles` cannot be read")
    if "[:" in expression:  # a POSIX class, which Python would take for something else
        raise unreadable
    try:
        return bool(re.search(expression, path))
    except re.error:
        raise unreadable from None
