"""Comparing versions, however long they are and however many."""

from hypothesis import given
from hypothesis import strategies as st

from hgd.site import revisions
from hgd.site.revisions import Version, changed_passages, versions_near


def changes(old, new):
    passages = changed_passages("\n".join(old), "\n".join(new))
    return [(kind, words.strip()) for each in passages for kind, words in each if kind != "same"]


def test_only_the_changed_words_of_a_long_text_are_marked():
    old = [f"On a {n}, roll again." for n in range(31_000)]
    new = ["Welcome.", *old[:9_000], "On a 9000, roll twice.", *old[9_001:-1]]
    assert changes(old, new) == [
        ("ins", "Welcome."),
        ("del", "again."),
        ("ins", "twice."),
        ("del", "On a 30999, roll again."),
    ]


def test_the_same_goes_for_lines_that_are_all_alike():
    old = ["Roll again."] * 3_100
    new = [*old[:5], "Roll twice.", *old[6:3_000], "Roll twice.", *old[3_001:]]
    assert changes(old, new) == [("del", "again."), ("ins", "twice.")] * 2


@given(*[st.lists(st.sampled_from("abcdefghij"), max_size=14)] * 2)
def test_runs_always_add_up_to_both_texts(before, after):
    usual, revisions._MOST_COMPARED = revisions._MOST_COMPARED, 2
    try:
        runs = list(revisions._runs(before, after))
    finally:
        revisions._MOST_COMPARED = usual
    assert [part for _, old, _ in runs for part in old] == before
    assert [part for _, _, new in runs for part in new] == after
    assert all(old == new for is_same, old, new in runs if is_same)


def test_a_revisions_page_lists_a_few_of_many_versions():
    versions = [Version(None, str(number), "") for number in range(1_000)]
    listed = [int(each.address) for each in versions_near(versions, versions[500])]
    assert listed == [0, *range(495, 506), 999]
    assert versions_near(versions[:4], versions[0]) == versions[:4]


def test_changes_are_to_what_a_reader_sees():
    old = [
        "## Setup",
        "1. Deal **two** cards.",
        "2. Bid.",
        "",
        "|Roll|Meet|",
        "|-|-|",
        "|1|A troll|",
    ]
    new = ["## Setup", "1. Sit.", "2. Deal **six** cards.", "3. Bid.", *old[3:6], "|1|A goat|"]
    assert changes(old[:3], new[:4]) == [("ins", "Sit."), ("del", "two"), ("ins", "six")]
    assert changed_passages("\n".join(old[3:]), "\n".join(new[4:])) == [
        [("same", " 1 · A"), ("del", " troll"), ("ins", " goat")]
    ]


def test_a_sentence_that_was_rewritten_is_shown_whole():
    old = ["Sit down. The player with the most cards takes a coin. Deal two each."]
    new = ["Sit down. The youngest shuffles the deck and picks a suit. Deal six each."]
    assert changes(old, new) == [
        ("del", "The player with the most cards takes a coin."),
        ("ins", "The youngest shuffles the deck and picks a suit."),
        ("del", "two"),
        ("ins", "six"),
    ]
