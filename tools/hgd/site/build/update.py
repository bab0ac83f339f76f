"""One build: it makes the parts of the site whose keys have changed, and removes what is gone."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, get_files

from hgd.app.offline.stock import worker_files
from hgd.parallel import meanwhile
from hgd.site.build.folder import Built, OutputFolder, claimed
from hgd.site.build.frames import Frame, files_in, run_mkdocs
from hgd.site.build.plugin import ArchivePlugin, own_pages, settings_of
from hgd.site.generator import SitePlan
from hgd.site.keys import key_of
from hgd.site.output import Asset, Page, Part, PlannedFiles, PlannedPage
from hgd.site.rendering import compiling_jobs
from hgd.site.search.indexing import FOLDER


def update(config: MkDocsConfig, folder: Path, *, with_search: bool = True) -> None:
    """Without search, the last index stays as it is, which shows an edit sooner."""
    with claimed(folder):
        output = OutputFolder(folder)
        if (plugin := ArchivePlugin.of(config)) and _can_share_frames(config):
            _make_changed(plugin, config, output, with_search)
        else:
            _make_through_mkdocs(config, output)
        output.commit()


def _can_share_frames(config: MkDocsConfig) -> bool:
    """Another plugin, a hook or an overridden template may treat each page differently."""
    others = set(config.plugins) - {"material/search"}
    return others == {"hgd"} and not config.theme.custom_dir and config.use_directory_urls


def _make_through_mkdocs(config: MkDocsConfig, output: OutputFolder) -> None:
    """The slow way, in which MkDocs builds every page. Only what differs is then copied."""
    with TemporaryDirectory(prefix="hgd-site-") as config.site_dir:
        build(config, serve_url=ArchivePlugin.preview_url(config))
        output.add(map(output.write, files_in(Path(config.site_dir))))


def _make_changed(
    plugin: ArchivePlugin, config: MkDocsConfig, output: OutputFolder, with_search: bool
) -> None:
    plugin.on_config(config)
    with meanwhile([] if output.intact else compiling_jobs()):
        archive, settings = plugin.checked_archive(config), settings_of(config)
    plan, own_files = SitePlan(archive, settings), get_files(config)
    pictures = list(plugin.without_clashes(plan.pictures(), own_files))
    if with_search:
        slow = [*plan.search_index(own_pages(own_files)), *pictures]
    else:
        slow = pictures
        output.add(file for path, file in output.intact.items() if path.startswith(f"{FOLDER}/"))
    jobs = [partial(_write, output, each) for each in slow if not output.reuse(each.key)]
    with meanwhile(jobs) as made:
        parts = list(plugin.without_clashes(plan.parts(), own_files))
        _write_parts(config, own_files, parts, [each.path for each in pictures], output)
        plan.remember()
        output.add(chain.from_iterable(made))
    stock = {path: (file.digest[:10], file.size) for path, file in output.files.items()}
    worker = worker_files(stock, plugin.is_preview)
    output.add(output.write(Asset(path, content)) for path, content in worker.items())


def _write_parts(
    config: MkDocsConfig,
    own_files: Files,
    parts: Sequence[Part],
    pictures: Iterable[str],
    output: OutputFolder,
) -> None:
    pages = [part for part in parts if isinstance(part, Page | PlannedPage)]
    paths = [part.path for part in parts if isinstance(part, Asset | PlannedFiles)]
    frames, assets = run_mkdocs(config, own_files, pages, [*paths, *pictures])
    output.add(map(output.write, assets.values()))
    for part in parts:
        if isinstance(part, PlannedPage):
            part = _framed(part, frames[part.address])
        if isinstance(part, Page):
            part = frames[part.address].around(part)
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
