"""The site as a Markdown tree with its own mkdocs.yml, which builds without our plugin."""

import json
import shutil
from collections.abc import Iterable
from io import StringIO
from pathlib import Path

from hgd.archive.settings import SETTINGS_FILE
from hgd.files import read_text, write_whole
from hgd.site import THEME
from hgd.site.output import Asset, Page
from hgd.site.tabs import upgrade_tabs
from hgd_schemas.errors import BadInput
from hgd_schemas.yaml_text import editor

_MARKER = ".made-by-hgd"


def is_tree(folder: Path) -> bool:
    return (folder / _MARKER).exists()


def write_tree(root: Path, folder: Path, made: Iterable[Page | Asset]) -> None:
    config = editor().load(read_text(root / SETTINGS_FILE))  # which keeps its comments and tags
    if "INHERIT" in config:
        raise BadInput(f"A Markdown tree needs every setting in {SETTINGS_FILE}, with no INHERIT.")
    write_whole(folder / _MARKER, "`hgd build --markdown` replaces docs/ and overrides/ here.\n")
    for name in ("docs", "overrides"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for each in made:
        content = _markdown(each) if isinstance(each, Page) else each.content
        write_whole(folder / "docs" / each.path, content)
    shutil.copytree(root / config["docs_dir"], folder / "docs", dirs_exist_ok=True)
    shutil.copytree(THEME, folder / "overrides", ignore=shutil.ignore_patterns("unlisted.html"))
    if own_overrides := config["theme"].get("custom_dir"):
        shutil.copytree(root / own_overrides, folder / "overrides", dirs_exist_ok=True)
    config["docs_dir"], config["theme"]["custom_dir"] = "docs", "overrides"
    config["plugins"] = [each for each in config["plugins"] if not _is_left_out(each)]
    upgrade_tabs(config.get("nav"))
    config["not_in_nav"] = "*"
    editor().dump(config, text := StringIO())
    write_whole(folder / SETTINGS_FILE, text.getvalue())


def _is_left_out(plugin: object) -> bool:
    name = next(iter(plugin)) if isinstance(plugin, dict) else plugin
    return name in ("hgd", "search")


def _markdown(page: Page) -> str:
    # JSON reads the same in every version of YAML, and Python-Markdown leaves a one-line
    # <div> alone. Newlines and tabs become entities, which <pre> still shows as they were.
    meta = "".join(f"{k}: {json.dumps(v, ensure_ascii=False)}\n" for k, v in page.meta.items())
    html = page.html.replace("\n", "&#10;").replace("\t", "&#9;")
    return f"---\n{meta}---\n\n<div>{html}</div>\n"
