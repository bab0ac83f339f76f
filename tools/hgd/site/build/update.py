"""One build: it makes the parts of the site whose keys have changed, and removes what is gone."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from hgd.app.offline.stock import worker_files
from hgd.archive.settings import read_settings
from hgd.parallel import meanwhile
from hgd.site.build.checking import Checks
from hgd.site.build.folder import Built, OutputFolder
from hgd.site.build.frames import Frame, Frames
from hgd.site.build.running import Run
from hgd.site.generator import SitePlan
from hgd.site.keys import key_of
from hgd.site.output import Asset, Page, Part, PlannedFiles, PlannedPage
from hgd.site.search.indexing import FOLDER


def update(
    root: Path, folder: Path, mkdocs: Callable[[], Run], checks: Checks, *, with_search: bool = True
) -> None:
    """Without search, the last index stays as it is, which shows an edit sooner."""
    output = OutputFolder(folder)
    plan = SitePlan(checks.sound_archive(root), read_settings(root))
    if (run := mkdocs()).notes.frames:
        _make_changed(plan, run, output, checks, with_search)
    else:
        checks.report(run.notes.problems)
        output.add(output.write(Asset(path, run.read(path))) for path in run.paths())
    output.commit()


def _make_changed(
    plan: SitePlan, run: Run, output: OutputFolder, checks: Checks, with_search: bool
) -> None:
    pictures = list(checks.without_clashes(plan.pictures(), run.notes.own_files))
    if with_search:
        slow = [*plan.search_index(run.notes.own_pages), *pictures]
    else:
        slow = pictures
        output.add(file for path, file in output.intact.items() if path.startswith(f"{FOLDER}/"))
    jobs = [partial(_write, output, each) for each in slow if not output.reuse(each.key)]
    with meanwhile(jobs) as made:
        parts = list(checks.without_clashes(plan.parts(), run.notes.own_files))
        checks.follow(run.notes.links, [*parts, *pictures])
        _write_parts(parts, Frames(run), output)
        plan.remember()
        output.add(chain.from_iterable(made))
    stock = {path: (file.digest[:10], file.size) for path, file in output.files.items()}
    worker = worker_files(stock, checks.is_preview)
    output.add(output.write(Asset(path, content)) for path, content in worker.items())


def _write_parts(parts: Sequence[Part], frames: Frames, output: OutputFolder) -> None:
    addresses = [part.address for part in parts if isinstance(part, Page | PlannedPage)]
    output.add(map(output.write, frames.other_files(addresses)))
    for part in parts:
        if isinstance(part, PlannedPage):
            part = _framed(part, frames.at(part.address))
        if isinstance(part, Page):
            part = frames.at(part.address).around(part)
        if isinstance(part, Asset):
            output.add([output.write(part)])
        elif not output.reuse(part.key):
            output.add(_write(output, part))


def _framed(page: PlannedPage, frame: Frame) -> PlannedFiles:
    def make() -> list[Asset]:
        return [frame.around(page.make())]

    return PlannedFiles(f"{page.address}index.html", key_of(page.key, frame.key), make)


def _write(output: OutputFolder, planned: PlannedFiles) -> list[Built]:
    return [output.write(asset, planned.key) for asset in planned.make()]
