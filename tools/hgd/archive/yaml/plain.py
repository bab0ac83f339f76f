"""A short cut for the YAML that tools write: one simple field on each line, or lists of such.

The full reader takes thirty times as long. This takes only text that it would read the same way
and find no fault in, and a property test holds the two equal.
"""

import re

_QUOTED = r"""'(?:[^']|'')*'|"[^"\\]*\""""
_ITEM = re.compile(rf"{_QUOTED}|\w[^][{{}},:#?]*(?<! )")
_LINE = re.compile(
    r"(?P<key>[a-z_]{1,30}): (?:"
    rf"(?P<one>{_QUOTED}|\w(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! ))"
    rf"|\[(?P<many>(?:{_ITEM.pattern})(?:, (?:{_ITEM.pattern}))*)\])"
)
_LIST = re.compile(r"(?m)^([a-z_]{1,30}):\n(  - .*\n(?:  [- ] .*\n)*)")


def plain_fields(text: str) -> dict[str, object] | None:
    """The fields, or None if this is a job for the full reader."""
    lists = _LIST.findall(text)
    fields = _simple_fields(_LIST.sub(r"\1: list\n", text).removesuffix("\n").split("\n"))
    for key, block in lists:
        items = re.split("(?m)^  - ", block)[1:]
        read = [_simple_fields(item.removesuffix("\n").split("\n    ")) for item in items]
        if fields is None or None in read:
            return None
        fields[key] = read
    return fields


def _simple_fields(lines: list[str]) -> dict[str, object] | None:
    fields: dict[str, object] = {}
    for line in lines:
        found = len(line) < 1000 and line.isprintable() and _LINE.fullmatch(line)
        if not found or found["key"] in fields:
            return None
        written = [found["one"]] if found["one"] else _ITEM.findall(found["many"])
        values = [_unquoted(each) for each in written]
        if any(value.strip().lower() in ("", "null") for value in values):
            return None
        fields[found["key"]] = values[0] if found["one"] else values
    return fields


def _unquoted(value: str) -> str:
    if value[0] == "'":
        return value[1:-1].replace("''", "'")
    return value[1:-1] if value[0] == '"' else value
