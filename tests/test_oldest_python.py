"""Debian 12 has Python 3.11.2, which is older than the one that most of us test with."""

import re
import tomllib
from importlib.metadata import distributions

from packaging.specifiers import SpecifierSet

from support import REPOSITORY

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))
OLDEST = PROJECT["project"]["requires-python"].removeprefix(">=")


def test_each_pinned_library_installs_on_it():
    pins = set((REPOSITORY / "constraints.txt").read_text("utf-8").splitlines())
    needs = {
        pin: SpecifierSet(each.metadata.get("Requires-Python", ""))
        for each in distributions()
        if (pin := f"{each.name}=={each.version}") in pins
    }
    assert needs
    assert {pin: str(need) for pin, need in needs.items() if OLDEST not in need} == {}


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, `(?:ab)*+` can keep half of a repeat. `(?>(?:ab)*)` is right in all."""
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    lines = [
        line
        for package in packages
        for kind in ("*.py", "*.toml")
        for path in (REPOSITORY / package).rglob(kind)
        for line in path.read_text("utf-8").splitlines()
    ]
    assert lines
    assert [line for line in lines if re.search(r"(?<![\\(])\)([*+?]|\{[\d,]+\})\+", line)] == []
