"""The MkDocs plugin: it checks the archive, and hands the generator's pages to MkDocs."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar
from urllib.parse import unquote

from jinja2 import Environment, Template
from mkdocs.config import config_options
from mkdocs.config.base import BaseConfigOption, Config, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure import pages
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.utils.meta import get_data
from mkdocs.utils.templates import TemplateContext

from hgd import web
from hgd.app.offline.stock import write_worker
from hgd.archive.checks import errors_of
from hgd.archive.contact import checked_contact
from hgd.archive.contents import Archive
from hgd.archive.loading import load
from hgd.archive.settings import Settings, read_settings
from hgd.site.generator import THEME, generate
from hgd.site.output import Page, Part, PlannedPage
from hgd.site.search.documents import searched_page
from hgd.site.tabs import add_write_tab
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted, printable

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("hgd")

P = TypeVar("P", bound=Part)
_CONTENT = 'id="content">'
_UNBUILT = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


class _Contact(BaseConfigOption[str]):
    def run_validation(self, value: object) -> str:
        try:
            return checked_contact(str(value)) if value else ""
        except BadInput as problem:
            raise ValidationError(str(problem)) from None


class ArchiveConfig(Config):  # type: ignore[no-untyped-call]
    """What may stand under `hgd:` in mkdocs.yml."""

    contact = config_options.Optional(_Contact())


class ArchivePlugin(BasePlugin[ArchiveConfig]):  # type: ignore[no-untyped-call]
    is_preview = False
    shows_problems = True  # `hgd serve` adds them itself, without building every page again

    def __init__(self) -> None:
        self.problems: list[str] = []  # Failing would hang a preview, so it shows these instead.

    @classmethod
    def of(cls, config: MkDocsConfig) -> Self | None:
        plugin = config.plugins.get("hgd")
        return plugin if isinstance(plugin, cls) else None

    @classmethod
    def preview_url(cls, config: MkDocsConfig) -> str | None:
        """With one, MkDocs builds the archive's draft pages too."""
        return config.site_url if (plugin := cls.of(config)) and plugin.is_preview else None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_preview = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        # After the archive's own overrides, if it has any, and before Material's templates.
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        # An earlier release's mkdocs.yml asks for Material's search, and has no tab for writing.
        if search := config.plugins.get("material/search"):
            search.config["enabled"] = False
        add_write_tab(config.nav)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties the site's folder, so a failure leaves that as it was."""
        self._archive = self.checked_archive(config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        drop_unused(files)
        made = generate(self._archive, settings_of(config), own_pages(files))
        for part in self.without_clashes(made, files):
            if isinstance(part, Page):
                add_page(part, "unlisted.html", files, config)
            else:
                files.append(_file(part.path, part.content, config))
        return files

    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        for page in nav.pages:
            if isinstance(page, _ReadyPage):
                page.template = "main.html"
        return nav

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        made: dict[tuple[str, str], str] = {}

        def once(block: str, page: pages.Page, render: Callable[[], str]) -> str:
            key = block, posixpath.dirname(page.url.rstrip("/"))
            if key not in made:
                made[key] = render()
            return made[key]

        env.globals["once"] = once
        return env

    def on_page_context(
        self, context: TemplateContext, /, *, page: pages.Page, **_: Any
    ) -> TemplateContext:
        if isinstance(page, _ReadyPage):
            page.content = page.made.html
        return context

    def on_post_page(self, output: str, /, **_: Any) -> str:
        is_told = self.problems and self.shows_problems
        return with_notice(output, self.problems) if is_told else output

    def on_post_template(self, output: str, /, **_: Any) -> str:
        """A broken game's own tab gets the 404 page, which `mkdocs serve` never reloads."""
        noticed = self.on_post_page(output)
        again = '<meta http-equiv="refresh" content="2"></head>'
        return output if noticed == output else noticed.replace("</head>", again, 1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_worker(Path(config.site_dir), is_preview=self.is_preview)

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> "LiveReloadServer":
        server.watch(str(root_of(config) / "content"))
        return server

    def checked_archive(self, config: MkDocsConfig) -> Archive:
        archive = load(root_of(config))
        errors = errors_of(archive)
        told = set(self.problems) if self.is_preview else set()
        self.problems = [printable(str(error)) for error in errors]
        for problem in (each for each in self.problems if each not in told):
            log.error(problem)
        if errors and not self.is_preview:
            raise PluginError(f"{counted(len(errors), 'error')}. The site was left as it was.")
        return archive.without({error.file for error in errors})

    def without_clashes(self, parts: Iterable[P], files: Files) -> Iterator[P]:
        """The archive's own logo or stylesheet wins. Its own page may not replace ours."""
        taken = {file.dest_uri: file for file in files if file.inclusion not in _UNBUILT}
        for part in parts:
            if not isinstance(part, Page | PlannedPage):
                yield from [part] * (part.path not in taken)
                continue
            if own := taken.get(f"{part.address}index.html"):
                problem = (
                    f"/{part.address} is a generated page. Rename {own.src_uri} in content/pages."
                )
                if not self.is_preview:
                    raise PluginError(problem)
                log.error(problem)
                self.problems.append(problem)
                files.remove(own)
            yield part


def root_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent


def settings_of(config: MkDocsConfig) -> Settings:
    settings = read_settings(root_of(config), Path(config.config_file_path).name)
    # A poster or calendar file from a preview must still lead to the real site.
    is_preview = ArchivePlugin.preview_url(config)
    return settings if is_preview else replace(settings, url=config.site_url or "")


def with_notice(html: str, problems: list[str], version: int | None = None) -> str:
    notice = _notice().render(problems=problems, version=version)
    return html.replace(_CONTENT, _CONTENT + notice, 1)


@cache
def _notice() -> Template:
    return web.configure_jinja(Environment(), "site").get_template("problems.html")


def own_pages(files: Files) -> dict[str, str]:
    """What the search index is told of the archive's own pages, such as About."""
    found = {}
    for file in files.documentation_pages():
        text, meta = get_data(file.content_string)
        if meta.get("search") != {"exclude": True}:
            found[unquote(file.url)] = searched_page(
                text, str(meta.get("title") or file.name)
            ).search_html
    return found


def add_page(page: Page, template: str, files: Files, config: MkDocsConfig) -> None:
    files.append(file := _file(page.path, "", config))
    _ReadyPage(page, template, file, config)


def drop_unused(files: Files) -> None:
    """Material's search is off, so its megabyte of scripts need not be published."""
    for file in list(files):
        if file.src_uri.startswith(("assets/javascripts/lunr/", "assets/javascripts/workers/")):
            files.remove(file)


def _file(path: str, content: str | bytes, config: MkDocsConfig) -> File:
    return File.generated(config, path, content=content, inclusion=InclusionLevel.NOT_IN_NAV)


class _ReadyPage(pages.Page):
    """A page that is HTML already. Python-Markdown would mangle contributors' text."""

    def __init__(self, page: Page, template: str, file: File, config: MkDocsConfig) -> None:
        super().__init__(None, file, config)
        self.made, self.template = page, template

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown, self.meta = "", self.made.meta | {"template": self.template}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""  # until it is written, so that other plugins leave the text alone
