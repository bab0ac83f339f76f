"""Writing, playing, commenting on and revising the room's own games."""

import io

import pytest
from lxml import html
from PIL import ExifTags, Image

from hand_ins import photo
from hgd.party.room import sharing
from partying import Client, new_app
from support import add_game, write


def titles(phone, path="live"):
    return phone.page(path).xpath("//*[@class='title']/text()")


def hours(phone):
    return sorted((e.person, e.mode, e.game) for e in phone.party.store.entries())


def points(phone, board):
    return phone.page("day").get_element_by_id(f"total-{board}").text


def upload(data=None, name="IMG 1.png"):
    return io.BytesIO(data or photo(kind="png")), name


def test_sharing_logs_one_hour_and_one_game_however_often_it_is_sent(ada, bo):
    game = ada.share()
    ada.share(id=game)
    assert "What changed" not in bo.text(f"room/{game}")
    ada.share("Kettle Run", id=game)
    assert titles(bo) == titles(bo, "wall") == titles(bo, "room") == ["Kettle Run"]
    assert hours(ada) == [("Ada", "design", "Kettle Run")]


def test_a_title_alone_logs_the_hour_and_its_rules_join_it_later(ada, bo):
    ada.share(rules=" \n")
    bo.log("kettle race")
    assert titles(bo) == []
    game = ada.share()
    assert "1 play" in bo.text(f"room/{game}")
    assert hours(ada) == [("Ada", "design", "Kettle Race"), ("Bo", "play", "Kettle Race")]


def test_what_nobody_has_tried_comes_first(app, ada, bo):
    games = {title: ada.share(title) for title in ("First", "Second", "Third")}
    bo.play(games["Third"])
    ada.play(games["First"])
    assert titles(Client(app, "Cy")) == ["Second", "First", "Third"]
    assert (points(ada, "player"), points(bo, "player")) == ("0.5", "1")


def test_two_games_may_share_a_title(app, ada, bo):
    cy, games = Client(app, "Cy"), [ada.share(), bo.share()]
    assert "Several games here" in cy.post("entries", mode="play", game="Kettle Race").text
    for hour, game in enumerate(games, 10):
        cy.play(game, at=f"2024-05-11T{hour}:00Z")
    assert cy.page("?day=2024-05-11").get_element_by_id("total-player").text == "2"


def test_a_retitled_game_keeps_its_plays_even_from_an_open_edit_form(ada, bo):
    game = ada.share()
    form = bo.page(f"entries/{bo.play(game)}").find(".//form")
    ada.share("Kettle Walk", "Walk to the kettle.", id=game, version=1, note="No running")
    assert bo.submit(form, mode="play", game="Kettle Race", note="Fun").status_code == 303
    assert hours(bo) == [("Ada", "design", "Kettle Walk"), ("Bo", "play", "Kettle Walk")]
    page = bo.page(f"room/{game}")
    assert page.xpath("//del/text()") == [" Race", " Run"]
    assert page.xpath("//ins/text()") == [" Walk", " Walk"]
    assert "No running" in page.text_content()


def test_a_comment_reaches_the_designer_and_nobody_else(app, ada, bo):
    game = ada.share()
    bo.play(game, note="To myself")
    for text in ("Too fsat", "Too fast"):
        bo.post(f"room/{game}/comments", comment=text, nonce="n")
    assert "Bo on Kettle Race: Too fast" in ada.text("live")
    seen = ada.text(f"room/{game}")
    assert (seen.count("Too f"), "To myself" in seen) == (1, False)
    assert "Too fast" not in ada.text("live") + Client(app, "Cy").text(f"room/{game}")


def test_only_its_designers_change_a_game(app, ada, bo, organiser):
    game = ada.share(co_designers="Cy")
    for phone in (bo, organiser):
        assert phone.post("write", id=game, version=1, title="Mine", rules="x").status_code == 403
        for action in ("withdrawal", "publishing", "publishing?for=Ada"):
            assert phone.post(f"room/{game}/{action}", publish="yes").status_code == 403
    assert ada.post(f"room/{game}/hiding").status_code == 403
    Client(app, "Cy").share("Ours", id=game, version=1, co_designers="Cy")
    assert "Ours Ada, Cy" in bo.text(f"room/{game}")


