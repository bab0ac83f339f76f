"""The public interface is what its page says, and costs nothing until it is used."""

import doctest
import re
import subprocess
import sys
from importlib import import_module

import pytest

from support import REPOSITORY

PAGE = (REPOSITORY / "docs/library.md").read_text("utf-8")


@pytest.mark.parametrize("package", ["hgd", "hgd_tracker", "hgd_schemas"])
def test_each_public_name_is_listed_and_described(package):
    module, row = import_module(package), re.search(rf"(?m)^\| `{package}` (.*)", PAGE)[1]
    assert sorted(re.findall(r"\w+", row)) == sorted(module.__all__)
    docs = {name: getattr(module, name).__doc__ or f"{name}(" for name in module.__all__}
    # A dataclass with no docstring is given its signature as one.
    assert [name for name, doc in docs.items() if doc.startswith(f"{name}(")] == []


def test_the_examples_run(samples):
    examples = doctest.DocTestParser().get_doctest(
        PAGE.replace("```", "\n"), {}, "library", None, 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


def test_importing_the_packages_imports_no_library():
    script = "import sys, hgd, hgd_tracker, hgd_schemas; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"pydantic", "mkdocs", "sqlite_utils", "flask"}.isdisjoint(loaded)
