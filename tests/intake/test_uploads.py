"""Links and files in an issue. A folder on a local server stands in for GitHub's uploads."""

import pytest

from hand_ins import game, hand_in, link, photo, picture
from hgd.archive.checks import load_checked
from support import write


@pytest.fixture
def uploads(tmp_path, host, monkeypatch):
    write(tmp_path, "github/user-attachments/assets/a-1", photo())
    sent = hand_in(games=[game(pictures=[picture()])])
    write(tmp_path, "github/user-attachments/files/5/hand-in.txt", sent)
    server = host(tmp_path / "github")
    monkeypatch.setenv("GITHUB_SERVER_URL", server.rstrip("/"))
    return f"{server}user-attachments"


@pytest.mark.parametrize(("form", "field"), [("hand-in", "link"), ("game", "text")])
def test_the_tick_is_the_yes_to_a_pasted_link(root, hgd, issue_body, event_file, form, field):
    pasted = {field: link(games=[game("Hop.")])}
    hgd("submission", event_file(issue_body(form, consent=" ", **pasted)), code=1)
    assert load_checked(root).games == {}
    hgd("submission", event_file(issue_body(form, **pasted)))
    record = load_checked(root).games["kettle-race"]
    assert (record.body, record.meta.rights) == ("Hop.", "designer")


def test_rules_that_only_mention_a_link_stay_as_typed(root, hgd, issue_body, event_file):
    rules = f"Like {link(games=[game()])}\nbut slower, and uphill."
    hgd("submission", event_file(issue_body(text=rules)))
    assert load_checked(root).games["kettle-race"].body == rules


def test_an_attached_hand_in_is_fetched(root, hgd, issue_body, event_file, uploads):
    attached = f"[hand-in.txt]({uploads}/files/5/hand-in.txt)"
    hgd("submission", event_file(issue_body("hand-in", link=attached)))
    assert [*load_checked(root).games["kettle-race"].attachments] == ["photo-1.jpg"]


def test_a_picture_is_fetched_or_said_to_be_missing(root, hgd, issue_body, event_file, uploads):
    elsewhere = f"![Far]({uploads}/../user-attachments/assets/a-1)"
    text = f"![Map]({uploads}/assets/a-1) ![Gone]({uploads}/assets/b-2) {elsewhere}"
    said = hgd("submission", event_file(issue_body(text=text))).output
    assert "Picture 2 is only a link" in said
    record = load_checked(root).games["kettle-race"]
    assert record.body == f"![Map](picture-1.jpg) ![Gone]({uploads}/assets/b-2) {elsewhere}"
    assert [*record.attachments] == ["picture-1.jpg"]


def test_a_private_attachment_gives_way_to_what_was_pasted(
    root, hgd, issue_body, event_file, uploads
):
    private = f"[hand-in.txt]({uploads}/files/6/hand-in.txt)"
    said = hgd("submission", event_file(issue_body("hand-in", link=private)), code=1).output
    assert "private repository's attachments" in said
    for number, pasted in enumerate((link, hand_in)):
        answer = f"{private}\n\n{pasted(games=[game(id=str(number) * 16)])}"
        hgd("submission", event_file(issue_body("hand-in", link=answer)))
    assert len(load_checked(root).games) == 2
