"""One build: it makes the parts of the site whose keys have changed, and removes what is gone."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from hgd.parallel import SharedWork
from hgd.site.generator import SitePlan
from hgd.site.incremental.folder import Built, OutputFolder
from hgd.site.incremental.frames import Frame, files_in, run_mkdocs
from hgd.site.keys import key_of
from hgd.site.offline import worker_files
from hgd.site.output import Asset, Page, PlannedFiles, PlannedPage
from hgd.site.plugin import ArchivePlugin, own_pages, settings_of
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
        self._plan = SitePlan(self._plugin.checked_archive(config), settings_of(config))
        self._own_files = get_files(config)
        self._own_pages = own_pages(self._own_files)

    def everything(self) -> None:
        with self._indexing() as write_index:
            output = self._write_pages()
            self._plan.remember()
            index = write_index()
        self._finish(output, {f"{FOLDER}/{path}": file for path, file in index.files.items()})

    def pages(self) -> None:
        """All but the search index, which stays as it is."""
        self._finish(self._write_pages(), {})

    def search_index(self) -> None:
        with self._indexing() as write_index:
            write_index()
        self._plan.remember()

    def _finish(self, output: OutputFolder, index: dict[str, Built]) -> None:
        stock = {path: (f.digest[:10], f.size) for path, f in (output.files | index).items()}
        worker = worker_files(stock, self._is_preview)
        output.add(output.write(Asset(path, content)) for path, content in worker.items())
        output.save()

    def _write_pages(self) -> OutputFolder:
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

        ready = [frames[page.address].around(page) for page in pages if isinstance(page, Page)]
        ready += [part for part in parts if isinstance(part, Asset)]
        output.add(map(output.write, [*assets.values(), *ready]))
        for missing, each_helper in ((planned, 100), (slow, 2)):
            with SharedWork(partial(_write, output), missing, each_helper) as work:
                output.add(file for files in work.results() for file in files)
        return output

    @contextmanager
    def _indexing(self) -> Iterator[Callable[[], OutputFolder]]:
        """Pagefind runs beside the block, which is given the function that writes its files."""
        output = OutputFolder(self._folder / FOLDER)
        parts = list(self._plan.search_index(self._own_pages))
        shards = [p for p in parts if isinstance(p, PlannedFiles) and not output.reuse(p.key)]

        def write() -> OutputFolder:
            made = [("", part) for part in parts if isinstance(part, Asset)]
            for shard, assets in zip(shards, work.results(), strict=True):
                made += [(shard.key, asset) for asset in assets]
            made = [(key, Asset(a.path.removeprefix(f"{FOLDER}/"), a.content)) for key, a in made]
            output.clear_for(asset.path for _, asset in made)
            with SharedWork(lambda each: output.write(each[1], each[0]), made, 500) as writing:
                output.add(writing.results())
            output.save()
            return output

        with SharedWork(lambda shard: list(shard.make()), shards) as work:
            yield write


def _framed(page: PlannedPage, frame: Frame) -> PlannedFiles:
    def make() -> Iterable[Asset]:
        return [frame.around(page.make())]

    return PlannedFiles(f"{page.address}index.html", key_of(page.key, frame.key), make)


def _write(output: OutputFolder, planned: PlannedFiles) -> list[Built]:
    return [output.write(asset, planned.key) for asset in planned.make()]
