"""YAML as plain text values with line numbers.

It is built from the parser's events, so no value is ever turned into a number, a date or an
object behind the author's back: `52`, `No` and `0.10` stay as typed until a model reads them.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from hgd.archive.findings import Finding

MAX_DEPTH = 8

Location = tuple[str | int, ...]

_NULLS = {"null", "Null", "NULL", "~"}
_NAMING_KEYS = {"title", "version", "game", "person", "designer", "designers", "author", "authors"}
_SHORT_LISTS = {"designer", "designers", "author", "authors", "companions", "tag", "tags", "games"}
_LISTS = _SHORT_LISTS | {"materials", "inspired_by"}
_BULLET = re.compile(r"[-+*•–—]\s*")
_KEY_AND_VALUE = re.compile(r"(?P<lead>\s*(?:- +)?(?P<key>[\w -]+?) *):(?P<gap>\s*)(?P<value>.*)")
_ODD_SPACES = re.compile(r"(?m)^(?:[ \xa0]*(?:-[ \xa0]+)?[\w ]+:[ \xa0\t]*|[ \xa0]+-?[ \xa0]*)")


@dataclass
class Parsed:
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Location, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    readable: bool = True


def parse_yaml(text: str, file: str, first_line: int = 1) -> Parsed:
    """Read a mapping of fields. Keys are lower-cased, and empty values are left out."""
    return _Reader(text, file, first_line).read()


def quoted_line(line: str) -> str | None:
    """A `key: value` line as it should be written for the value to stay text."""
    if not (found := _KEY_AND_VALUE.fullmatch(line)) or not found["value"]:
        return None
    return f"{found['lead'].strip()}: {json.dumps(found['value'].strip(), ensure_ascii=False)}"


class _Unreadable(Exception):
    def __init__(self, row: int, message: str) -> None:
        self.row, self.message = row, message


class _Reader:
    def __init__(self, text: str, file: str, first_line: int) -> None:
        # Phones and word processors put no-break spaces where YAML wants plain ones.
        self.text = _ODD_SPACES.sub(lambda found: re.sub("[\xa0\t]", " ", found[0]), text)
        self.rows = [*self.text.split("\n"), ""]
        self.file, self.first_line = file, first_line
        self.parsed = Parsed()
        # A fresh parser each time, or one file's %YAML line would apply to the next.
        self.events: Iterator[Any] = YAML(typ="safe", pure=True).parse(self.text)

    def read(self) -> Parsed:
        try:
            self.parsed.data = self._document()
            return self.parsed
        except _Unreadable as problem:
            self._report(problem.row, problem.message)
        except ReaderError as error:
            row = self.text.count("\n", 0, error.position)
            self._report(row, "This line has an invisible control character in it. Retype it.")
        except MarkedYAMLError as error:
            self._report(*self._explain(error))
        except (YAMLError, AssertionError, ValueError, OverflowError):  # %YAML 9.9, "\U99999999"
            self._report(0, "This is not YAML that can be read. Check its first lines and escapes.")
        self.parsed.readable = False
        return self.parsed

    def _document(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.events:
            if not isinstance(event, events.NodeEvent) or not (value := self._value(event, ())):
                continue
            if data:
                raise _Unreadable(event.start_mark.line, "A file holds one record. Remove `---`.")
            if not isinstance(value, dict):
                raise _Unreadable(event.start_mark.line, "Write each field as `name: value`.")
            data = value
        return data

    def _value(self, event: Any, location: Location) -> Any:
        row = event.start_mark.line
        if event.anchor or getattr(event, "tag", None):
            message = "YAML aliases, anchors and tags (`*`, `&`, `!`) are not allowed."
            raise _Unreadable(row, message + self._if_it_is_text(row))
        if len(location) > MAX_DEPTH:
            raise _Unreadable(row, f"This is nested more than {MAX_DEPTH} levels deep.")
        if isinstance(event, events.MappingStartEvent):
            return self._mapping(location)
        if isinstance(event, events.SequenceStartEvent):
            return self._sequence(location)
        return self._scalar(event, location)

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping = {}
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            row = event.start_mark.line
            if not isinstance(event, events.ScalarEvent):
                raise _Unreadable(row, "A field's name must be a word." + self._if_it_is_text(row))
            key = re.sub(r"[\s-]+", "_", event.value.strip().lower())
            if earlier := self.parsed.lines.get((*location, key)):
                message = f"This is already given on line {earlier}. Keep one `{key}:` line."
                self._report(row, message, key)
            self.parsed.lines[(*location, key)] = row + self.first_line
            if (value := self._value(next(self.events), (*location, key))) is not None:
                mapping[key] = value
        return mapping

    def _sequence(self, location: Location) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            self.parsed.lines[(*location, len(items))] = event.start_mark.line + self.first_line
            if (value := self._value(event, (*location, len(items)))) is not None:
                items.append(value)
        return items

    def _scalar(self, event: Any, location: Location) -> str | None:
        value: str = event.value
        if event.style or not location:
            return value if value.strip() else None
        key = next((part for part in reversed(location) if isinstance(part, str)), "")
        if value:
            self._require_one_item(event, key, location)
            row = event.end_mark.line
            rest = self._row(row)[event.end_mark.column :]
        else:
            row = self.parsed.lines[location] - self.first_line
            rest = re.sub(r"^\s*-|^[^#]*:", "", self._row(row), count=1)
        if re.match(r"\s+#+[^\s#]", rest):
            whole = (value + rest).strip()
            proper = quoted_line(self._row(row)) or json.dumps(whole, ensure_ascii=False)
            message = f"`#` starts a comment, so `{rest.strip()}` would be lost. Write: {proper}"
            self._report(row, message, key)
            return whole
        return None if not value or (value in _NULLS and key not in _NAMING_KEYS) else value

    def _require_one_item(self, event: Any, key: str, location: Location) -> None:
        """YAML joins a plain value's lines, so a slip in a list makes `Ada - Bo` of two names."""
        first, last, column = event.start_mark.line, event.end_mark.line, event.start_mark.column
        is_item = isinstance(location[-1], int)
        is_unclosed = self._row(last)[event.end_mark.column :].startswith(":")  # reported later
        if is_unclosed or not (is_item or key in _LISTS):
            return
        lines = [self._row(first)[column:], *self.rows[first + 1 : last + 1]]
        items = [line.strip() for line in lines]
        starts_line = not is_item and not self._row(first)[:column].strip()
        slips = [
            position
            for position, item in enumerate(items)
            if item and (position or starts_line)
            if _BULLET.match(item)
            or (position and key in _SHORT_LISTS and not items[position - 1].endswith(","))
        ]
        if not slips:
            return
        row = first + slips[0]
        bare = [_BULLET.sub("", item, 1) if _BULLET.match(item) else item for item in items]
        if (lead := self._row(first)[:column]).rstrip().endswith("-"):
            proper = f"Line it up with the one above, as “{lead}{bare[slips[0]]}”"
        else:
            proper = f"Write: {key}: [{', '.join(filter(None, bare))[:300].rstrip(']')}]"
        self._report(row, f"This would be read as one item, “{event.value[:100]}”. {proper}", key)

    def _explain(self, error: MarkedYAMLError) -> tuple[int, str]:
        """The row at fault, which is often before the one where the parser gave up."""
        row = error.problem_mark.line
        begun = error.context_mark.line if error.context_mark else row
        if any(word in str(error.context) for word in ("quoted", "flow", "simple key")):
            row = begun
        for suspect in (row, max(row - 1, 0)):
            found = _KEY_AND_VALUE.fullmatch(self._row(suspect))
            if found and found["value"] and not found["gap"]:
                return suspect, f"Put a space after the colon: {found['key']}: {found['value']}"
        line = self._row(row)
        if "\t" in line[: len(line) - len(line.lstrip())]:
            return row, "YAML does not allow tabs for indenting. Use spaces."
        if not (found := _KEY_AND_VALUE.fullmatch(line)):
            return row, "This line should be `name: value`, or be indented under the one above."
        if found["value"].startswith("[") and "]" not in found["value"]:
            return row, f"This list is never closed. Write: {line.strip()}]"
        if re.search(r"""^[^\w\s]|:(\s|$)""", found["value"]):
            return row, f"YAML cannot read this value ({error.problem})." + self._if_it_is_text(row)
        return row, "The indentation here does not match the lines around it. Line it up."

    def _if_it_is_text(self, row: int) -> str:
        proper = quoted_line(self._row(row))
        return f" If it is text, write: {proper}" if proper and len(proper) < 300 else ""

    def _row(self, row: int) -> str:
        return self.rows[min(row, len(self.rows) - 1)]

    def _report(self, row: int, message: str, key: str = "") -> None:
        self.parsed.findings.append(Finding(self.file, row + self.first_line, message, field=key))
