"""A real `hgd party` on loopback, and a crowd of phones to use it."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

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
        self._send("join", name=name, zone="UTC", sure="yes")

    def log(self, game: str) -> float:
        """Log a play, and return the seconds until it was acknowledged."""
        began = time.perf_counter()
        self._send("entries", mode="play", game=game, nonce=game)
        return time.perf_counter() - began

    def look(self) -> float:
        """Load the page that follows, and return the seconds that it took."""
        began = time.perf_counter()
        self._browser.open(self._address).read()
        return time.perf_counter() - began

    def _send(self, path: str, **fields: str) -> None:
        body = urlencode(fields | {"csrf": self._csrf}).encode()
        request = Request(self._address + path, body, {"Accept": "application/json"})
        json.load(self._browser.open(request, timeout=120))["go"]
