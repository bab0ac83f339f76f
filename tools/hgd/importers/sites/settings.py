"""A site's settings files. Keys are in lower case, and every value is text."""

import json
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from hgd.importers.items import without_control_codes
from hgd.importers.sites.files import text_of
from hgd.importers.sites.pages import CannotTell
from hgd_schemas.errors import BadInput

Settings = Mapping[str, Any]

FORMATS = (".toml", ".yaml", ".yml", ".json")


def first_file(folder: Path, names: Iterable[str]) -> Path | None:
    return next((folder / name for name in names if (folder / name).is_file()), None)


def read_settings(file: Path) -> Settings:
    """Unlike a record, a settings file may use all of YAML, with its anchors and merges."""
    yaml = YAML(typ="safe", pure=True)
    yaml.allow_duplicate_keys = True
    parse = {".toml": tomllib.loads, ".json": json.loads}.get(file.suffix, yaml.load)
    try:
        values = _as_text(parse(text_of(file))) or {}
    except (BadInput, ValueError, TypeError, YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        detail = f"see line {mark.line + 1}" if mark else str(error).rstrip(".")
        raise CannotTell(f"{file.name} cannot be read ({detail})") from None
    if isinstance(values, list) and file.stem == "cascade":
        return {"cascade": values}
    if not isinstance(values, dict):
        raise CannotTell(f"{file.name} does not hold settings")
    return values


def merged(*layers: Settings) -> Settings:
    """Later layers win. Tables are merged, and lists are replaced."""
    result: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            are_tables = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged(result[key], value) if are_tables else value
    return result


def table(value: Any) -> Settings:
    return value if isinstance(value, dict) else {}


def tables(value: Any) -> list[Settings]:
    return [each for each in _listed(value) if isinstance(each, dict)]


def strings(value: Any) -> list[str]:
    return [each for each in _listed(value) if isinstance(each, str) and each]


def string(value: Any) -> str:
    return value if isinstance(value, str) else ""


def is_on(value: Any) -> bool:
    return string(value).lower() in ("true", "yes", "on", "1")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key).lower(): _as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return "" if value is None else without_control_codes(str(value))
