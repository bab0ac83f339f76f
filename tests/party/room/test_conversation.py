"""Comments, replies and revisions: who sees them, in what order, and what is new for whom."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from hgd.archive.loading import load
from partying import Client


@pytest.fixture
def game(ada):
    return ada.share(publish="yes")


@pytest.fixture
def cy(app):
    return Client(app, "Cy")


def say(phone, game, text, audience="party", **fields):
    reply = phone.post(f"room/{game}/comments", comment=text, audience=audience, **fields)
    return re.search(r"commented=(\w+)", reply.location)[1]


def lines(phone, path, part):
    """The comments and revisions in a part of a page, in order."""
    words = ".//*[@class='said']/text() | .//*[@class='revision']//bdi/text()"
    return phone.page(path).get_element_by_id(part).xpath(words)


def news(phone):
    links = phone.page().get_element_by_id("news").findall("a")
    return [" ".join(link.text_content().split()) for link in links]


def test_a_revision_follows_the_comments_that_led_to_it(game, ada, bo, cy):
    first = say(bo, game, "Too fast")
    say(cy, game, "I liked it")
    say(ada, game, "Will fix", reply_to=first)
    ada.share(rules="Walk.", id=game, version=1, note="No running")
    say(cy, game, "Better")
    in_threads = ["Too fast", "Will fix", "I liked it", "No running", "Better"]
    assert lines(cy, f"room/{game}", "said") == in_threads
    assert lines(bo, "", "conversation") == ["I liked it", "Will fix", "No running", "Better"]


def test_a_comment_sent_without_the_choice_is_private_and_so_are_its_replies(
    game, ada, bo, cy, organiser
):
    first = say(bo, game, "Hush", audience="")
    say(ada, game, "Noted", reply_to=first)
    for phone in (ada, bo, organiser):
        assert lines(phone, f"room/{game}", "said") == ["Hush", "Noted"]
    for path in ("", "stream", "live", f"room/{game}", f"room/{game}?reply={first}"):
        assert not re.search("Hush|Noted", cy.text(path))
    assert cy.post(f"room/{game}/comments", comment="Me too", reply_to=first).status_code == 400


def test_the_form_says_who_will_see_a_comment(game, ada, bo):
    assert "Everyone at the party Only Ada and the organiser" in " ".join(
        bo.page(f"room/{game}").xpath("//*[@name='audience']/../span/text()")
    )
    for audience, who in (("party", "Everyone at the party"), ("", "Only Bo and the organiser")):
        first = say(bo, game, "Hm", audience)
        assert f"{who} will see it" in ada.text(f"room/{game}?reply={first}")


def test_what_is_new_for_a_player_goes_once_they_have_read_it(game, ada, bo, cy):
    for phone in (bo, cy):
        phone.page(f"room/{game}")
    cy.play(game)
    first = say(bo, game, "Too fast")
    assert (news(ada), news(bo), news(cy)) == (["Bo on Kettle Race: Too fast"], [], [])
    assert ada.page(f"room/{game}").xpath("//*[@id='said']//*[text()='New']")
    say(ada, game, "Will fix", reply_to=first)
    assert (news(ada), news(bo), news(cy)) == ([], ["Ada on Kettle Race: Will fix"], [])
    ada.share(rules="Walk.", id=game, version=1)
    assert (news(ada), news(cy)) == ([], ["Kettle Race has been revised since you read it."])
    cy.page(f"room/{game}")
    assert news(cy) == []


def test_only_its_author_a_designer_or_the_organiser_deletes_a_comment(game, ada, bo, cy):
    first = say(bo, game, "Rude")
    say(cy, game, "Steady on", reply_to=first)
    assert cy.post(f"room/{game}/comments/{first}", delete="yes").status_code == 403
    assert ada.post(f"room/{game}/comments/{first}", publish="yes").status_code == 403
    ada.post(f"room/{game}/comments/{first}", delete="yes")
    assert lines(cy, f"room/{game}", "said") == lines(cy, "", "conversation") == ["Steady on"]
    assert "Rude" not in cy.text(f"room/{game}?reply={first}")


def test_a_commenter_can_take_back_their_words_while_the_game_is_withdrawn(game, ada, bo, cy):
    say(cy, game, "Not Bo's")
    for text in ("Keep", "Drop"):
        say(bo, game, text, publish="yes")
    ada.post(f"room/{game}/withdrawal")
    assert not re.search("kettle|Not Bo's", bo.text(f"room/{game}"))
    keep, drop = bo.page(f"room/{game}").xpath("//main//form")
    bo.submit(keep, publish="no")
    bo.submit(drop, delete="yes")
    ada.post(f"room/{game}/withdrawal", undo="yes")
    assert lines(bo, f"room/{game}", "said") == ["Not Bo's", "Keep"]
    assert "Not for publishing" in bo.text(f"room/{game}")


def test_a_plain_form_sent_twice_is_one_comment_and_used_again_is_another(game, bo):
    [form] = bo.page(f"room/{game}").xpath("//form[.//textarea[@name='comment']]")
    for text in ("One", "One", "Two", "One"):
        bo.submit(form, comment=text)
    assert lines(bo, f"room/{game}", "said") == ["One", "Two"]


def test_times_are_in_the_readers_zone(game, ada, bo):
    say(ada, game, "Try it")
    [at] = ada.party.store.db.execute("SELECT at FROM comments").fetchone()
    for zone in ("Asia/Kathmandu", "America/Los_Angeles"):
        bo.post("zone", zone=zone)
        local = f"{datetime.fromisoformat(at).astimezone(ZoneInfo(zone)):%H:%M}"
        for path in ("", f"room/{game}"):
            assert local in bo.page(path).xpath("string(//*[@class='who'])")


def test_a_co_designer_is_told_that_they_were_named(ada, bo):
    game = ada.share(co_designers="Bo")
    assert news(ada) == []
    assert news(bo)[0].startswith("You are named as a designer of Kettle Race.")
    bo.page(f"room/{game}")
    assert news(bo) == []


def test_players_on_different_dates_see_each_others_games_and_points(ada, bo):
    ada.post("zone", zone="Pacific/Kiritimati")
    bo.post("zone", zone="Pacific/Honolulu")
    ada.share()
    assert bo.page().xpath("//*[contains(@class, 'picks')]/button/@value")[0] == "Kettle Race"
    bo.log("Kettle Race")
    assert "1 play" in ada.page().get_element_by_id("new-games").text_content()
    assert bo.page("boards").xpath("//tbody//th//text()") == ["Bo", "Ada"]


def test_an_agreed_thread_is_published_as_a_thread(game, ada, bo, samples, hgd):
    first = say(bo, game, "Too fast", publish="yes")
    say(ada, game, "Will fix", reply_to=first, publish="yes")
    say(bo, game, "Not for the site", reply_to=first)
    hgd("publish", "--party")
    published = load(samples).catalog.games["kettle-race"].comments
    assert [(each.text, each.reply_to) for each in published] == [
        ("Too fast", None),
        ("Will fix", first),
    ]


def test_the_boards_have_everyones_points(game, ada, bo):
    bo.play(game, with_others="yes")
    rows = ada.page("boards").xpath("//*[@data-board]//tbody/tr")
    assert [row.text_content().split() for row in rows] == [["1", "Ada", "1"], ["1", "Bo", "2"]]


def test_the_latest_game_is_on_the_home_page_even_if_it_is_played_at_once(ada, bo, cy):
    for n in range(5):
        ada.share(f"Untried {n}")
    bo.log("Latest", game_id=ada.share("Latest"))
    assert "Latest" in cy.page().get_element_by_id("new-games").text_content()
