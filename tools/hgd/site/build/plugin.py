"""The MkDocs plugin. It adds every page, or for `hgd build` only the blanks that become frames."""

import logging
import os
import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from jinja2.exceptions import TemplateNotFound, TemplateSyntaxError
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure import pages
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.utils.templates import TemplateContext

from hgd.archive.contact import checked_contact
from hgd.archive.settings import SETTINGS_FILE
from hgd.site import THEME
from hgd.site.build.files import TrustingFiles, add_parts, drop_unused, may_be_ours, notes_on
from hgd.site.build.frames import IN_SITEMAP, blanks
from hgd.site.build.running import NOTES_FILE, PREVIEW_URL
from hgd.site.compiled import CompiledTemplates
from hgd.site.output import Page
from hgd.site.tabs import tabs_in, upgrade_tabs
from hgd_schemas.errors import BadInput

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from hgd.site.build.whole import WholeSite

log = get_plugin_logger("hgd")


class ArchiveConfig(Config):  # type: ignore[no-untyped-call]
    """What may stand under `hgd:` in mkdocs.yml."""

    contact = config_options.Optional(config_options.Type(str))


class ArchivePlugin(BasePlugin[ArchiveConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._notes_file, self._preview_url = os.getenv(NOTES_FILE), os.getenv(PREVIEW_URL)
        self._is_mkdocs_serve = False
        self._whole: WholeSite | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_mkdocs_serve = command == "serve"
        if self._notes_file:
            logging.disable(logging.INFO)  # MkDocs' news would be of a scratch folder
            Path(self._notes_file).touch()  # by which even a failed run shows that we were in it

    def on_config(self, config: MkDocsConfig) -> None:
        if self.config.contact:
            with _refusing(f"The contact in {SETTINGS_FILE}: "):
                checked_contact(self.config.contact)
        # hgd gives the settings on standard input, and a hook may still look for their file.
        config.config_file_path = config.config_file_path or str(Path(SETTINGS_FILE).resolve())
        config.site_url = self._preview_url or config.site_url
        # An earlier release's mkdocs.yml asks for Material's search, and has no tab for writing.
        if search := config.plugins.get("material/search"):
            search.config["enabled"] = False
        upgrade_tabs(config.nav)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties the site's folder, so a failure leaves that as it was."""
        if not (self._notes_file and _can_share_frames(config)):
            from hgd.site.build.whole import WholeSite  # which takes longer than the blanks do

            with _refusing():
                self._whole = WholeSite(config, self._is_mkdocs_serve or bool(self._preview_url))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        drop_unused(files)
        for file in files:
            if self._preview_url and file.inclusion is InclusionLevel.DRAFT:
                file.inclusion = InclusionLevel.NOT_IN_NAV
        with _refusing():
            self._notes = notes_on(files)
            parts = self._whole.parts(self._notes) if self._whole else self._blanks(files, config)
        add_parts(parts, files, config)
        self._ours = {part.path: part for part in parts if isinstance(part, Page)}
        if not self._whole:
            return TrustingFiles(files, self._notes.links, config)
        self._notes.problems = self._whole.checks.problems
        for problem in self._notes.problems if self._is_mkdocs_serve else ():
            log.error(problem)
        return files

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self._listed = {page.file.src_uri for page in nav.pages}

    @event_priority(100)
    def on_page_markdown(self, _: str, /, *, page: pages.Page, files: Files, **__: Any) -> None:
        if (path := page.file.src_uri) in self._ours:
            template = "main.html" if path in self._listed else "unlisted.html"
            page.meta = self._ours[path].meta | {"template": template}
        elif isinstance(files, TrustingFiles):
            files.linker = path

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, **_: Any) -> None:
        made: dict[tuple[str, str, bool], str] = {}

        def once(block: str, page: pages.Page, render: Callable[[], str]) -> str:
            key = block, posixpath.dirname(page.url.rstrip("/")), not page.url
            if key not in made:
                made[key] = render()
            return made[key]

        env.globals["once"] = once
        # After the archive's own overrides, if it has any, and before Material's templates.
        first = FileSystemLoader([*filter(None, [config.theme.custom_dir]), THEME])
        env.loader = ChoiceLoader([first, *filter(None, [env.loader])])
        if not self._whole:
            env.bytecode_cache = CompiledTemplates("theme")

    def on_page_context(self, context: TemplateContext, /, *, page: pages.Page, **_: Any) -> None:
        if ours := self._ours.get(page.file.src_uri):
            page.content = ours.html  # only now, so that other plugins leave the text alone

    def on_template_context(self, context: TemplateContext, /, **_: Any) -> None:
        left_out = {f"{address}index.md" for address in self._notes.frames if address != IN_SITEMAP}
        context["pages"] = [file for file in context["pages"] if file.src_uri not in left_out]

    def on_post_page(self, output: str, /, **_: Any) -> str:
        """Failing would hang `mkdocs serve`, so it shows the problems. `hgd serve` adds its own."""
        if self._whole and self._is_mkdocs_serve:
            return self._whole.with_problems(output)
        return output

    def on_post_template(self, output: str, /, **_: Any) -> str:
        """A broken game's own tab gets the 404 page, which `mkdocs serve` never reloads."""
        noticed = self.on_post_page(output)
        again = '<meta http-equiv="refresh" content="2"></head>'
        return output if noticed == output else noticed.replace("</head>", again, 1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._whole:
            self._whole.finish(config)
        if self._notes_file:
            self._notes.write(Path(self._notes_file))

    @event_priority(-100)  # since raising would keep later plugins from tidying up
    def on_build_error(self, *, error: Exception) -> None:
        """MkDocs would answer these slips with a traceback."""
        if isinstance(error, TemplateNotFound):
            raise PluginError(f"The theme has no template called {error.name}.")
        if isinstance(error, TemplateSyntaxError):
            raise PluginError(f"The template {error.name}, line {error.lineno}: {error.message}")

    def on_serve(self, server: "LiveReloadServer", /, **_: Any) -> None:
        if self._whole:
            server.watch(str(self._whole.root / "content"))

    def _blanks(self, files: Files, config: MkDocsConfig) -> list[Page]:
        named = [posixpath.normpath(path) for _, path in tabs_in(config.nav) if may_be_ours(path)]
        indexes = (path for path in named if posixpath.basename(path) == "index.md")
        tabs = [path for path in indexes if not files.get_file_from_path(path)]
        self._notes.links = dict.fromkeys(tabs, SETTINGS_FILE)
        made = blanks([path.removesuffix("index.md") for path in tabs])
        self._notes.frames = [page.address for page in made]
        # For the hints that go with these, MkDocs would look up files that nothing links to.
        for kind in ("absolute_links", "unrecognized_links"):
            if config.validation.links[kind] == logging.INFO:
                config.validation.links[kind] = logging.DEBUG
        return made


def _can_share_frames(config: MkDocsConfig) -> bool:
    """Another plugin, a hook or a template of the archive's may treat each page differently.

    A tab with no title shows its page's, and only MkDocs knows what to make of `validation`.
    """
    return (
        set(config.plugins) <= {"hgd", "material/search"}
        and not (config.theme.custom_dir or config.extra_templates)
        and config.use_directory_urls
        and all(title or not path.endswith("index.md") for title, path in tabs_in(config.nav))
        and config.validation.links.not_found == config.validation.nav.not_found == logging.WARNING
    )


@contextmanager
def _refusing(place: str = "") -> Iterator[None]:
    try:
        yield
    except BadInput as problem:
        raise PluginError(f"{place}{problem}") from None
