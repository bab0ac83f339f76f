"""The built site, read as files."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit

import feedparser
import pytest
from lxml import html

from hgd.archive.loading import load
from hgd.archive.settings import Settings
from hgd.site.generator import generate
from hgd.site.revisions import changed_passages
from support import HOSTILE, add_game, write

AS_SHOWN = HOSTILE.replace("\x1b", "\\x1b")


def page(site, address):
    return html.fromstring((site / address / "index.html").read_text("utf-8"))


def text(site, address):
    return " ".join(page(site, address).get_element_by_id("content").text_content().split())


def every_page(site):
    for path in site.rglob("index.html"):
        address = path.relative_to(site).as_posix().removesuffix("index.html")
        yield address, page(site, address)


def test_every_internal_link_leads_somewhere(site):
    base, seen = "https://club.example/archive/", set()
    for address, document in every_page(site):
        for element, _, link, _ in document.iterlinks():
            target = urljoin(base + address, link)
            if target.startswith("https://club.example"):
                seen.add(target)
            else:
                assert element.tag == "a", f"{address} fetches {link}"
    assert len(seen) > 100
    for target in seen:
        assert target.startswith(base)
        path = site / unquote(urlsplit(target).path).removeprefix("/archive/")
        assert (path / "index.html" if path.is_dir() else path).is_file(), target
        if fragment := urlsplit(target).fragment:
            assert page(path, "").xpath(f"//*[@id='{fragment}']"), target


def test_every_page_describes_itself_and_holds_nobodys_markup(site):
    for address, document in every_page(site):
        for name in ("description", "og:title", "og:description", "og:url"):
            assert document.xpath(f"//meta[@name='{name}' or @property='{name}']/@content")[0]
        assert not document.xpath("//*[@onerror] | //a[starts-with(@href, 'javascript')]"), address
        assert len(document.xpath("//h1")) == 1, address


def test_contributors_text_is_shown_as_typed(site):
    game = page(site, "games/hostile")
    assert (
        game.findtext(".//h1") == game.xpath("//meta[@property='og:title']/@content")[0] == AS_SHOWN
    )
    [rules, _] = game.find_class("prose")
    assert [item.text_content()[:17] for item in rules.iter("li")] == [
        "Write <your name>",
        HOSTILE[:17],
    ]
    assert [link.text for link in rules.iter("a")] == [
        "good",
        r"http://127.0.0.1:1/\x00\x1b",
        "far",
    ]
    assert rules.xpath(".//img/@src") == ["../../games/hostile/map.png"]


def test_the_stream_has_ten_to_a_page_newest_first(site):
    titles = [h2.text_content() for h2 in page(site, "").xpath("//article[@class]/h2")]
    assert titles[2:4] == ["Puddle Tag", "The Last Ferry"]
    assert len(titles) == 10
    assert "RPG card game" in text(site, "page/3")
    assert "RPG card game" in text(site, "2007/05")
    assert "Suwena" in text(site, "tags/mancala")


def test_a_games_page_tells_its_whole_story(site):
    story = text(site, "games/suwena")
    for part in ("Game #7", "Retold in the archive's words", "(paraphrased)", "Reports and posts"):
        assert part in story
    assert "Ada, alone" not in story
    assert "Ada, with others, on 1 January 2021" in story
    order = [
        "What changed in version 2",
        "Rules",
        "Revisions",
        "Comments",
        "bots fared",
        "More like",
    ]
    assert sorted(order, key=story.index) == order
    assert page(site, "games/suwena").xpath("//details[@id='playtest'][not(@open)]")
    links = page(site, "games/suwena").xpath("//a/@href")
    assert "https://github.com/club/archive/edit/main/content/games/suwena.md" in links
    assert {"../../games/say-thanks/", "../../games/lamanca/"} <= set(links)


def test_a_guess_is_marked_and_quotes_the_rules(site):
    story = text(site, "games/patience")
    assert re.search("Players ?1 a guess", story)
    assert re.search("1 player: [^:]*solo game", story)
    assert "Our guess: 1 player, " in text(site, "games")
    assert "guess" not in text(site, "games/quick").partition("More like this")[0]


def test_a_content_note_comes_before_the_rules(site):
    for address in ("games/last-ferry", "", "events/2012/booklet"):
        story = text(site, address)
        assert story.index("This game is about grief") < story.index("Act one")


def test_revisions_can_be_read_and_compared(site):
    assert "you have to go again" in text(site, "games/suwena/revisions/1")
    added = page(site, "games/suwena/revisions/2").xpath("//p[contains(@class, 'diff')]/ins")
    assert "no extra go" in "".join(words.text for words in added)
    assert "(paraphrased)" in text(site, "games/suwena/revisions/2")
    assert "its text was not kept" in text(site, "games/rpg-card-game")


def test_a_diff_is_by_words_and_only_of_what_changed():
    assert changed_passages("Same.\n\nRoll two dice.", "Same.\nRoll six dice.") == [
        [("same", " Roll"), ("del", " two"), ("ins", " six"), ("same", " dice.")]
    ]


def test_an_event_shows_boards_multipliers_and_why_each_hour_scored(site):
    assert "1 Ines Varga 13.5" in text(site, "events/2012")
    assert "No recorded hour Ines Varga wrote 14 games:" in text(site, "events/2012")
    club = text(site, "events/club")
    for part in (
        "1 × 3 with others = 3",
        "this hour already scores, with Suwena",
        "01:00 next day",
    ):
        assert part in club
    assert "Secret Bo" not in club
    assert "1 × 2 with others = 2" in text(site, "events/2021-01-01")
    assert re.search(r"Hourly Game Day 2012 13.5 ?0 ?14", text(site, "people/ines-varga"))


def test_the_feed_is_valid_and_whole(site):
    feed = feedparser.parse((site / "feed.xml").read_bytes(), sanitize_html=False)
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert len({entry.id for entry in feed.entries}) == 22
    hostile = feed.entries[1]
    assert hostile.title == hostile.author == AS_SHOWN
    images = html.fromstring(hostile.content[0].value).xpath("//img/@src")
    assert images == ["https://club.example/archive/games/hostile/map.png"]


def test_feed_ids_outlive_edits_and_renaming_and_differ_between_clubs(root):
    def ids(name, url, **fields):
        add_game(root, **fields)
        made = generate(load(root), Settings(name, "", url, None))
        feed = feedparser.parse(next(each for each in made if each.path == "feed.xml").content)
        return feed.feed.id, feed.entries[0].id

    feed, entry = ids("Club", "https://one.example/")
    assert ids("Renamed", "https://one.example/", title="Retitled") == (feed, entry)
    assert ids("Club", "https://moved.example/")[1] == entry
    assert not {feed, entry} & {*ids("Club", "https://two.example/", designers="Another")}


def test_the_data_is_published(site, archive, hgd):
    assert json.loads((site / "games.json").read_text()) == hgd.json("games", "--archive", archive)
    assert json.loads((site / "schemas/game.schema.json").read_text())["title"] == "Game"


def test_an_empty_archive_builds(root, hgd):
    hgd("build")
    assert "No games yet" in text(root / "site", "")
    assert "0 " not in text(root / "site", "")
    assert not feedparser.parse((root / "site/feed.xml").read_bytes()).bozo


def test_an_earlier_releases_settings_get_the_write_tab_and_one_search(root, hgd):
    settings = (root / "mkdocs.yml").read_text().replace("  - Write: write/index.md\n", "")
    write(root, "mkdocs.yml", settings.replace("  - hgd", "  - search\n  - hgd"))
    hgd("build")
    tabs = [tab.text.strip() for tab in page(root / "site", "").find_class("md-tabs__link")]
    assert tabs[1:4] == ["Games", "Write", "My day"]
    assert not (root / "site/search").exists()


def test_a_contact_that_is_no_address_is_refused(root, hgd):
    settings = (root / "mkdocs.yml").read_text()
    write(root, "mkdocs.yml", re.sub("contact: .*", "contact: javascript:go()", settings))
    assert "should be an email address" in hgd("build", code=1).output


def test_a_failed_check_leaves_the_last_site_in_place(root, hgd):
    add_game(root)
    hgd("build")
    add_game(root, "bad", event="nowhere")
    assert "content/games/bad.md:7" in hgd("build", code=1).output
    assert "Race to the kettle" in text(root / "site", "games/kettle-race")


@pytest.mark.parametrize("option", ["--out", "--markdown"])
def test_a_build_never_empties_a_folder_of_other_files(root, hgd, tmp_path, option):
    diary = write(tmp_path, "documents/diary.txt", "Dear diary")
    assert "would delete" in hgd("build", option, diary.parent, code=1).output
    assert diary.exists()


def frame(site, address):
    parts = page(site, address).xpath(
        "//head/link | //body/header | //*[@class='md-tabs' or @id='__config']"
    )
    return [html.tostring(part, with_tail=False) for part in parts]


def test_the_markdown_tree_builds_to_the_same_pages_without_the_plugin(archive, hgd, tmp_path):
    hgd("build", "--archive", archive, "--markdown", "tree", "--out", "direct")
    assert "hgd" not in (tmp_path / "tree/mkdocs.yml").read_text()
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-qs"], cwd="tree", check=True)
    for address, _ in every_page(tmp_path / "direct"):
        assert text(tmp_path / "tree/site", address) == text(tmp_path / "direct", address)
        # The plugin reuses parts of the frame between pages, and must get what Material would.
        assert frame(tmp_path / "tree/site", address) == frame(tmp_path / "direct", address)
    code = page(tmp_path / "tree/site", "games/hostile").find(".//pre/code")
    assert code.text.startswith("\tindented")
