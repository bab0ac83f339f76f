"""One build: it makes the parts of the site whose keys have changed, and removes what is gone."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from hgd.app.offline.stock import worker_files
from hgd.parallel import SharedWork
from hgd.site.build.folder import Built, OutputFolder
from hgd.site.build.frames import Frame, files_in, run_mkdocs
from hgd.site.build.plugin import ArchivePlugin, own_pages, settings_of
from hgd.site.build.search_index import IndexUpdate
from hgd.site.compiling import compiling_meanwhile
from hgd.site.generator import SitePlan
from hgd.site.keys import key_of
from hgd.site.output import Asset, Page, PlannedFiles, PlannedPage
from hgd.site.search.indexing import FOLDER


def can_share_frames(config: MkDocsConfig) -> bool:
    """Another plugin, a hook or an overridden template may treat each page differently."""
    others = set(config.plugins) - {"material/search"}
    return others == {"hgd"} and not config.theme.custom_dir and config.use_directory_urls


def update_through_mkdocs(config: MkDocsConfig, folder: Path, *, is_preview: bool = False) -> None:
    """The slow way, in which MkDocs builds every page. Only what differs is then copied."""
    with TemporaryDirectory(prefix="hgd-site-") as config.site_dir:
        build(config, serve_url=config.site_url if is_preview else None)
        built, output = Path(config.site_dir), OutputFolder(folder)
        files = (path for path in built.rglob("*") if path.is_file())
        output.clear_for(path.relative_to(built).as_posix() for path in files)
        output.add(map(output.write, files_in(built)))
        output.save()


class Update:
    """Nothing is written until MkDocs has succeeded, so a failure leaves the last site."""

    def __init__(self, config: MkDocsConfig, folder: Path, *, is_preview: bool = False) -> None:
        self._plugin = cast(ArchivePlugin, config.plugins["hgd"])
        self._config, self._folder, self._is_preview = (
            config.plugins.on_config(config),
            folder,
            is_preview,
        )
        with compiling_meanwhile():
            archive, settings = self._plugin.checked_archive(config), settings_of(config)
        self._plan = SitePlan(archive, settings)
        self._own_files = get_files(config)
        self._own_pages = own_pages(self._own_files)

    def everything(self) -> None:
        index = self._index_update()
        with index.started() as pagefind:
            output = self._write_pages(busy_cores=len(pagefind.processes))
            self._plan.remember()
            index_files = index.write(pagefind)
        self._finish(output, index_files)

    def pages(self) -> None:
        """All but the search index, which stays as it is."""
        self._finish(self._write_pages(), {})

    def search_index(self) -> None:
        index = self._index_update()
        with index.started() as pagefind:
            self._plan.remember()
            index.write(pagefind)

    def _index_update(self) -> IndexUpdate:
        return IndexUpdate(self._folder, self._plan.search_shards(self._own_pages))

    def _finish(self, output: OutputFolder, index: dict[str, Built]) -> None:
        stock = {path: (f.digest[:10], f.size) for path, f in (output.files | index).items()}
        worker = worker_files(stock, self._is_preview)
        output.add(output.write(Asset(path, content)) for path, content in worker.items())
        output.save()

    def _write_pages(self, busy_cores: int = 0) -> OutputFolder:
        parts = list(self._plugin.without_clashes(self._plan.parts(), self._own_files))
        pages = [part for part in parts if isinstance(part, Page | PlannedPage)]
        paths = [part.path for part in parts if isinstance(part, Asset | PlannedFiles)]
        frames, assets = run_mkdocs(
            self._config, self._own_files, pages, paths, is_preview=self._is_preview
        )

        output = OutputFolder(self._folder, spared=[FOLDER])
        planned = [_framed(p, frames[p.address]) for p in pages if isinstance(p, PlannedPage)]
        slow = [part for part in parts if isinstance(part, PlannedFiles)]
        planned, slow = ([e for e in each if not output.reuse(e.key)] for each in (planned, slow))
        output.clear_for([*assets, *paths, *(f"{page.address}index.html" for page in pages)])

        ready = (frames[page.address].around(page) for page in pages if isinstance(page, Page))
        others = (part for part in parts if isinstance(part, Asset))
        output.add(map(output.write, chain(assets.values(), ready, others)))
        for missing, each_helper, busy in ((planned, 100, busy_cores), (slow, 2, 0)):
            with SharedWork(partial(_write, output), missing, each_helper, busy) as work:
                output.add(file for files in work.results() for file in files)
        return output


def _framed(page: PlannedPage, frame: Frame) -> PlannedFiles:
    def make() -> Iterable[Asset]:
        return [frame.around(page.make())]

    return PlannedFiles(f"{page.address}index.html", key_of(page.key, frame.key), make)


def _write(output: OutputFolder, planned: PlannedFiles) -> list[Built]:
    return [output.write(asset, planned.key) for asset in planned.make()]
