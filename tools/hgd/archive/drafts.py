"""The text and files of a game or post that is yet to be checked and written."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

from hgd.archive.documents import Document, trim_blank_lines
from hgd.markup.markdown import local_pictures, with_spaces_mended
from hgd_schemas.yaml_text import to_yaml

Folder = Literal["games", "posts"]

FIELD_ORDER = (
    *("title", "designers", "authors", "date", "status", "kind"),
    *("rights", "permission", "license", "source"),
    *("event", "number", "players", "minutes", "summary", "content_note"),
    *("tags", "materials", "games", "inspired_by", "engine"),
    *("id", "import_id", "revisions", "comments"),
)


@dataclass(frozen=True)
class Draft:
    """A game or post for `ArchiveWriter`: the whole file, and what goes in its folder."""

    folder: Folder
    title: str
    text: str
    pictures: Mapping[str, Path | bytes] = field(default_factory=dict)  # by the text's name for it
    earlier: Mapping[str, str] = field(default_factory=dict)  # rules, by their version
    dropped: frozenset[str] = frozenset()  # files that its folder should no longer have

    @classmethod
    def of(cls, folder: Folder, fields: Mapping[str, object], body: str) -> Self:
        """The fields are written in the archive's usual order, without the empty ones."""
        ordered = {key: fields[key] for key in FIELD_ORDER if key in fields} | dict(fields)
        return cls(folder, str(fields.get("title", "")), record_text(to_yaml(ordered), body))

    @classmethod
    def from_text(cls, text: str) -> Self:
        fields = Document.with_front_matter("", text).parsed.data
        return cls("posts" if "kind" in fields else "games", str(fields.get("title", "")), text)

    def with_pictures_beside(self, file: Path | None) -> Self:
        """Pictures that the text shows, and that lie beside the file it came from, come along."""
        if file is None:
            return self
        text = with_spaces_mended(self.text)
        beside = {name: file.parent / name for name, _ in local_pictures(text, "")}
        found = {
            name: path for name, path in beside.items() if path.name == name and path.is_file()
        }
        return replace(self, text=text, pictures=found)


def record_text(yaml: str, body: str) -> str:
    return f"---\n{yaml}---\n\n{trim_blank_lines(body)}\n"
