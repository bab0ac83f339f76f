"""Hugo's settings, as a production build puts them together."""

import re
from pathlib import Path

from hgd.importers.sites.pages import CannotTell
from hgd.importers.sites.settings import (
    FORMATS,
    Settings,
    first_file,
    is_on,
    merged,
    read_settings,
    string,
    strings,
    table,
)

ENVIRONMENT = "production"

_CONFIGS = [f"{name}{ending}" for name in ("hugo", "config") for ending in FORMATS]
_HUGO_KEY = re.compile(rb"(?i)\b(?:baseurl|contentdir|languagecode|mounts)\W*[=:\]]")
_HIDING_KEYS = ("cascade", "frontmatter", "languages", "module", "outputs")


def is_hugo(folder: Path) -> bool:
    if (folder / "config/_default").is_dir():
        return True
    if not (file := first_file(folder, _CONFIGS)):
        return False
    # Many programs have a `config.toml`.
    has_content = (folder / "content").is_dir()
    return file.stem == "hugo" or has_content or bool(_HUGO_KEY.search(file.read_bytes()))


def site_settings(root: Path) -> Settings:
    main = first_file(root, _CONFIGS)
    layers = [read_settings(main)] if main else []
    for environment in ("_default", ENVIRONMENT):
        files = sorted((root / "config" / environment).rglob("*"))
        layers += [_placed(file) for file in files if file.suffix in FORMATS]
    settings = merged(*layers)
    for part in (settings, *(table(settings.get(key)) for key in _HIDING_KEYS)):
        if part.get("_merge", "none") != "none":
            raise CannotTell("`_merge` lets a theme's settings hide pages")
    if settings.get("rendersegments"):
        raise CannotTell("`renderSegments` builds only part of the site")
    return settings


def default_language(settings: Settings) -> str:
    return string(settings.get("defaultcontentlanguage")).lower() or "en"


def languages(settings: Settings) -> dict[str, Settings]:
    """The whole of the settings, as each language sees them."""
    stated = table(settings.get("languages")) or {default_language(settings): {}}
    return {code: merged(settings, table(own)) for code, own in stated.items() if code != "_merge"}


def is_disabled(language: str, settings: Settings) -> bool:
    disabled = " ".join(strings(settings.get("disablelanguages"))).lower().split()
    return language in disabled or is_on(settings.get("disabled"))


def _placed(file: Path) -> Settings:
    """`params.fr.toml` holds what `hugo.toml` would have under `languages.fr.params`."""
    key, _, language = file.stem.lower().partition(".")
    values = read_settings(file)
    if key not in ("hugo", "config") and list(values) != [key]:
        values = {key: values}
    return {"languages": {language: values}} if language else values
