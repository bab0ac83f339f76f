"""`words.test.js` holds the browser's copy to the same cases."""

import json

import pytest

from hgd.words import matches, query_words
from support import FIXTURES

CASES = json.loads((FIXTURES / "words.json").read_text("utf-8"))


@pytest.mark.parametrize(("text", "words"), CASES["words"].items())
def test_text_is_folded_and_split(text, words):
    assert query_words(text) == words


@pytest.mark.parametrize(("query", "text"), CASES["found"] + CASES["missed"])
def test_a_query_matches_beginnings_and_plurals(query, text):
    assert matches(query, text) == ([query, text] in CASES["found"])
