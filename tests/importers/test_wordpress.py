from datetime import date

import pytest

from hgd.archive.loading import load
from hgd.archive.writer import ArchiveWriter
from support import add_event, add_game, write

NAMESPACES = (
    ' xmlns:wp="http://wordpress.org/export/1.2/" xmlns:dc="http://purl.org/dc/elements/1.1/"'
    ' xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"'
    ' xmlns:content="http://purl.org/rss/1.0/modules/content/"'
)


def wp(**fields):
    return "".join(f"<wp:{name}>{value}</wp:{name}>" for name, value in fields.items())


def item(title="Kettle Race", body="Race to the café.", more="", by="ada", **fields):
    usual = {"post_id": 1, "post_date": "2012-02-01 23:30:00"}
    fields = usual | {"status": "publish", "post_type": "post"} | fields
    return (
        f"<item><title>{title}</title><link>https://blog.example/p/{fields['post_id']}/</link>"
        f"<dc:creator>{by}</dc:creator><excerpt:encoded/>"
        f"<content:encoded><![CDATA[{body}]]></content:encoded>{wp(**fields)}{more}</item>\n"
    )


def comment(text, author="Bo", **fields):
    usual = {"author_email": "bo@mail.example", "author_IP": "192.0.2.7", "approved": 1}
    fields = usual | {"date": "2012-02-02 10:00:00", "author": author, "content": text} | fields
    return wp(comment=wp(**{f"comment_{name}": value for name, value in fields.items()}))


def category(name, domain="category"):
    return f'<category domain="{domain}" nicename="{name.lower()}">{name}</category>'


def export(*items):
    author = wp(author=wp(author_login="ada", author_display_name="Ada Okoro"))
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0"{NAMESPACES}>\n'
        f"<channel>{wp(wxr_version='1.2')}{author}\n{''.join(items)}</channel></rss>\n"
    )


@pytest.fixture
def bring(root, hgd):
    def run(content, *options, code=0):
        file = write(root.parent, "blog.xml", content)
        return hgd("import", "wordpress", file, "--rights", "designer", *options, code=code).output

    return run


def only_game(root):
    [game] = load(root).games.values()
    return game


def test_a_post_becomes_a_game_with_nothing_invented(root, hgd, bring):
    terms = category("Dice") + category("Uncategorized") + category("Tea &amp;amp; Co", "post_tag")
    terms += category("Aside", "post_format")
    bring(export(item("Hourly Game Day (Bo &amp;amp; Cy) Game #2 Kettle Race", more=terms)))
    game = only_game(root)
    assert game.meta.model_dump(exclude_defaults=True, exclude={"import_id"}) == {
        "title": "Kettle Race",
        "designers": ("Bo", "Cy"),
        "number": 2,
        "date": date(2012, 2, 1),
        "status": "full",
        "rights": "designer",
        "source": "https://blog.example/p/1/",
        "tags": ("dice", "tea & co"),
    }
    assert game.body == "Race to the café."
    assert "0 pieces of advice" in hgd("check").output


def test_only_what_the_public_could_read_comes_in_and_all_is_counted(root, bring):
    hidden = [{"status": status} for status in ("draft", "private", "future", "pending", "trash")]
    hidden += [{"post_password": "tea"}, {"post_type": "page"}, {"body": "<p>&nbsp;</p>"}]
    items = [item("Secret", post_id=n, **fields) for n, fields in enumerate(hidden, 2)]
    said = bring(export(item(), item(), *items))
    assert only_game(root).slug == "kettle-race"
    assert "10 items: 1 imported, 0 already there, 9 skipped." in said
    assert "Protected by a password. (1)\n    Secret\n" in said


def test_approved_comments_come_without_addresses(root, bring):
    comments = [
        comment("Write to bo&amp;#64;mail.example", "bo@mail.example", date="0000-00-00 00:00:00"),
        comment("Fun!\n\nWe &lt;b&gt;ran&lt;/b&gt;.", type="comment"),
        comment("Buy", approved="spam"),
        comment("Waiting", approved=0),
        comment("Linked", type="pingback"),
    ]
    bring(export(item(more="".join(comments))))
    game = only_game(root)
    assert [(each.author, each.date, each.text) for each in game.meta.comments] == [
        ("Bo", date(2012, 2, 2), "Fun!\n\nWe **ran**."),
        ("Anonymous", None, "Write to (address removed)"),
    ]
    assert "mail.example" not in game.document.yaml
    assert "192.0" not in game.document.yaml