def test_an_id_from_the_archive_cannot_be_taken(root, tmp_path):
    add_game(root, id="abcdefgh")
    ada = Client(new_app(root, tmp_path), "Ada")
    assert ada.post("write", id="abcdefgh", title="Mine", rules="x").status_code == 403


def test_a_revision_of_an_older_version_is_questioned_and_loses_nothing(ada, bo):
    game = ada.share(co_designers="Bo")
    bo.share(rules="His.", id=game, version=1, co_designers="Bo")
    reply = ada.post("write", id=game, version=1, title="Kettle Race", rules="Hers.")
    assert (reply.status_code, "Version 2 was shared after" in reply.text) == (409, True)
    ada.post("write", **dict(html.fromstring(reply.text).find(".//form").form_values()))
    assert "Version 3" in (text := ada.text(f"room/{game}"))
    assert "Hers." in text


@pytest.mark.parametrize("action", ["withdrawal", "hiding"])
def test_a_game_that_is_taken_back_leaves_the_room_until_it_is_put_back(ada, bo, organiser, action):
    game, who = ada.share(photos=upload()), ada if action == "withdrawal" else organiser
    picture = bo.page(f"room/{game}").xpath("//*[@class='prose']//img/@src")[0]
    who.post(f"room/{game}/{action}")
    assert not any("Kettle Race" in bo.get(path).text for path in ("", "wall", "room"))
    assert bo.get(f"room/{game}").status_code == bo.get(picture).status_code == 410
    who.post(f"room/{game}/{action}", undo="yes")
    assert titles(bo) == ["Kettle Race"]


def test_a_photo_from_the_plain_form_is_shown_without_its_location(ada, bo):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    Image.new("RGB", (900, 700)).save(data := io.BytesIO(), "JPEG", exif=exif)
    game = ada.share(photos=upload(data.getvalue(), "IMG_1.JPG"))
    assert bo.page("room").xpath("//*[@class='about']/text()") == ["Run to the kettle."]
    for path, width in ((f"room/{game}", 900), ("wall", 640)):
        [address] = bo.page(path).xpath("//main//img/@src")
        shown = Image.open(io.BytesIO(bo.get(address).data))
        assert (shown.width, dict(shown.getexif())) == (width, {})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "cannot be blank"),
        ({"rules": "My rules" * 13_000}, "up to 100,000 characters"),
        ({"rules": "My rules" + "[" * 6000}, "square brackets"),
        ({"players": "lots"}, "lots"),
        ({"photos": lambda: upload(b"Not a picture")}, "IMG 1.png"),
        ({"photos": lambda: [upload() for _ in range(9)]}, "up to 8 photos"),
    ],
)
def test_a_refusal_names_its_cause_keeps_the_text_and_logs_nothing(ada, fields, cause):
    fields = {name: value() if callable(value) else value for name, value in fields.items()}
    reply = ada.post("write", **{"title": "Race", "rules": "My rules"} | fields)
    page = html.fromstring(reply.text)
    assert cause in page.xpath("string(//*[@data-part='problem'])")
    assert "My rules" in page.find(".//textarea").text
    assert (reply.status_code, hours(ada)) == (400, [])


def test_one_player_has_a_limit_of_games_and_of_photos(ada, monkeypatch):
    monkeypatch.setattr(sharing, "MAX_GAMES_A_DAY", 1)
    monkeypatch.setattr(sharing, "MAX_PHOTOS_A_DAY", 10)
    assert "MB of photos" in ada.post("write", title="A", rules="x", photos=upload()).text
    ada.share()
    assert "up to 1 games a day" in ada.post("write", title="B", rules="x").text
    assert len(hours(ada)) == 1


def test_a_catalog_game_shows_its_pictures_and_links(samples, tmp_path):
    add_game(samples, body="![Map](map.png) Like [this](suwena.md) or [that](https://a.example/).")
    write(samples, "content/games/kettle-race/map.png", photo(kind="png"))
    ada = Client(new_app(samples, tmp_path), "Ada")
    picture, game, outside = ada.page("rules/kettle-race").xpath(
        "//*[@class='prose']//@*[name()='src' or name()='href']"
    )
    assert (ada.get(picture).mimetype, ada.get(game).status_code) == ("image/png", 200)
    assert outside == "https://a.example/"
