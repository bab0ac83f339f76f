"""The MkDocs plugin: it checks the archive, and hands the generator's pages to MkDocs."""

import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure import pages
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.utils.meta import get_data
from mkdocs.utils.templates import TemplateContext

from hgd.archive.checks import check
from hgd.archive.contact import checked_contact
from hgd.archive.findings import errors_in
from hgd.archive.loading import load
from hgd.repository import github_of
from hgd.site.generator import THEME, generate
from hgd.site.offline import write_worker
from hgd.site.output import Page, Settings
from hgd.site.search.documents import searched_page
from hgd.site.tabs import add_write_tab
from hgd_schemas.errors import BadInput
from hgd_schemas.text import counted, printable

log = get_plugin_logger("hgd")


class _Contact(config_options.BaseConfigOption[str]):
    def run_validation(self, value: object) -> str:
        try:
            return checked_contact(str(value)) if value else ""
        except BadInput as problem:
            raise ValidationError(str(problem)) from None


class ArchiveConfig(Config):  # type: ignore[no-untyped-call]
    """What may stand under `hgd:` in mkdocs.yml."""

    contact = config_options.Optional(_Contact())


class ArchivePlugin(BasePlugin[ArchiveConfig]):  # type: ignore[no-untyped-call]
    _is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        # After the archive's own overrides, if it has any, and before Material's templates.
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        # An earlier release's mkdocs.yml asks for Material's search, and has no tab for writing.
        if search := config.plugins.get("material/search"):
            search.config["enabled"] = False
        add_write_tab(config.nav)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties the site's folder, so a failure leaves that as it was."""
        archive = load(root_of(config))
        errors = errors_in(check(archive))
        config.extra["problems"] = [printable(str(error)) for error in errors]
        for problem in config.extra["problems"]:
            log.error(problem)
        if errors and not self._is_serving:
            raise PluginError(f"{counted(len(errors), 'error')}. The site was left as it was.")
        # Failing would hang the preview, so it goes on without those records, and says so.
        self._archive = archive.without({error.file for error in errors})

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for made in generate(self._archive, settings_of(config), own_pages(files)):
            if files.get_file_from_path(made.path):
                if isinstance(made, Page):
                    raise PluginError(f"{made.path} is generated. Rename yours in content/pages.")
                continue  # the archive's own logo or stylesheet wins
            content = "" if isinstance(made, Page) else made.content
            file = File.generated(
                config, made.path, content=content, inclusion=InclusionLevel.NOT_IN_NAV
            )
            if isinstance(made, Page):
                _ReadyPage(made, file, config)
            files.append(file)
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

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_worker(Path(config.site_dir), is_preview=self._is_serving)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any
    ) -> LiveReloadServer:
        server.watch(str(root_of(config) / "content"))
        return server


def root_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent


def settings_of(config: MkDocsConfig) -> Settings:
    github = github_of(root_of(config), config.repo_url)
    plugin = config.plugins.get("hgd")
    contact = plugin.config.contact if isinstance(plugin, ArchivePlugin) else None
    about, url = config.site_description or "", config.site_url or ""
    return Settings(config.site_name, about, url, github, contact or "")


def own_pages(files: Files) -> dict[str, str]:
    """What the search index is told of the archive's own pages, such as About."""
    found = {}
    for file in files.documentation_pages():
        text, meta = get_data(file.content_string)
        if meta.get("search") != {"exclude": True}:
            found[file.url] = searched_page(text, str(meta.get("title") or file.name)).search_html
    return found


class _ReadyPage(pages.Page):
    """A page that is HTML already. Python-Markdown would mangle contributors' text."""

    template = "unlisted.html"

    def __init__(self, page: Page, file: File, config: MkDocsConfig) -> None:
        super().__init__(None, file, config)
        self.made = page

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown, self.meta = "", self.made.meta | {"template": self.template}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""  # until it is written: other plugins need not go through it
