"""A file's text, split into its YAML and its Markdown."""

import re
from dataclasses import dataclass
from functools import cached_property

from hgd.archive.findings import Finding, Severity
from hgd.archive.yaml.plain import plain_fields
from hgd.archive.yaml.reader import Location, Parsed, parse_yaml
from hgd_schemas.errors import BadInput

# Autocorrect turns three hyphens into a dash.
_OPENING = re.compile(r"\s*(?:-{3,}|[—–]-?)[^\S\n]*\n")
_CLOSING = re.compile(r"(?m)^(?:-{3,}|\.\.\.|[—–]-?)[^\S\n]*(?:\n|\Z)")


@dataclass(frozen=True)
class Document:
    file: str  # from the archive's root, with forward slashes
    yaml: str
    yaml_line: int = 1
    body: str = ""
    body_line: int = 1

    @classmethod
    def with_front_matter(cls, file: str, text: str) -> "Document":
        if not (opening := _OPENING.match(text)):
            raise BadInput("Start the file with a `---` line, the fields, and another `---` line.")
        if not (closing := _CLOSING.search(text, opening.end())):
            raise BadInput("The fields never end. Put a `---` line between them and the text.")
        body = trim_blank_lines(text[closing.end() :])
        return cls(
            file,
            yaml=text[opening.end() : closing.start()],
            yaml_line=opening[0].count("\n") + 1,
            body=body,
            body_line=text.count("\n", 0, len(text.rstrip()) - len(body)) + 1,
        )

    @cached_property
    def parsed(self) -> Parsed:
        return parse_yaml(self.yaml, self.file, self.yaml_line)

    def line_of(self, location: Location) -> int:
        """The line of a field, or of the nearest thing around it that is in the file."""
        if len(location) == 1 and location[0] in (plain_fields(self.yaml) or ()):  # far quicker
            return self.yaml_line + f"\n{self.yaml}".partition(f"\n{location[0]}:")[0].count("\n")
        while location and location not in self.parsed.lines:
            singular = (*location[:-1], str(location[-1]).removesuffix("s"))
            location = singular if singular in self.parsed.lines else location[:-1]
        return self.parsed.lines.get(location, self.yaml_line)

    def finding(self, location: Location, message: str, severity: Severity = "error") -> Finding:
        field = ".".join(part for part in location if isinstance(part, str))
        return Finding(self.file, self.line_of(location), message, severity, field)


def trim_blank_lines(text: str) -> str:
    """Like strip, but the first line keeps its indentation."""
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return text[start:].rstrip()
