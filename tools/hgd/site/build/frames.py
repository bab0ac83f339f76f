"""Has MkDocs render the theme around a few empty pages, which are then filled for all the rest.

It also builds the archive's own pages, the sitemap and the theme's files, as it always does.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, PluginCollection
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import get_build_date
from mkdocs.utils.templates import TemplateContext

from hgd.site.build.plugin import ArchivePlugin, add_page, drop_unused
from hgd.site.keys import key_of
from hgd.site.output import Asset, Page, PlannedPage
from hgd.site.rendering import CompiledTemplates

_PLACE, _TITLE, _ABOUT, _HTML = (f"hgd0{each}0" for each in ("place", "title", "about", "html"))


class Frame:
    def __init__(self, address: str, html: str) -> None:
        self.key = key_of(html)
        before, _, after = html.partition(_HTML)
        place = re.escape(address) if _PLACE in address else _PLACE
        # Its text and its placeholders in turn. A title may itself look like a placeholder.
        self._pieces = [*map(_encoded, re.split(f"({place}|{_TITLE}|{_ABOUT})", before))]
        self._after = _encoded(after)

    def around(self, page: Page) -> Asset:
        meta, place = page.meta, quote(page.address)
        values = {_TITLE: meta["title"], _ABOUT: meta["description"]}
        pieces = self._pieces.copy()
        pieces[1::2] = [_encoded(str(values.get(name.decode(), place))) for name in pieces[1::2]]
        content = b"".join([*pieces, _encoded(page.html), self._after])
        return Asset(f"{page.address}index.html", content)


def _encoded(html: str) -> bytes:
    return html.encode(errors="xmlcharrefreplace")


def run_mkdocs(
    config: MkDocsConfig,
    own_files: Files,
    pages: Iterable[Page | PlannedPage],
    paths: Iterable[str],
) -> tuple[dict[str, Frame], dict[str, Asset]]:
    """Each page's frame by its address, and MkDocs' own files by their paths.

    `paths` are those of our other files, to which the archive's pages may link.
    """
    in_nav, preview_url = str(config.nav), ArchivePlugin.preview_url(config)
    blanks = {page.address: _blank(page, in_nav) for page in pages}
    config.plugins = PluginCollection()
    config.plugins["hgd"] = _Framing(own_files, blanks, paths)
    with TemporaryDirectory(prefix="hgd-theme-") as config.site_dir:
        build(config, serve_url=preview_url)
        made = {asset.path: asset for asset in files_in(Path(config.site_dir))}
    frames = {
        address: Frame(address, made.pop(f"{address}index.html").content.decode())
        for address in {blank.address for blank in blanks.values()}
    }
    return {address: frames[blank.address] for address, blank in blanks.items()}, made


def files_in(folder: Path) -> Iterator[Asset]:
    for path in folder.rglob("*"):
        if path.is_file():
            yield Asset(path.relative_to(folder).as_posix(), path.read_bytes())


def _blank(page: Page | PlannedPage, in_nav: str) -> Page:
    """A tab has a frame of its own. Others share one if their relative links are the same."""
    if f"{page.address}index.md" in in_nav or not page.address:
        return Page(page.address, page.title, page.description, _HTML)
    top, *rest = page.address.split("/")[:-1]
    address = f"{top}/" + f"{_PLACE}/" * len(rest) if rest else f"{_PLACE}/"
    return Page(address, _TITLE, _ABOUT if page.description else "", _HTML)


class _Framing(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, own_files: Files, blanks: Mapping[str, Page], paths: Iterable[str]) -> None:
        self._own_files, self._blanks = own_files, blanks
        self._paths = {*paths, *(f"{address}index.md" for address in blanks)}

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        env.bytecode_cache = CompiledTemplates()
        return env

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        drop_unused(files)
        for file in files.documentation_pages():
            if not self._own_files.get_file_from_path(file.src_uri):
                files.remove(file)  # it clashed with one of ours
        self._own = files.documentation_pages()
        for blank in {blank.address: blank for blank in self._blanks.values()}.values():
            add_page(blank, "main.html", files, config)
        return _FilesWithOthers(files, self._paths, config)

    def on_page_content(self, html: str, /, *, page: Any, **_: Any) -> str:
        return html if page.file in self._own else _HTML

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> TemplateContext:
        if template_name == "sitemap.xml" and config.site_url:
            urls, today = (config.site_url + quote(each) for each in self._blanks), get_build_date()
            listed: list[Any] = [
                SimpleNamespace(page=SimpleNamespace(canonical_url=url, update_date=today))
                for url in urls
            ]
            context["pages"] = [*self._own, *listed]
        return context


class _FilesWithOthers(Files):
    """Lets links lead to files that MkDocs is not to build."""

    def __init__(self, files: Files, others: set[str], config: MkDocsConfig) -> None:
        super().__init__(files)
        self._others, self._config = others, config

    def get_file_from_path(self, path: str) -> File | None:
        file = super().get_file_from_path(path)
        if file or path not in self._others:
            return file
        return File.generated(self._config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
