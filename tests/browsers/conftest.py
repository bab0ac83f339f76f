import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import ExifTags, Image

from browsers.drivers import firefox, webkit
from browsers.phone import KEEP_ERRORS, Phone
from hgd.site.build.building import build_site
from support import add_samples, empty_archive


class Host(ThreadingHTTPServer):
    """To a browser, a new port is a new site, for which it has stored nothing."""

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=site.parent))
        self.address = f"http://127.0.0.1:{self.server_port}/{site.name}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def phone(browser, tmp_path):
    """Script errors fail the test. Its last screen is left in the test's temporary folder."""
    yield Phone(browser)
    (tmp_path / "screen.png").write_bytes(browser.screenshot())
    assert browser.run("return sessionStorage.error") is None


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsers")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(folder / "cache"))
        site = build_site(add_samples(empty_archive(folder / "archive")), folder / "public/club")
    for page in site.rglob("*.html"):
        head = f"<head><script>{KEEP_ERRORS}</script>".encode()
        page.write_bytes(page.read_bytes().replace(b"<head>", head, 1))
    return site


@pytest.fixture
def new_host(site):
    hosts = []

    def start():
        hosts.append(Host(site))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def home(new_host):
    return new_host().address


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    """As a phone saves it when held upright: on its side, with a note to turn it."""
    file, exif = tmp_path_factory.mktemp("camera") / "IMG_1.JPG", Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Secret Camera"
    picture = Image.new("RGB", (2400, 1800), "blue")
    picture.paste("red", (0, 0, 1200, 1800))
    picture.save(file, "jpeg", exif=exif)
    return file
