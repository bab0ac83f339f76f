"""Which files of a Jekyll or Hugo folder are posts, and what its settings say of them all."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hgd.files import MAX_IMPORT, MB, read_text
from hgd.importers import front_matter
from hgd.importers.front_matter import Fields
from hgd_schemas.errors import BadInput

MARKDOWN = {".md", ".markdown", ".mdown", ".mkd", ".mkdn"}
DATED_NAME = re.compile(r"(?P<day>\d{4}-\d\d?-\d\d?)[-_](?P<words>.*)")

_OTHER_MARKUP = {".adoc", ".asciidoc", ".org", ".rst", ".textile"}
_NOT_WRITING = re.compile(r"\..*|.*~|__MACOSX|_site|_includes|_layouts|node_modules")
_HUGO_OWN = {"archetypes", "layouts", "public", "resources", "themes"}
_SETTINGS = ("_config.yml", "hugo.toml", "hugo.yaml", "config.toml", "config.yaml", "config.yml")


class SiteFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        settings = [self.root / name for name in _SETTINGS if (self.root / name).is_file()]
        self.settings = _read_settings(settings[0]) if settings else Fields({})
        self._is_hugo = bool(settings) and (self.root / "content").is_dir()
        self.files = list(self._writings(self.root))
        self._has_posts_folder = any("_posts" in self._parts(file) for file in self.files)
        if not self.files:
            raise BadInput(f"There are no Markdown posts in {root}.")
        if sum(file.lstat().st_size for file in self.files) > MAX_IMPORT:
            raise BadInput(f"These posts are over the limit of {MAX_IMPORT // MB} MB an import.")

    def require_post(self, file: Path) -> None:
        parts = self._parts(file)
        if file.is_symlink():
            raise BadInput("A symbolic link, which is not followed.")
        if "_drafts" in (self.root.name, *parts):
            raise BadInput("A draft.")
        if file.stem == "_index":
            raise BadInput("A list of posts, not a post.")
        if self._has_posts_folder and "_posts" not in parts:
            raise BadInput("Not in _posts/. To bring it in, import its own folder.")
        if self._is_hugo and not self._has_posts_folder and parts[0] != "content":
            raise BadInput("Not in content/.")
        if file.suffix.lower() in _OTHER_MARKUP:
            raise BadInput("Neither Markdown nor HTML.")

    def _parts(self, file: Path) -> tuple[str, ...]:
        return file.relative_to(self.root).parts

    def _writings(self, folder: Path) -> Iterator[Path]:
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            path = Path(entry.path)
            is_hugos = self._is_hugo and folder == self.root and entry.name in _HUGO_OWN
            if is_hugos or _NOT_WRITING.fullmatch(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from self._writings(path)
            elif entry.is_symlink():
                if path.suffix.lower() in {*MARKDOWN, ""}:
                    yield path
            elif entry.is_file() and _is_writing(path):
                yield path


def _is_writing(file: Path) -> bool:
    suffix = file.suffix.lower()
    if suffix in MARKDOWN | _OTHER_MARKUP:
        return True
    # In `2015-04-01-Vol.2`, what looks like an extension is part of the title.
    if suffix in ("", ".html", ".htm", ".txt") or DATED_NAME.match(file.name):
        with file.open("rb") as opened:
            start = opened.read(64).decode("ascii", errors="ignore").replace("\0", "")
        return front_matter.has_front_matter(start.replace("\r", "\n"))
    return False


def _read_settings(file: Path) -> Fields:
    """They only fill gaps, so settings that cannot be read are as good as none."""
    read = front_matter.toml_fields if file.suffix == ".toml" else front_matter.yaml_fields
    with suppress(BadInput):
        if not file.is_symlink():
            return read(read_text(file))
    return Fields({})
