"""What an archive's mkdocs.yml says about the club."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]
from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped, unused-ignore]

from hgd.files import read_text
from hgd.repository import GitHub, github_of
from hgd_schemas.errors import BadInput

SETTINGS_FILE = "mkdocs.yml"
USUAL_NAME = "Hourly Game Day"


@dataclass(frozen=True)
class Settings:
    name: str
    description: str
    url: str  # ends with a slash; empty if the site's address is not known
    github: GitHub | None
    contact: str = ""  # an email address or a web address, for hand-ins and takedowns


@dataclass(frozen=True)
class Folders:
    site: Path
    pages: Path
    watched: list[Path]  # what else a preview follows


class _Loader(yaml.SafeLoader):  # type: ignore[misc, unused-ignore]
    """As MkDocs' own, but a tag that names Python code is passed over, and not run."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_constructor(None, lambda *_: None)


def read_settings(root: Path, file: str = SETTINGS_FILE) -> Settings:
    config = _readable(root / file)
    keys = ("site_name", "site_description", "site_url", "repo_url")
    name, about, url, repository = (str(config.get(key) or "") for key in keys)
    return Settings(
        name or USUAL_NAME,
        about,
        url and f"{url.rstrip('/')}/",
        github_of(root, repository),
        _contact(config.get("plugins")),
    )


def folders_of(root: Path) -> Folders:
    config = _readable(root / SETTINGS_FILE)
    theme, watch = config.get("theme"), config.get("watch")
    others = [theme.get("custom_dir")] if isinstance(theme, dict) else []
    others += watch if isinstance(watch, list) else []
    return Folders(
        site=root / str(config.get("site_dir") or "site"),
        pages=root / str(config.get("docs_dir") or "docs"),
        watched=[root / str(each) for each in others if each],
    )


def with_name(text: str, name: str) -> str:
    """The file's text with another `site_name`, and all else as it was typed."""
    others = re.sub(r"(?m)^(---\n|site_name:.*\n?([ \t]+\S.*\n?)*)", "", text)
    return f"site_name: {json.dumps(name, ensure_ascii=False)}\n{others}"


def _readable(path: Path) -> dict[str, Any]:
    """A file that cannot be read says nothing. It is for a build to tell what is wrong with it."""
    try:
        return _config(path)
    except (OSError, BadInput, ValueError, RecursionError, yaml.YAMLError):
        return {}


def _config(path: Path) -> dict[str, Any]:
    config = yaml.load(read_text(path), _Loader)
    if not isinstance(config, dict):
        return {}
    parent = config.get("INHERIT")
    return _config(path.parent / str(parent)) | config if parent else config


def _contact(plugins: object) -> str:
    """MkDocs takes its plugins as a list or as a mapping."""
    for plugin in plugins if isinstance(plugins, list) else [plugins]:
        if isinstance(plugin, dict) and isinstance(ours := plugin.get("hgd"), dict):
            return str(ours.get("contact") or "").strip().removeprefix("mailto:")
    return ""
