"""A Jekyll or Hugo post's fields, read as its writer meant them. Every value is text."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hgd.archive.documents import Document
from hgd.archive.yaml.reader import parse_yaml, quoted_line
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

_TOML = re.compile(r"(?s)\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$", re.MULTILINE)
_OPENING = re.compile(r'\s*(?:-{3,}[ \t]*\n|\+\+\+|\{\s*")')
_FREE_TEXT = re.compile(r"(?i)(?:sub)?title:|(?:author|description|summary|excerpt|link):")
_OLD_RUBY_TAG = re.compile(r"""(?m)(?<=[:-] )! (?=["'])""")


@dataclass(frozen=True)
class Fields:
    """Each method takes the keys that a value may be under, and reads the first that is there."""

    values: Mapping[str, Any]

    def first(self, *keys: str) -> Any:
        params = self.values.get("params")  # where Hugo keeps the fields that are not its own
        places = [self.values, params if isinstance(params, dict) else {}]
        return next((place[key] for key in keys for place in places if place.get(key)), None)

    def texts(self, *keys: str) -> list[str]:
        value = self.first(*keys) or []
        return [
            text
            for each in (value if isinstance(value, list) else [value])
            if (text := _text(each))
        ]

    def text(self, *keys: str) -> str:
        return ", ".join(self.texts(*keys))

    def flag(self, key: str) -> bool | None:
        word = re.split(r"\W", self.text(key).lower())[0]
        return None if not word else word not in ("false", "no", "off", "0")


def has_front_matter(text: str) -> bool:
    return bool(_OPENING.match(text))


def split(text: str) -> tuple[Fields, str]:
    """A post's fields, in YAML, TOML or JSON, and its body."""
    if found := _TOML.match(text):
        return toml_fields(found[1]), text[found.end() :]
    if re.match(r'\s*\{\s*"', text):
        try:
            values, end = json.JSONDecoder().raw_decode(text.lstrip())
            return Fields(_as_text(values)), text.lstrip()[end:]
        except (ValueError, RecursionError) as error:
            raise BadInput(f"Its JSON cannot be read: {error}.") from None
    try:
        document = Document.with_front_matter("", text)
    except BadInput:
        problem = "Its front matter never ends" if has_front_matter(text) else "No front matter"
        raise BadInput(f"{problem}.") from None
    return yaml_fields(document.yaml, document.yaml_line), document.body


def toml_fields(text: str) -> Fields:
    try:
        return Fields(_as_text(tomllib.loads(text)))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"Its TOML cannot be read: {error}.") from None


def yaml_fields(text: str, first_line: int = 1) -> Fields:
    """Of a repeated key the last counts, as in Jekyll. `title: #1: Go` is read as it looks."""
    lines, quoted = _OLD_RUBY_TAG.sub("", text).split("\n"), set()
    while not (parsed := parse_yaml("\n".join(lines), "", first_line)).readable:
        problem = parsed.findings[-1]
        row = min(problem.line - first_line, len(lines) - 1)
        proper = _FREE_TEXT.match(lines[row]) and quoted_line(lines[row])
        if not proper or row in quoted:
            raise BadInput(f"Line {problem.line} cannot be read. {problem.message}")
        lines[row] = proper
        quoted.add(row)
    if isinstance(parsed.data.get("title"), list):  # `title: [Redacted]`
        parsed.data["title"] = f"[{', '.join(map(_text, parsed.data['title']))}]"
    # An empty field still overrides a default, and an empty `published:` hides a Jekyll post.
    empty = {str(location[0]): "" for location in parsed.lines}
    return Fields(empty | parsed.data)


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower().replace("-", "_"): _as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return "" if value is None else str(value)


def _text(value: Any) -> str:
    if isinstance(value, dict):  # an author or a licence, with its details
        return Fields(value).text("display_name", "name", "login")
    return tidy(value) if isinstance(value, str) else ""
