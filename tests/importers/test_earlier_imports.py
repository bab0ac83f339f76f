import pytest

from hgd.archive.loading import load
from hgd.importers.earlier_imports import as_shown
from support import add_game


@pytest.mark.parametrize(
    ("import_id", "is_fenced"),
    [("markdown-0123456789abcdef", False), ("issue-7", True), ("email-1", True), (None, True)],
)
def test_only_a_blogs_prose_loses_its_fence(root, import_id, is_fenced):
    add_game(root, import_id=import_id, body="```\nTake turns to tell a story about a kettle.\n```")
    assert ("```" in as_shown(load(root).games["kettle-race"])) == is_fenced
