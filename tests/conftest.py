import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from hgd.cli import hgd as hgd_command
from hgd.engines.setups import Setup, engine_named
from support import add_samples, empty_archive, program

pytest_plugins = ["built_site"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "browser"} & set(item.fixturenames):
            item.add_marker("browser")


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
    folder = empty_archive(tmp_path / "archive")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def samples(root):
    """The same archive, holding the 2012 event and sixteen made-up games."""
    return add_samples(root)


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


@pytest.fixture(scope="session")
def setup_for():
    """An engine's usual setup, with any options changed."""

    def build(name, **options):
        usual = {option.name: option.default for option in engine_named(name).options}
        return Setup(name, None, usual | {key: str(value) for key, value in options.items()})

    return build


@pytest.fixture(scope="session")
def chromium():
    path = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def phone(chromium):
    """Opens a tab on a new phone. Script errors, and requests to other hosts, fail the test."""
    contexts, faults = [], []

    def stay_here(request):
        if not request.url.startswith(
            ("http://127.0.0.1:", "https://127.0.0.1:", "blob:", "data:")
        ):
            faults.append(request.url)

    def open_tab(**options):
        # A service worker would answer in place of `page.route`, and fill its cache on each visit.
        usual = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
        context = chromium.new_context(**usual | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("request", stay_here)
        contexts.append(context)
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def host():
    """Serves a built site under a sub-path, as GitHub Pages does, and gives its address."""
    servers = []

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            pass

    def serve(site):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site.parent))
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/{site.name}/"

    yield serve
    for server in servers:
        server.shutdown()
