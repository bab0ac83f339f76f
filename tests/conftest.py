import json
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings

from hgd.cli import hgd as hgd_command
from support import REPOSITORY

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_machine(tmp_path, monkeypatch):
    """No test sees the developer's hours, cache, zone or archive."""
    for name in ("HGD_ARCHIVE", "HGD_REPO_URL", "HGD_SITE_URL", "VISUAL", "EDITOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HGD_DB", str(tmp_path / "hours.db"))
    monkeypatch.setenv("HGD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HGD_TZ", "UTC")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root(tmp_path, monkeypatch):
    """An archive with no records, which is also the current folder."""
    folder = tmp_path / "archive"
    (folder / "content/games").mkdir(parents=True)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def founding(root):
    """The same archive, holding the 2012 event and the sixteen founding games."""
    shutil.copytree(REPOSITORY / "content", root / "content", dirs_exist_ok=True)
    return root


@pytest.fixture
def hgd():
    """Run the command, and check its exit code. `hgd.json(…)` adds --json and parses the reply."""

    def run(*args, code=0, typed=None):
        arguments = [str(arg) for arg in args]
        result = CliRunner().invoke(hgd_command, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    run.json = lambda *args: json.loads(run(*args, "--json").stdout)
    return run


@pytest.fixture
def terminal(monkeypatch):
    """Commands believe that someone is at the keyboard, and read `typed` as their answers."""
    monkeypatch.setattr("hgd.cli.terminal.is_interactive", lambda: True)
