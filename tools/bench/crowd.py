"""A real `hgd party` on loopback, and a crowd of phones to use it."""

import io
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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
            join, wall, organiser = (process.stdout.readline().split()[1] for _ in range(3))
            yield RunningParty(process, join, wall, organiser)
        finally:
            process.kill()


class Phone:
    def __init__(self, address: str, name: str) -> None:
        self._address = address
        self._browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        form = self._browser.open(address).read().decode()
        self._csrf = re.findall(r'name="csrf" value="(.+?)"', form)[0]
        self.send("join", name=name, zone="UTC", sure="yes")

    def log(self, game: str, **fields: str) -> float:
        return self.send("entries", mode="play", game=game, nonce=game, **fields)

    def share(self, game_id: str, rules: str, photo: bytes | None = None, **fields: str) -> float:
        files = {"photos": FileStorage(io.BytesIO(photo), "photo-1.jpg")} if photo else {}
        return self.send(
            "write", id=game_id, title=f"Game {game_id}", rules=rules, **fields, **files
        )

    def look(self, path: str = "") -> float:
        """Load a page, and return the seconds that it took."""
        began = time.perf_counter()
        self._browser.open(self._address + path, timeout=120).read()
        return time.perf_counter() - began

    def send(self, path: str, **fields: str | FileStorage) -> float:
        """Send a form, and return the seconds until it was acknowledged."""
        boundary, body = encode_multipart(fields | {"csrf": self._csrf})
        headers = {
            "Accept": "application/json",
            "Content-Type": f"multipart/form-data; boundary={boundary}",
        }
        began = time.perf_counter()
        json.load(self._browser.open(Request(self._address + path, body, headers), timeout=120))[
            "go"
        ]
        return time.perf_counter() - began
