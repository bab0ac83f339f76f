"""A real `hgd party` on loopback, and a crowd of phones to use it."""

import io
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from bench.measuring import HGD


@dataclass(frozen=True)
class RunningParty:
    process: subprocess.Popen[str]
    join: str
    wall: str
    organiser: str


@contextmanager
def running_party(*options: str) -> Iterator[RunningParty]:
    command = [*HGD, "party", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            lines: Iterator[str] = process.stdout
            if "--url" in options:
                file = Path(next(lines).removeprefix("The links are in ").strip())
                lines = iter(file.read_text().splitlines())
            join, wall, organiser = (next(lines).split()[1] for _ in range(3))
            yield RunningParty(process, join, wall, organiser)
        finally:
            process.kill()


class Phone:
    def __init__(
        self, address: str, name: str | None, calling_from: str = "127.0.0.1", zone: str = "UTC"
    ) -> None:
        """With a name, it joins. `calling_from` is what a proxy would say of it."""
        self.address, self.cookies = address, CookieJar()
        self._browser = build_opener(HTTPCookieProcessor(self.cookies), ProxyHandler({}))
        self.headers = {"X-Forwarded-For": calling_from}
        self._browser.addheaders = [*self.headers.items()]
        form = self.read("join")
        self._csrf = re.findall(r'name="csrf" value="(.+?)"', form)[0]
        if name:
            self.send("join", name=name, zone=zone, sure="yes")

    def log(self, game: str, **fields: str) -> float:
        return self.send("entries", mode="play", game=game, nonce=game, **fields)

    def share(self, game_id: str, rules: str, photo: bytes | None = None, **fields: str) -> float:
        files = {"photos": FileStorage(io.BytesIO(photo), "photo-1.jpg")} if photo else {}
        return self.send(
            "write", id=game_id, title=f"Game {game_id}", rules=rules, **fields, **files
        )

    def publish(self) -> None:
        plan = re.findall(r'name="plan" value="(.+?)"', self.read("organiser/publish"))[0]
        self.send("organiser/publish", plan=plan)

    def look(self, path: str = "") -> float:
        """Load a page, and return the seconds that it took."""
        began = time.perf_counter()
        self.read(path)
        return time.perf_counter() - began

    def read(self, path: str) -> str:
        return str(self._browser.open(urljoin(self.address, path), timeout=120).read().decode())

    def send(self, path: str, **fields: str | FileStorage) -> float:
        """Send a form, and return the seconds until it was acknowledged."""
        boundary, body = encode_multipart(fields | {"csrf": self._csrf})
        headers = {
            "Accept": "application/json",
            "Content-Type": f"multipart/form-data; boundary={boundary}",
        }
        began = time.perf_counter()
        self._browser.open(Request(self.address + path, body, headers), timeout=120).read()
        return time.perf_counter() - began


class OpenPage:
    """A page that keeps itself fresh as scripts/live.js does."""

    def __init__(self, phone: Phone, path: str) -> None:
        found = re.findall(
            r'data-live="(.+?)" data-on="(.*?)" data-stamp="(.+?)"', phone.read(path)
        )
        found = [part for part in found if "/companions" not in part[0]]  # which is folded away
        self._addresses = [unescape(address) for address, _, _ in found]
        self._stamps = [stamp for _, _, stamp in found]
        party = urlsplit(phone.address)
        self._pulse, self._topics = f"{party.path}pulse", [on for _, on, _ in found]
        self._server = HTTPConnection(party.netloc)
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in phone.cookies)
        self._headers = phone.headers | {"Cookie": cookies}
        self.seen: dict[str, float] = {}  # when each game called new… was first there

    def refresh(self, waits: dict[str, list[float]]) -> None:
        query = {"on": self._topics, "at": self._addresses, "seen": self._stamps}
        pulse = json.loads(self._fetch(f"{self._pulse}?{urlencode(query, doseq=True)}", waits))
        stamps = pulse["stamps"]
        parts = zip(self._addresses, self._stamps, stamps, strict=True)
        for address in dict.fromkeys(address for address, old, new in parts if old != new):
            html = pulse["ready"][address] or self._fetch(address, waits)
            for game in re.findall(r"Game (new\d+)", html):
                self.seen.setdefault(game, time.perf_counter())
        self._stamps = stamps

    def _fetch(self, address: str, waits: dict[str, list[float]]) -> str:
        began = time.perf_counter()
        self._server.request("GET", address, headers=self._headers)
        text = (reply := self._server.getresponse()).read().decode()
        assert reply.status == 200, text
        waits[f"Refreshing: {urlsplit(address).path.split('/')[2]}"].append(
            time.perf_counter() - began
        )
        return text
