"""The benchmark compares like with like. How fast anything is, is not tested."""

import pytest

from bench.archives import copy_of, made_up_archive
from bench.measuring import cost_of
from bench.peers import PEERS
from hgd.archive.checks import load_checked


@pytest.mark.parametrize("peer", PEERS, ids=lambda peer: peer.name)
def test_each_peer_builds_every_game(peer, tmp_path):
    if not peer.is_installed:
        pytest.skip(f"{peer.command[0]} is not installed.")
    archive = load_checked(made_up_archive(tmp_path / "archive", 12))
    peer.set_up(archive, tmp_path / "peer")
    cost_of(peer.command, tmp_path / "peer")
    built = "".join(page.read_text() for page in tmp_path.glob("peer/site/**/*.html"))
    assert [game.body[-40:] in built for game in archive.games.values()] == [True] * 12


def test_a_share_of_a_real_archive_is_an_archive(samples, tmp_path):
    assert len(load_checked(copy_of(samples, tmp_path / "half", one_in=2)).games) == 8
