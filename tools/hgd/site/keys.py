"""Keys: short texts that change whenever something that a file is made from changes."""

import hashlib
from dataclasses import is_dataclass
from datetime import date
from fractions import Fraction
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

_LIBRARIES = (
    "icalendar",
    "jinja2",
    "linkify-it-py",
    "markdown-it-py",
    "mdit-py-plugins",
    "pagefind_bin",
    "pillow",
    "pydantic",
)
_PLAIN, _SEQUENCES = (str, int, float, date), (list, tuple)
_SOURCES = (".py", ".html", ".xml", ".toml")


def key_of(*parts: str) -> str:
    return digest_of("\0".join(parts).encode(errors="surrogatepass"))[:32]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@cache
def code_key() -> str:
    """Changes with our code, our templates, and the libraries that shape the site."""
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for package in ("hgd", "hgd_schemas", "hgd_tracker"):
        for path in sorted(Path(import_module(package).__path__[0]).rglob("*.*")):
            if path.suffix in _SOURCES:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:24]


def spelled_out(value: object) -> str:
    """All of a value as text. It refuses any kind of which that text might leave something out."""
    if value is None or isinstance(value, _PLAIN):
        return repr(value)
    if isinstance(value, _SEQUENCES):
        return f"[{','.join(map(spelled_out, value))}]"
    if isinstance(key := getattr(value, "key", None), str):
        return key
    if isinstance(value, Fraction | BaseModel):
        return repr(value)
    if isinstance(value, dict):
        return f"{{{','.join([f'{name!r}:{spelled_out(each)}' for name, each in value.items()])}}}"
    if is_dataclass(value):
        return spelled_out(vars(value))
    raise TypeError(f"A planned page cannot be given a {type(value).__name__}.")
