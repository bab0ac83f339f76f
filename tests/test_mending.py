import pytest

from hgd.archive.loading import load
from support import add_game, files_in, game_text, write


@pytest.mark.parametrize(
    ("name", "encoding"), [("Dvořák", "Windows-1250"), ("McÉwan", "Windows-1252")]
)
def test_a_guessed_encoding_is_named_until_the_record_is_saved_as_utf8(root, hgd, name, encoding):
    text = game_text(designers=name)
    path = write(root, "content/games/race.md", text.encode(encoding))
    assert f"read as {encoding}: “{name}”" in hgd("check").output
    assert "0 pieces of advice" in hgd("check", "--fix").output
    assert path.read_bytes() == text.encode()


def test_only_the_paths_that_are_named_are_fixed(root, hgd):
    one, other = (write(root, f"content/games/{n}.md", game_text().encode("utf-16")) for n in "ab")
    hgd("check", "--fix", one)
    assert (one.read_text("utf-8"), other.read_text("utf-16")) == (game_text(), game_text())


@pytest.mark.parametrize(
    ("import_id", "is_fenced"),
    [("markdown-0123456789abcdef", False), ("issue-7", True), ("email-1", True), (None, True)],
)
def test_only_a_blogs_prose_loses_its_fence_and_only_once(root, hgd, import_id, is_fenced):
    add_game(root, import_id=import_id, body="```\nTake turns to tell a story about a kettle.\n```")
    assert ("--fix" in hgd("check").output) != is_fenced
    hgd("check", "--fix")
    assert ("```" in load(root).games["kettle-race"].body) == is_fenced
    fixed = files_in(root)
    assert "--fix" not in hgd("check", "--fix").output
    assert files_in(root) == fixed
