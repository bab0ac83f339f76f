"""The main things that people do on a phone, in Firefox and in WebKit, which iPhones use."""

import io
from functools import partial

from PIL import Image

from bench.crowd import running_party
from browsers.drivers import WIDTH
from browsers.phone import ENTER, PATIENCE
from support import eventually


def write_a_game(phone):
    phone.type("Title", "Kettle Race")
    phone.type("Rules", "Run to the kettle.")


def shared_link(phone):
    phone.tap("Copy link")
    phone.sees("Copied.")
    return phone.value("The link").split()[-1]


def test_a_game_is_found_by_a_word_in_its_rules(phone, home):
    phone.go(home)
    assert phone.run("return innerWidth") == WIDTH
    phone.tap("Search")
    phone.type("Search the archive", "barbarian")
    phone.tap("Rival Bakers")
    phone.sees("Rival Bakers", within="h1")

    phone.go(home + "games/")
    phone.type("Title, designer or words", "barbarian")
    phone.sees("1 of 16", within="#count")
    phone.sees("Rival Bakers", within="#games")


def test_a_play_is_logged_from_its_games_page_and_kept(phone, home):
    phone.go(home + "games/suwena/")
    phone.tap("I played this")
    phone.type("Your name", "Ada")
    phone.tap("With others")
    phone.type("How did it go?", "Close to the end.")
    phone.tap("Log it")
    phone.sees("2", within="#total-player")
    phone.go(home + "log/")
    phone.sees("Close to the end.", within="#timeline")
    phone.tap("Suwena")
    phone.sees("Played today")


def test_a_game_with_a_photo_outlasts_a_reload_and_is_handed_in(phone, home, photo, root, hgd):
    phone.go(home)
    phone.tap("Write a game")
    write_a_game(phone)
    phone.type("Your name", "Ada")
    phone.tap("Steps")
    phone.type("Rules", f"{ENTER}Pour.")
    phone.attach(photo)
    assert phone.sees_photo() == [1200, 1600]
    phone.go(home + "write/")
    phone.tap("Preview")
    phone.sees("Pour.", within=".preview ol li + li")
    phone.tap("Finish")
    phone.sees("Saved. 1 point")
    phone.tap("Publish")
    phone.tap("Yes, publish this")
    (root / "ada.txt").write_text(phone.download("Save the file"), "utf-8")

    hgd("submission", "ada.txt")
    hgd("check")
    (published,) = (file.read_bytes() for file in root.glob("content/games/kettle-race/*.jpg"))
    assert b"Secret Camera" not in published
    picture = Image.open(io.BytesIO(published))
    assert picture.getpixel((1100, 100))[0] > 200 > picture.getpixel((100, 1500))[0]  # red on top


def test_a_game_goes_by_link_and_a_comment_comes_back(phone, new_host):
    adas, bos = new_host().address, new_host().address
    phone.go(adas + "write/")
    write_a_game(phone)
    phone.type("Your name", "Ada")
    phone.tap("Finish")
    phone.tap("QR code")
    assert phone.sees_photo()

    phone.go(shared_link(phone).replace(adas, bos))
    phone.sees("Run to the kettle.")
    phone.type("How did it go?", "Too much running.")
    phone.type("Your name", "Bo")
    phone.tap("Log it")
    phone.sees("Saved. 1 point")
    phone.tap("Share my words")

    phone.go(shared_link(phone).replace(bos, adas))
    phone.tap("Open my game")
    phone.sees("Too much running.", within="#screen .comment")


def test_what_was_typed_is_still_there_after_back(phone, home):
    for page, once_ready, label in (
        ("write/", "left in this hour", "Rules"),
        ("log/", "Next hour in", "Which game?"),
        ("games/", "16 games", "Title, designer or words"),
    ):
        phone.go(home + page)
        phone.sees(once_ready)
        phone.type(label, "kettle")
        phone.leave_and_come_back()
        eventually(partial(phone.value, label), PATIENCE)
        phone.type(label, "s")
        assert phone.value(label) == "kettles"


def test_after_one_visit_it_all_works_with_no_connection(phone, new_host):
    host = new_host()
    phone.go(host.address + "log/")
    phone.sees("you have the whole archive")
    host.stop()

    phone.go(host.address)
    phone.tap("Search")
    phone.type("Search the archive", "barbarian")
    phone.tap("Rival Bakers")
    phone.tap("I played this")
    phone.type("Your name", "Ada")
    phone.tap("Log it")
    phone.sees("1", within="#total-player")
    phone.go(host.address + "write/")
    write_a_game(phone)
    phone.tap("Finish")
    phone.go(shared_link(phone))
    phone.sees("Run to the kettle.")


def test_a_game_is_written_played_and_commented_on_at_the_party(phone, photo, samples):
    with running_party() as party:
        adas, bos = party.join, party.join.replace("127.0.0.1", "localhost")  # for its own cookies
        for name, address in {"Bo": bos, "Ada": adas}.items():
            phone.go(address)
            phone.type("Your name", name)
            phone.tap("Join")
            phone.sees(name, within="h1")
        phone.tap("Write a game")
        write_a_game(phone)
        phone.attach(photo)
        phone.sees_photo()
        phone.tap("Share with the party")
        phone.sees("Your hour is logged")

        phone.go(bos)
        phone.tap("Games")
        phone.tap("Kettle Race")
        phone.tap("I played it with others")
        phone.sees("1 × 2 with others = 2")
        assert phone.sees_photo() == [1200, 1600]
        phone.type("How did it play?", "I fell over.")
        phone.tap("Send the comment")
        phone.sees("Saved", within="#said")

        phone.go(adas)
        phone.sees("I fell over.")
