"""A game that comes by link, and the comment that goes back."""

import random

from playwright.sync_api import expect

from browsing import faults_of
from support import HOSTILE
from visiting import finished, give_name, link_of, says, set_clock, tap


def test_what_is_copied_names_the_game_and_a_long_one_is_offered_as_text(visit):
    tap(page := finished(visit("write/")), "Copy link")
    copied = page.get_by_label("The link").input_value()
    assert copied == f"“Kettle Race”, a game by Ada\n{link_of(page)}"
    expect(page.get_by_text("Discord")).to_have_count(0)
    rules = " ".join(map(str, random.Random(1).sample(range(10**6), 700)))
    tap(page, "Write another game")
    tap(finished(page, rules=rules, title="Numbers"), "Copy the rules as text")
    says(page, "too long for Discord")
    expect(page.get_by_label("The rules")).to_have_value(f"“Numbers”, a game by Ada\n\n{rules}")


def test_a_link_whose_hash_was_encoded_by_mail_is_forwarded(visit, club, home):
    link, page = link_of(finished(visit("write/"))), visit("")
    missing = (club.parent / "public/archive/404.html").read_text("utf-8")
    page.route(
        "**/read/%23*",
        lambda route: route.fulfill(status=404, body=missing, content_type="text/html"),
    )
    page.goto(f"{home}read/%23{link.partition('#')[2].replace('.', '%2E')}", wait_until="commit")
    says(page, "First there wins.")


def test_a_link_is_only_text_and_can_be_kept(visit):
    rules = f"{HOSTILE}\n[Free](https://a.example) ![x](https://a.example/x.png)"
    link = link_of(ada := finished(visit("write/"), rules=rules, title=HOSTILE))
    says(bo := visit(link[:-9]), "cut off")
    bo.get_by_label("Paste a link").fill(f"Try this: {link}!")
    tap(bo, "Open it")
    caution = bo.get_by_text("not in the archive").bounding_box()
    assert caution["y"] > bo.locator(".prose").bounding_box()["y"]
    tap(bo, "Keep for later")
    (bo := visit("log/", beside=bo)).locator(".rows a").click()
    expect(bo.locator("#screen .prose")).to_contain_text("Free (https://a.example)")
    assert bo.locator(".prose :is(a, img), .title *").count() == 0
    assert [page.evaluate("window.hacked") for page in (ada, bo)] == [None, None]


def test_a_kept_game_follows_its_later_link(visit):
    ada = finished(visit("write/"))
    tap(bo := visit(link_of(ada)), "Keep for later")
    tap(ada, "Revise")
    ada.get_by_label("Rules").fill("Walk.")
    tap(ada, "Finish version 2")
    bo.goto(link_of(ada))
    says(bo, "Walk.")
    (bo := visit("log/", beside=bo)).locator(".rows a").click()
    expect(bo.locator("#screen .prose")).to_have_text("Walk.")


def test_a_play_survives_a_reload_and_a_co_designers_counts_as_their_own(visit):
    (ada := visit("write/")).get_by_text("Add details").click()
    ada.get_by_label("Made with").fill("Bo")
    bo = visit(link_of(finished(ada)), color_scheme="dark")
    for label in ("With others", "may be published"):
        bo.get_by_label(label).check()
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_label("How did it go?").fill("Ouch.")
    bo.reload()
    expect(bo.get_by_label("may be published")).to_be_checked()
    bo.get_by_role("button", name="Log it").dblclick()
    says(bo, "Saved. 3 points")  # half, and double
    assert faults_of(bo) == []
    bo.get_by_label("How did it go?").fill("Not for Di.")
    expect((day := visit("log/", beside=bo)).locator(".deed")).to_have_count(1)
    give_name(day, "Di")
    expect(bo.get_by_label("How did it go?")).to_have_value("")


def test_a_comment_comes_back_by_the_readers_clock_even_to_a_deleted_game(visit, phone):
    ada, bo = finished(visit("write/")), phone(timezone_id="Asia/Tokyo")
    set_clock(bo, "09:50")
    bo.goto(link_of(ada))
    bo.get_by_label("Your name").fill("Bo")
    bo.get_by_label("How did it go?").fill("Too much running.")
    tap(bo, "Share my words as a comment")
    tap(bo, "Copy link")
    link = bo.get_by_label("The link").input_value().split()[-1]
    says(visit(link), "not written in this browser")
    tap(ada, "Delete")
    says(comment := visit(link, beside=ada), "The game was deleted here")
    tap(ada, "Bring it back")
    says(comment, "It is now beside your game")
    says(ada, "Bo on version 1, today at 09:50")
