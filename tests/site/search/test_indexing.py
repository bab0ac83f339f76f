import json
import time

import pytest

from hgd.site.search.documents import Searched
from hgd.site.search.indexing import in_shards, indexing
from hgd_schemas.errors import BadInput

SLUGS = [f"łódź-{number}" for number in range(40)]


@pytest.fixture
def shards(monkeypatch):
    monkeypatch.setattr("hgd.site.search.indexing._ONE_SHARD", 0)
    pages = {f"games/{slug}/": Searched(slug, "Roll.").search_html for slug in SLUGS}
    return in_shards(pages | {"people/ada/": Searched("Ada", "").search_html})


def pagefind_is(monkeypatch, folder, script):
    (program := folder / "pagefind").write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setattr("pagefind_bin.get_executable", lambda: program)


def test_the_index_is_the_same_on_any_number_of_cores_and_names_every_game(shards, monkeypatch):
    made = {}
    for cores in (1, 4):
        monkeypatch.setattr("hgd.site.search.indexing.cores", lambda cores=cores: cores)
        with indexing(shards) as index:
            made[len(index.processes)] = {asset.path: asset.content for _, asset in index.files()}
    assert made[1] == made[3]
    listed = [json.loads(made[1][f"{shard.number}/games.json"]) for shard in shards]
    assert sorted(slug for each in listed for slug in each.values()) == sorted(SLUGS)


def test_a_reader_fetches_only_two_or_three_pages_with_each_result():
    pages = {f"games/{n}/": Searched(f"Game {n}", "Roll.").search_html for n in range(300)}
    with indexing(in_shards(pages)) as index:
        files = [asset for _, asset in index.files() if "/fragment/" in asset.path]
    assert len(pages) / len(files) < 3


def test_a_failure_of_pagefind_is_told_in_its_own_words(shards, monkeypatch, tmp_path):
    pagefind_is(monkeypatch, tmp_path, "echo No space left. >&2; exit 1")
    told = pytest.raises(BadInput, match=r"^The search index could not be made\. No space left\.$")
    with told, indexing(shards) as index:
        list(index.files())


def test_a_build_that_gives_up_stops_pagefind_and_leaves_no_scratch(shards, monkeypatch, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    pagefind_is(monkeypatch, tmp_path, f"touch '{tmp_path}/began'; exec sleep 600")
    with indexing(shards[:1]) as index:
        while index.processes[0].poll() is None and not (tmp_path / "began").exists():
            time.sleep(0.01)
        assert list(scratch.iterdir())
    assert list(scratch.iterdir()) == []
