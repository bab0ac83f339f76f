"""Every module, function, class and method of a release still imports, and takes its arguments."""

import inspect
import re
import subprocess
import sys
import warnings
from functools import reduce
from importlib import import_module

import pytest

from support import FIXTURES

# Each module, then its names, indented. `x=` has a default, and `x/` takes no keyword.
LISTED = (FIXTURES / "names-fa5ce62.txt").read_text("utf-8")
RELEASED = {
    module: [line.strip() for line in names]
    for module, *names in map(str.splitlines, re.split(r"\n(?=\S)", LISTED))
}


def calls(listed):
    """The shortest call, the longest by position, and the longest by keyword."""
    before, _, after = listed.partition("*")
    positional, keywords = (re.findall(r"\w+/?=?", part) for part in (before, after))
    required = [name for name in keywords if not name.endswith("=")]
    yield [name for name in positional if not name.endswith("=")], required
    yield positional, keywords
    if "/" not in listed:
        yield [], positional + keywords


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_take_their_old_arguments(module):
    for line in RELEASED[module] or ["__name__"]:
        name, has_arguments, listed = line.partition("(")
        with warnings.catch_warnings(action="error"):
            found = reduce(getattr, name.split("."), import_module(module))
        for positional, keywords in calls(listed) if has_arguments else ():
            named = dict.fromkeys(keyword.rstrip("=") for keyword in keywords)
            inspect.signature(found).bind(*positional, **named)


@pytest.mark.parametrize(
    "line",
    [
        "from hgd_tracker.party.app import create_app",
        "from hgd_tracker import look; look.equip",
        "import hgd.playtest.games.suwena; hgd.playtest.games.suwena.ENGINE",
        "from hgd.playtest.engines import *; setup_of, Setup",
    ],
)
def test_an_old_path_can_be_a_programs_first_import(line):
    done = subprocess.run([sys.executable, "-W", "error", "-c", line], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_old_path_gives_the_same_object_and_nothing_made_up():
    old, new = import_module("hgd.playtest.protocol"), import_module("hgd.engines.protocol")
    assert old.Engine is new.Engine
    assert not hasattr(old, "Engin")
