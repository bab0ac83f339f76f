"""What `hgd party` does before anyone has joined."""

import os
import pty
import subprocess
from http.client import HTTPConnection
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import pytest

from bench.crowd import running_party
from hgd.archive.layout import is_archive
from hgd.files import MB
from hgd.party.server import network
from partying import Client
from support import HGD, eventually, write


@pytest.mark.parametrize("routed", ["10.0.0.7", "172.20.10.2", None])
def test_the_default_routes_address_comes_first(monkeypatch, routed):
    known = ["127.0.0.1", "192.168.56.1", "10.0.0.7", "172.20.10.2"]
    monkeypatch.setattr(network, "_addresses", lambda: [*map(IPv4Address, known)])
    monkeypatch.setattr(network, "_default_route", lambda: routed)
    first, *others = network.lan_addresses()
    assert (first, len(others)) == (routed or "192.168.56.1", 2)


def test_an_empty_folder_becomes_an_archive_and_a_huge_upload_is_refused_in_words(
    tmp_path, monkeypatch
):
    (club := tmp_path / "club").mkdir()
    monkeypatch.chdir(club)
    with running_party() as party:
        assert is_archive(club)
        address = urlsplit(party.join)
        server = HTTPConnection(address.netloc)
        form = {"Content-Type": "multipart/form-data; boundary=x"}
        server.request("POST", f"{address.path}organiser/hand-in", bytes(60 * MB), form)
        assert "too much to send at once" in server.getresponse().read().decode()


def test_among_other_files_an_archive_is_started_only_from_a_terminal(hgd, tmp_path, monkeypatch):
    apps = []
    monkeypatch.setattr("hgd.party.server.serving.serve", lambda app, _: apps.append(app))
    (tmp_path / "letter.txt").touch()
    assert "There is no archive" in hgd("party", "--port", 0).output
    assert "has no archive" in Client(apps[0]).as_organiser().text("organiser/publish")
    monkeypatch.setattr("hgd.cli.terminal.is_interactive", lambda: True)
    for _ in range(2):
        assert f"archive in {tmp_path / 'game-day'}" in hgd("party", "--port", 0).output


def test_a_terminal_on_a_desktop_is_asked_nothing_and_opens_the_organisers_page(tmp_path):
    write(tmp_path, "browser", f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    (tmp_path / "browser").chmod(0o755)
    desktop = {**os.environ, "DISPLAY": ":none", "BROWSER": str(tmp_path / "browser")}
    desktop.pop("SSH_CONNECTION", None)
    screen, terminal = pty.openpty()
    command = [*HGD, "party", "--port", "0"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=desktop) as party:
        try:
            link = eventually((tmp_path / "opened").read_text).strip()
        finally:
            party.kill()
    assert f"Organiser: {link}" in os.read(screen, 65536).decode(errors="replace")
    assert is_archive(tmp_path / "game-day")
