"""The plugin's slow way, in which MkDocs is handed every page."""

from dataclasses import replace
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from hgd.app.offline.stock import write_worker
from hgd.archive.settings import read_settings
from hgd.site.build.checking import Checks, with_notice
from hgd.site.build.running import Notes
from hgd.site.generator import generate
from hgd.site.output import Asset, Page


class WholeSite:
    def __init__(self, config: MkDocsConfig, is_preview: bool) -> None:
        path = Path(config.config_file_path).resolve()
        self.root, self.checks = path.parent, Checks(is_preview)
        self._archive = self.checks.sound_archive(self.root)
        self._settings = read_settings(self.root, path.name)
        if not is_preview:  # whose posters and calendar files must still lead to the real site
            self._settings = replace(self._settings, url=config.site_url or "")

    def parts(self, notes: Notes) -> list[Page | Asset]:
        made = generate(self._archive, self._settings, notes.own_pages)
        return list(self.checks.without_clashes(made, notes.own_files))

    def with_problems(self, html: str) -> str:
        return with_notice(html, self.checks.problems) if self.checks.problems else html

    def finish(self, config: MkDocsConfig) -> None:
        write_worker(Path(config.site_dir), is_preview=self.checks.is_preview)
