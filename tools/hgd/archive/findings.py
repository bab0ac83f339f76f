"""What a check has to say about one line of one file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from hgd_schemas.errors import BadInput

Severity = Literal["error", "advice"]


@dataclass(frozen=True, order=True)
class Finding:
    """An error or a piece of advice. `field` is empty if it is about no one field."""

    file: str
    line: int
    message: str
    severity: Severity = "error"
    field: str = ""

    @property
    def explanation(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.explanation}"


class BadRecords(BadInput):
    """Records that cannot be used as they are."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(findings)
        super().__init__("\n".join(map(str, self.findings)))


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]