@pytest.mark.parametrize(
    ("content", "body"),
    [
        ("One\n<!--more Read on-->\nTwo<!--nextpage-->Three", "One\nTwo\n\nThree"),
        (
            '<!-- wp:paragraph {"a":1} -->\n<p>Go &#8211; now</p>\n<!-- /wp:paragraph -->',
            "Go – now",
        ),
        ("Tick [x], [video], [code] or [gallery owner]. [[gallery]]", None),
        (
            '[caption width="9"]<img src="/m.png" alt="Map" /> The *board*[/caption]',
            "[Picture: Map](https://blog.example/m.png)\n\nThe \\*board\\*",
        ),
        (
            '[caption caption="Old [style]"]<img src="//b.example/m.png">[/caption]',
            "[Picture: m.png](https://b.example/m.png)\n\nOld [style]",
        ),
        ("[youtube=https://v.example/1]", "<https://v.example/1>"),
        ("[embed]https://v.example/1[/embed]", "<https://v.example/1>"),
        ('[code lang="c"]\nif a<b &amp; c:\n  go[/code]', "```\nif a<b & c:\n  go\n```"),
        ('[gallery ids="7"]', "- [Picture: Board](https://b.example/b.png)"),
        ('<!-- wp:block {"ref":8} /-->', "Shared rules."),
        ("a ]]]]><![CDATA[> b", "a ]]> b"),
    ],
)
def test_wordpress_markup_is_read(root, bring, content, body):
    picture = item("Board", post_id=7, post_type="attachment", attachment_url="//b.example/b.png")
    block = item(body="<p>Shared rules.</p>", post_id=8, post_type="wp_block")
    bring(export(item(body=content), picture, block))
    assert only_game(root).body == (body or content.replace("[[gallery]]", "[gallery]"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(
            "http://wordpress.org/export/1.2", "https://wordpress.org/export/1.0"
        ),
        lambda text: text.replace(NAMESPACES, ""),
        lambda text: text.replace("Race", "Ra\x03\0ce").replace("Kettle", "Ket&#x1b;tle"),
        lambda text: text.replace("Kettle Race", "Kettle&nbsp;Race"),
        lambda text: f"\n<b>Notice</b>: oops\n{text}<!-- 0.2 seconds -->oops",
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("UTF-8", "macintosh").encode("mac-roman"),
    ],
)
def test_a_flawed_export_reads_like_a_clean_one(root, bring, saved):
    bring(saved(export(item())))
    game = only_game(root)
    assert (game.meta.title, game.meta.designers) == ("Kettle Race", ("Ada Okoro",))
    assert game.body == "Race to the café."


@pytest.mark.parametrize(
    ("title", "slug", "expected"),
    [
        ("", "caf%c3%a9-race", "Café race"),
        ("", "14", "Untitled"),
        ("Caf%C3%A9%20Race", "", "Café Race"),
        ("50%50", "", "50%50"),
        ("Go " * 90, "", "Go " * 65 + "Go…"),
    ],
)
def test_every_post_gets_a_title(root, bring, title, slug, expected):
    bring(export(item(title, post_name=slug)))
    assert only_game(root).meta.title == expected


def test_a_zero_date_gives_way_to_a_real_one_or_is_asked_for(root, bring):
    zero, never = "0000-00-00 00:00:00", "<pubDate>Mon, 30 Nov -0001 00:00:00 +0000</pubDate>"
    known = item(post_date=zero, more="<pubDate>Thu, 02 Feb 2012 10:00:00 +0000</pubDate>")
    blog = export(known, item("Spoons", post_id=2, post_date=zero, more=never))
    assert "It has no date. Give one with --date" in bring(blog)
    bring(blog, "--date", "2012-03-04")
    assert [str(game.meta.date) for game in load(root).games.values()] == [
        "2012-02-02",
        "2012-03-04",
    ]


def test_entities_are_never_resolved(root, bring):
    secret = write(root.parent, "secret.txt", "hush")
    doctype = f'<!DOCTYPE rss [<!ENTITY leak SYSTEM "{secret.as_uri()}">]>\n<rss'
    bring(export(item("Race &leak;")).replace("<rss", doctype))
    assert only_game(root).meta.title == "Race &leak;"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export(item(), item(post_id=2))[:-40], "cut short"),
        (export(item(), item(post_id=2)).encode().rpartition(b"\xa9")[0], "cut short"),
        (export(item(), "<item><title>"), "is damaged"),
        ("<rss><channel><item/></channel></rss>", "is a feed"),
        ("", "not a WordPress export"),
        (b"PK\3\4\x81\x8d", "compressed"),
    ],
    ids=range(6),
)
def test_a_broken_file_imports_nothing(root, bring, content, message):
    assert message in bring(content, code=1)
    assert not load(root).games


def test_named_categories_and_those_within_them_are_posts(root, bring):
    tree = wp(category=wp(category_nicename="solo", category_parent="reports", cat_name="Solo"))
    blog = export(tree, item(), item("We ran", post_id=2, more=category("Solo")))
    assert "Did you mean `reports`?" in bring(blog, "--posts", "reprots", code=1)
    assert "2 imported (1 game, 1 post)" in bring(blog, "--posts", "Reports=report", "--sketch")
    assert load(root).posts["we-ran"].meta.kind == "report"
    assert only_game(root).meta.is_sketch


