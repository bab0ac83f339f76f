import os

from hgd.archive.catalog_cache import catalog_in
from hgd.archive.loading import load
from support import add_game


def test_a_remembered_catalog_is_the_same_and_follows_every_change(samples, monkeypatch):
    monkeypatch.setattr("hgd.archive.catalog_cache._SETTLED_NS", 0)
    add_game(samples, "bad", status="skech")
    expected = load(samples).catalog, ["content/games/bad.md"]
    assert catalog_in(samples) == expected
    with monkeypatch.context() as patch:
        patch.delattr("hgd.archive.loading.load")
        assert catalog_in(samples) == expected

    game = samples / "content/games/suwena.md"
    before = game.stat()
    game.write_text(game.read_text().replace("title: Suwena", "title: Suweno"))
    os.utime(game, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert catalog_in(samples)[0].games["suwena"].title == "Suweno"
    game.unlink()
    assert "suwena" not in catalog_in(samples)[0].games
