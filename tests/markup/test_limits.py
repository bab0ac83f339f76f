"""Text that would be too costly to show is refused, and long honest text is not."""

import pytest

from hgd.archive.checks import check
from hgd.archive.loading import load
from hgd.markup.limits import TooCostly, require_renderable
from hgd.markup.markdown import local_pictures, with_pictures_renamed, with_spaces_mended
from hgd.markup.rendering import render
from support import add_game, write

SPARSE_TABLE = "|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "x\n" * 256
COSTLY = {
    "sparse table": (SPARSE_TABLE, "cells"),
    "quoted table": ("> " + SPARSE_TABLE.replace("\n", "\n> "), "cells"),
    "table from an old Mac": (SPARSE_TABLE.replace("\n", "\r"), "cells"),
    "many small tables": (("a|b|c|d|e\n-|-|-|-|-\n" + "x\n" * 50 + "\n") * 50, "cells"),
    "brackets": ("![" * 6_000, "brackets"),
    "marks": ("*_" * 30_000, "marks"),
    "lines": ("a\n" * 60_000, "lines"),
    "long address": ("[a]: https://a.example/" + "x" * 9_000 + "\n\n" + "[a] " * 900, "link"),
    "long title": ("[a]: b '" + "x\n[c]: d\n" * 900 + "'\n\n" + "[a] " * 900, "link"),
}


@pytest.mark.parametrize("kind", COSTLY)
def test_costly_text_is_refused_with_its_cause(kind):
    text, cause = COSTLY[kind]
    with pytest.raises(TooCostly, match=cause):
        require_renderable(text)


def test_a_rule_book_is_within_the_limits():
    table = "| Roll | You meet | Then |\n|---|---|---|\n" + "| 1 | a **troll** | - |\n" * 100
    links = "".join(f"[note {n}]: https://club.example/{n}\n" for n in range(300))
    book = "- Roll two dice, and move *that* far.\n" * 3_100 + f"\n{table}\n" * 10 + links
    require_renderable(book)
    assert render(book).html.count("<table>") == 10


def test_costly_text_that_is_shown_anyway_is_plain():
    assert render(f"<b>\n\n{SPARSE_TABLE}").html.startswith("<pre>&lt;b&gt;")


def test_the_check_refuses_it_in_rules_comments_and_earlier_revisions(root):
    comments = '\n  - {author: Bo, text: "' + "[" * 1_500 + '"}'
    versions = "[{version: 1}, {version: 2}]"
    add_game(root, body=SPARSE_TABLE, comments=comments * 4, revisions=versions)
    write(root, "content/games/kettle-race/1.md", SPARSE_TABLE)
    found = [(each.file.rpartition("/")[2], each.field) for each in check(load(root))]
    assert found == [("kettle-race.md", "comments"), ("kettle-race.md", ""), ("1.md", "")]


@pytest.mark.parametrize(
    "text",
    [
        "![Map](my map (1).HEIC)",
        "![Map](<my map (1).HEIC>)",
        '![Map](race/my%20map%20(1).HEIC "The map")',
        "![Map][m]\n\n[m]: ./my%20map%20%281%29.HEIC",
    ],
)
def test_a_text_follows_a_picture_to_its_new_name(text):
    names = {"my map (1).HEIC": "my map (1).jpg"}
    renamed = with_pictures_renamed(with_spaces_mended(text), names, "race")
    assert list(local_pictures(renamed, "race")) == [("my map (1).jpg", 0)]