def test_a_number_that_is_taken_stays_out_of_the_event(root, hgd, bring):
    add_event(root)
    add_game(root, event="2012", number=1)
    heading = "Hourly Game Day (Ada) Game #{0} Race {0}"
    blog = export(*(item(heading.format(n), post_id=n) for n in (1, 2)))
    assert "Not put in 2012" in bring(blog, "--event", "2012-02-01")
    games = load(root).games
    assert [games[slug].meta.event for slug in ("race-1", "race-2")] == [None, "2012"]
    hgd("check")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("Kettle", "Teapot"),
        lambda text: text.replace("status: full", "status: [oops"),
        lambda text: text.replace("---", "", 1).encode("utf-16"),
    ],
)
def test_a_record_is_known_again_however_it_was_changed(root, bring, change):
    bring(export(item()))
    first = root / "content/games/kettle-race.md"
    edited = write(root, "content/games/renamed.md", change(first.read_text("utf-8")))
    first.unlink()
    before = edited.read_bytes()
    assert "0 imported, 1 already there" in bring(export(item("Retitled")))
    assert list(edited.parent.glob("*.md")) == [edited]
    assert edited.read_bytes() == before


def test_a_dry_run_counts_and_writes_nothing(root, bring):
    assert "1 item: 1 to import" in bring(export(item()), "--dry-run")
    assert not load(root).games


def test_an_interrupted_import_carries_on(root, bring, monkeypatch):
    blog, add = export(item(), item("Spoons", post_id=2)), ArchiveWriter.add

    def add_until_spoons(writer, draft):
        if draft.title == "Spoons":
            raise KeyboardInterrupt
        return add(writer, draft)

    with monkeypatch.context() as patch:
        patch.setattr(ArchiveWriter, "add", add_until_spoons)
        assert "run it again" in bring(blog, code=1)
    assert "1 imported, 1 already there" in bring(blog)


@pytest.mark.parametrize(
    ("rights", "message"),
    [
        ("restated", "carries text over as it is"),
        ("licensed", "needs --license."),
        ("permission", "needs --permission."),
    ],
)
def test_rights_need_their_evidence(bring, rights, message):
    assert message in bring(export(item()), "--rights", rights, code=2)


def custom(key, value):
    return wp(postmeta=wp(meta_key=key, meta_value=f"<![CDATA[{value}]]>"))


def marker(name):
    return f'<sup data-fn="{name}" class="fn"><a href="#{name}" id="{name}-link">9</a></sup>'


def test_footnotes_are_kept_or_reported(root, bring):
    notes = '[{"content":"Ties go to the <em>youngest</em>.","id":"a"},{"content":"Two.","id":"b"}]'
    body = f"<p>Roll.{marker('a')} Win.{marker('b')}{marker('gone')}</p><!-- wp:footnotes /-->"
    report = bring(
        export(item(body=body, more=custom("_edit_last", 1) + custom("footnotes", notes)))
    )
    assert only_game(root).body == "Roll.¹ Win.²\n\n¹ Ties go to the *youngest*.\n\n² Two."
    assert "A footnote's text is not in the export" in report


def test_a_featured_picture_is_linked(root, bring):
    address = "https://blog.example/board.png"
    picture = item("Board", "", post_id=7, post_type="attachment", attachment_url=address)
    report = bring(export(item(more=custom("_thumbnail_id", 7)), picture))
    assert only_game(root).body.endswith(f"[Picture: Board]({address})")
    assert "each is now a link" in report


@pytest.mark.parametrize(
    ("post", "said"),
    [
        (item(more=custom("_thumbnail_id", 7)), "featured picture is not in the export"),
        (item(body='Go. [gallery ids="7,8"]'), "gallery's pictures are not in the export"),
        (item(body='Go. <!-- wp:block {"ref":7} /-->'), "reusable block is not in the export"),
        (item(body='Go. <!-- wp:polls/poll {"id":7} /-->'), "were left out: polls/poll."),
        (item(body='Go. <img src="data:image/png;base64,AAAA">'), "stored inside its text"),
        (item(more=comment("Buy now", approved="spam")), "not approved, were left out"),
        (item(post_date="", post_date_gmt="2012-02-01 10:00:00"), "its date is the one in UTC"),
        (item(body="<p>Go.</p><h2>Author's Notes</h2><p>None.</p>"), "there are no comments"),
        (item(body="<i>a</i>" * 10_001), "over 20,000 tags"),
        (
            item(body="<table>" + '<tr><td rowspan="99" colspan="99">a' * 3 + "</td></table>"),
            "cells",
        ),
    ],
    ids=range(10),
)
def test_whatever_does_not_come_over_is_reported(bring, post, said):
    assert said in " ".join(bring(export(post)).split())


def test_a_guessed_encoding_is_named(bring):
    report = " ".join(bring(export(item()).encode("cp1252")).split())
    assert "read as Windows-1252: “café”" in report
    assert "--encoding" in report


def test_the_picture_behind_a_cover_is_linked(root, bring):
    cover = '<div style="background-image:url(https://blog.example/map.jpg)"><p>Go.</p></div>'
    bring(export(item(body=cover)))
    assert only_game(root).body == "[Picture: map.jpg](https://blog.example/map.jpg)\n\nGo."
