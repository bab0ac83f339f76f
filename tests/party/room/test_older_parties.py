"""What earlier releases stored keeps its meaning."""

from hgd.party.room.games import GameStore
from partying import DAY, released_party

KETTLE, SPOONS = "a" * 16, "b" * 16


def test_older_comments_stay_private_and_unread_ones_stay_new(root, tmp_path):
    phones = released_party("f9ef182", root, tmp_path)
    for path in (f"room/{KETTLE}", f"stream?day={DAY}"):
        seen = phones["Dee"].text(path)
        assert ("Slower" in seen, "Too fast" in seen, "remark" in seen) == (True, False, False)
    assert "Cy on Kettle Race: A private remark. and 1 more" in phones["Ada"].text()


def test_a_writers_yes_still_answers_for_an_absent_co_designer(root, tmp_path):
    store = released_party("f9ef182", root, tmp_path)["Bo"].party.store
    assert GameStore(store).get(SPOONS).may_be_published


def test_the_next_publish_changes_only_what_players_have_changed(root, tmp_path, hgd):
    organiser = released_party("f9ef182", root, tmp_path)["organiser"]
    organiser.post("organiser/merge", old="Gran", new="Granny")
    said = hgd("publish", "--party").output
    assert "Changed: “Paper Boats” by Gran: it is now by Granny." in said
    assert ("Removed: “Toast”" in said, "New:" in said) == (True, False)


def test_an_offer_that_was_declined_stays_so_under_a_new_name(root, tmp_path, hgd):
    cy = released_party("fa5ce62", root, tmp_path)["Cy"]
    hgd("rename", "Cy", "Cyrus")
    assert cy.offers(DAY) == []
    assert "1 offer that I declined" in cy.text(f"day?day={DAY}")
