"""What stops a build. A preview goes on without the part at fault, and shows the problem."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar

from jinja2 import Environment, Template

from hgd import web
from hgd.archive.checks import errors_of
from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.site.output import Page, Part, PlannedPage
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted, printable

P = TypeVar("P", bound=Part)
_CONTENT = 'id="content">'


@dataclass(frozen=True)
class Checks:
    is_preview: bool
    problems: list[str] = field(default_factory=list)

    def report(self, problems: Iterable[str]) -> None:
        self.problems[:] = dict.fromkeys([*self.problems, *map(printable, problems)])
        if self.problems and not self.is_preview:
            verdict = f"The site was not built: {counted(len(self.problems), 'error')}."
            raise BadInput("\n".join([verdict, *self.problems]))

    def sound_archive(self, root: Path) -> Archive:
        errors = errors_of(archive := load(root))
        self.report(map(str, errors))
        return archive.without({error.file for error in errors})

    def without_clashes(self, parts: Iterable[P], own_files: Mapping[str, str]) -> Iterator[P]:
        """The archive's own logo or stylesheet wins. Its own page may not replace ours."""
        for part in parts:
            if not isinstance(part, Page | PlannedPage):
                yield from [part] * (part.path not in own_files)
                continue
            if own := own_files.get(f"{part.address}index.html"):
                advice = f"Rename {own} in content/pages."
                self.report([f"/{part.address} is a generated page. {advice}"])
            yield part

    def follow(self, links: Mapping[str, str], parts: Iterable[Part]) -> None:
        dead = sorted(links.keys() - {part.path for part in parts})
        self.report(f"{links[path]} links to {path}, which is not on the site." for path in dead)


def with_notice(html: str, problems: list[str], version: int | None = None) -> str:
    notice = _notice().render(problems=problems, version=version)
    return html.replace(_CONTENT, _CONTENT + notice, 1)


@cache
def _notice() -> Template:
    return web.configure_jinja(Environment(), "site").get_template("problems.html")
