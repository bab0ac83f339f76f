import shutil

import pytest

from hgd.site.build.building import build_site
from hgd.starter import start_archive
from support import add_event, add_game
from visiting import DAY, set_clock

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async (given) => { window.shared = given };"""


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    root = tmp_path_factory.mktemp("app") / "archive"
    start_archive(root, "Tea Club", "https://github.com/club/tools", "games@club.example")
    add_event(root, "may", DAY, "theme: Kitchens\nscoring: {base: 3}")
    add_game(root, "suwena", title="Suwena", designers="[Cy]")
    add_game(root, "rummy", title="Picket Rummy", designers="[Cy]")
    add_game(root, "pot", title="The Teapot Game", designers="[Zoë]", event="may")
    return root


@pytest.fixture(scope="session")
def home(club, host):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(club.parent / "cache"))
        patch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
        patch.setenv("HGD_SITE_URL", "https://club.example/archive/")
        return host(build_site(club, club.parent / "public/archive"))


@pytest.fixture
def own_club(club, tmp_path, monkeypatch):
    """A copy to change, which is also the current folder."""
    monkeypatch.chdir(root := shutil.copytree(club, tmp_path / "club"))
    return root


@pytest.fixture
def visit(phone, home):
    """Opens a page on a new phone, or `beside` another tab, at 09:40 on the event's day."""

    def open_page(address, script="", beside=None, **options):
        if beside:
            page = beside.context.new_page()
        else:
            page = phone(timezone_id="Europe/Helsinki", **options)
            set_clock(page, "09:40")
            page.context.add_init_script(SHARE_SHEET + script)
        page.goto(address if "://" in address else home + address)
        return page

    return open_page
