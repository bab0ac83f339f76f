import json

import pytest

from hgd.site.search.documents import Searched
from hgd.site.search.indexing import search_index
from hgd_schemas.errors import BadInput

SLUGS = [f"łódź-{number}" for number in range(300)]
PAGES = {f"games/{slug}/": Searched(slug, "Roll.").search_html for slug in SLUGS}


def files_of(pages):
    return {asset.path: asset.content for part in search_index(pages) for asset in part.make()}


def test_the_shards_name_every_game_and_an_edit_changes_one(monkeypatch):
    monkeypatch.setattr("hgd.site.search.indexing._ONE_SHARD", 0)
    made = files_of(PAGES | {"people/ada/": Searched("Ada", "").search_html})
    listed = [json.loads(content) for path, content in made.items() if "games.json" in path]
    assert sorted(slug for each in listed for slug in each) == ["", *sorted(SLUGS)]
    pairs = zip(search_index(PAGES), search_index(PAGES | {"games/łódź-1/": "Hop."}), strict=True)
    changed = [before.path for before, after in pairs if before.key != after.key]
    assert changed[1:] == ["pagefind/contents.json"]


def test_a_reader_fetches_only_three_or_four_pages_with_each_result():
    assert len(PAGES) / sum("/fragment/" in path for path in files_of(PAGES)) < 4


def test_a_failure_of_pagefind_is_told_in_its_own_words(monkeypatch, tmp_path):
    (program := tmp_path / "pagefind").write_text("#!/bin/sh\necho No space left. >&2; exit 1\n")
    program.chmod(0o755)
    monkeypatch.setattr("pagefind_bin.get_executable", lambda: program)
    with pytest.raises(BadInput, match=r"^The search index could not be made\. No space left\.$"):
        files_of(PAGES)
