"""Importing Markdown posts."""

import shutil
from datetime import date

import pytest
from PIL import Image

from blog_posts import LICENSED, NAME, post
from hgd.archive.loading import load
from support import write


@pytest.fixture
def game_from(root, bring):
    def run(text, name=NAME):
        said = bring({name: text})
        assert "1 imported" in said, said
        [game] = load(root).games.values()
        return game

    return run


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (4, 4)).save(path)
    return path


def test_a_post_is_credited_under_its_licence_with_its_text_intact(game_from):
    body = "```\n  Say <b>your name</b>:\n\n\t{{ noun }} ![x](y)\n```\nBy <you>,\n  `<i>x</i>`."
    game = game_from(post(body, author="Ada, Ph.D. and Bo", categories="2016 RPG"))
    assert game.body == body
    assert game.meta.model_dump(exclude_defaults=True, exclude={"import_id"}) == {
        "title": "Kettle Race",
        "designers": ("Ada, Ph.D.", "Bo"),
        "date": date(2016, 4, 7),
        "status": "full",
        "rights": "licensed",
        "license": "CC BY 4.0",
        "source": "https://tiny.example/g/2016/rpg/2016/04/07/kettle-race.html",
        "tags": ("2016", "rpg"),
    }


def test_what_a_post_states_is_kept(game_from):
    stated = {"players": "2 to 4", "status": "Sketch", "license": "CC0", "permalink": "/race/"}
    meta = game_from(post(date="2016-04-08 23:30:00 EST", tags="[Tea party]", **stated)).meta
    assert (str(meta.players), meta.status, meta.license) == ("2-4", "sketch", "CC0")
    assert (meta.date, meta.tags) == (date(2016, 4, 8), ("tea party",))
    assert meta.source == "https://tiny.example/g/race/"


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        *((same, same) for same in ("#Rise", "52", "No", "Catch #22", "Tea: A Race", "*Go*")),
        *((same, same) for same in ("[Redacted]", "[WIP] Go", '"Go" Again', "<noun>")),
        ("! 'Tea: A Race'", "Tea: A Race"),
        ("First\ntitle: Second", "Second"),
        ("Tea &amp; Cake", "Tea & Cake"),
        (None, "Kettle race"),
    ],
)
def test_a_title_is_read_as_it_was_meant(game_from, typed, title):
    assert game_from(post(title=typed)).meta.title == title


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "race/index.md",
            '+++\ntitle = 52\ndate = 2016-04-07T23:00:00Z\n[params]\nauthor = "Zoë"\n+++\nGo.',
        ),
        ("race.md", '{"title": 52, "date": "2016-04-07", "authors": [{"name": "Zoë"}]}\nGo.'),
        (
            "2016-4-7-race",
            post("Go.", title=52, author="Zoë").replace("\n", "\r\n").encode("utf-16"),
        ),
        ("2016-04-07-race.html", post("<p>Go.</p>", title=52, author="Zoë").encode("cp1252")),
    ],
    ids=["toml", "json", "no extension", "html"],
)
def test_other_kinds_of_post_read_the_same(game_from, name, text):
    game = game_from(text, name)
    assert (game.meta.title, game.meta.designers, game.body) == ("52", ("Zoë",), "Go.")
    assert game.meta.date == date(2016, 4, 7)


@pytest.mark.parametrize(
    ("typed", "body"),
    [
        ("{% raw %}{{ page.title }} {% x %}{% endraw %}", "{{ page.title }} {% x %}"),
        (
            "{{ page.title }}{% comment %}hush{% endcomment %}, {{ noun }}",
            "Kettle Race, {{ noun }}",
        ),
        ("{% highlight text %}\na <b>\n  c\n{% endhighlight %}", "```text\na <b>\n  c\n```"),
        ("[Us]({{ site.url }}{{site.baseurl}}/us)", "[Us](https://tiny.example/g/us)"),
        ("[Us]({{ '/us' | relative_url }})", "[Us](https://tiny.example/g/us)"),
        (
            "[Us](/us) [We](/g/we)",
            "[Us](https://tiny.example/g/us) [We](https://tiny.example/g/we)",
        ),
        ("[Us]({{ site.baseurl }}us)", "[Us](https://tiny.example/g/us)"),
        ("[Go]({{ site.baseurl }}{% post_url 2016-01-01-go %})", "[Go](2016-01-01-go)"),
        ("\x1b[31mGo.\x1b[0m", "Go."),
        ("{{< youtube abc >}}", "<https://www.youtube.com/watch?v=abc>"),
        ("{{% note %}}Go.{{% /note %}} {{</* x */>}}", "Go. {{< x >}}"),
        ("Go.\n{: .big}\n<!--more-->\nStop.[^1]\n\n[^1]: Now.", "Go.\n\nStop.[^1]\n\n[^1]: Now."),
        ("<em>Tea</em>, <b>`a` and _b_</b><br>\nGo<br/>on", "*Tea*, **`a` and _b_**\nGo\non"),
        ('<div markdown="1">\n    # Go\n\n    *Now*\n</div>\nStop.', "# Go\n\n*Now*\n\nStop."),
        ("Go.\n<ul>\n\n    <li>2*3</li>\n</ul>\nStop.", "Go.\n\n- 2\\*3\n\nStop."),
        ("<h2>Map</h2>\n\n    <a> to <b>", "## Map\n\n    <a> to <b>"),
        ("From <a> to <b>.", None),
        ("Add <object> at <time> <https://a.example> <3", None),
    ],
)
def test_templates_and_html_become_markdown(game_from, typed, body):
    assert game_from(post(typed)).body == (body or typed)


@pytest.mark.parametrize(
    "warning",
    [
        "<p><b>Content warning:</b> wasps &amp; ants</p>",
        '<div class="cw">\n\nwasps &amp; ants\n\n</div>',
        '<div id="warning"><div><h3>! Content Warning: wasps &amp; ants !</h3>'
        "<i>Keep scrolling to read on.</i></div></div>",
        "<details><summary>Trigger warnings</summary>wasps &amp; ants</details>",
        "<!-- Content warning: wasps & ants -->",
    ],
)
def test_a_warning_in_html_becomes_the_content_note(game_from, warning):
    game = game_from(post(f"{warning}\n```\nRun.\n```"))
    assert (game.meta.content_note, game.body) == ("wasps & ants", "```\nRun.\n```")


def test_pictures_that_are_there_come_along(blog, game_from):
    for file in ("img/My Map.PNG", "static/art/my-map.png", "_posts/die.gif"):
        picture(blog / file)
    typed = [
        "![Map]({{site.url}}/img/My%20Map.PNG)",
        '{{< figure src="/art/my-map.png" alt="Art" >}}',
        "![Die][d] ![](https://far.example/a.png) ![Lost](/lost.png) ![Gone](gone.png)",
        "\n[d]: die.gif",
    ]
    game = game_from(post("\n".join(typed)), f"_posts/{NAME}")
    assert sorted(game.attachments) == ["die.gif", "my-map-2.png", "my-map.png"]
    assert game.body.split("\n")[:3] == [
        "![Map](my-map.png)",
        "![Art](my-map-2.png)",
        "![Die](die.gif) ![](https://far.example/a.png) "
        "![Lost](https://tiny.example/g/lost.png) (Picture: Gone)",
    ]


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"image": "/img/map.png"}, "Race.\n\n![](map.png)"),
        ({"cover": "{image: /img/map.png, alt: Map}"}, "Race.\n\n![](map.png)"),
        ({"image": "/img/map.png", "body": "![Map](/img/map.png)"}, "![Map](map.png)"),
        ({"body": "![Scan](/img/scan.tiff)"}, "![Scan](scan.jpg)"),
    ],
)
def test_featured_and_converted_pictures_come_along_once(blog, game_from, fields, ending):
    for file in ("img/map.png", "img/scan.tiff"):
        picture(blog / file)
    game = game_from(post(**fields))
    assert (game.body, len(game.attachments)) == (ending, 1)


def test_a_guessed_encoding_is_named(bring):
    assert "Windows-1252: “café”" in bring({NAME: post("To the café.").encode("cp1252")})


def test_nothing_outside_the_folder_is_read(root, blog, bring):
    outside = picture(blog.parent / "away/secret.png")
    write(blog, "fake.png", "not a picture")
    (blog / "near.png").symlink_to(outside)
    (blog / "away").symlink_to(outside.parent)
    (blog / "linked.md").symlink_to(write(outside.parent, NAME, post()))
    paths = ("../away/secret.png", outside, "near.png", "away/secret.png", "fake.png")
    said = bring({NAME: post("Go. " + " ".join(f"![]({path})" for path in paths))})
    assert load(root).games["kettle-race"].attachments == {}
    assert "A symbolic link, which is not followed. (2)" in said


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        (NAME, post(draft="true #todo"), "A draft."),
        (NAME, post(published="False"), "A draft."),
        (f"_drafts/{NAME}", post(), "A draft."),
        (NAME, post(date="2199-01-01"), "Scheduled"),
        (NAME, post(expiryDate="2017-01-01"), "Expired"),
        (NAME, post("![](/gone.png)"), "It has only pictures. A picture is not in the folder."),
        (NAME, post("{% include ad.html %}"), "It has no text."),
        (NAME, post("```\n\n```"), "It has no text."),
        (NAME, post(author=None), "It names no author."),
        (NAME, post(tags="[tea"), "This list is never closed."),
        (NAME, "Go.", "It names no author."),
        ("race.md", post(date="01/02/2016"), "could be 2016-01-02 or 2016-02-01"),
        ("_index.md", post(), "A list of posts"),
    ],
    ids=range(13),
)
def test_a_skipped_post_is_named_with_its_reason(bring, name, text, reason):
    said = bring({name: text})
    assert reason in said
    assert f"{name} 1 item: 0 imported, 0 already there, 1 skipped." in said


def test_what_does_not_come_over_is_mentioned(root, bring):
    text = post("Go. {% include dice.html %}", author="ada@mail.example", players="a few")
    said = bring({NAME: text})
    assert all(word in said for word in ("include dice.html", "`a few`", "Credited to Anonymous"))
    assert "mail.example" not in (root / "content/games/kettle-race.md").read_text()


def test_namesakes_all_come_in_once_wherever_the_folder_is(root, blog, bring, hgd):
    files = {f"a/{NAME}": post("One."), f"b/{NAME}": post("Two."), f"c/{NAME}": post(author=None)}
    assert "3 imported" in bring(files, "--rights", "designer", "--by", "Cy")
    moved = shutil.move(blog, blog.with_name("moved"))
    assert "0 imported, 3 already there" in hgd("import", "markdown", moved, *LICENSED).output
    assert "1 already there" in hgd("import", "markdown", moved / "a", *LICENSED).output
    assert sorted(load(root).games) == ["kettle-race", "kettle-race-2", "kettle-race-3"]


def test_the_wrong_folder_is_refused(root, blog, hgd):
    blog.mkdir()
    assert "no posts or rules" in hgd("import", "markdown", blog, *LICENSED, code=1).output
    assert "archive's own" in hgd("import", "markdown", "content", *LICENSED, code=2).output


def test_a_game_in_a_fence_is_written_as_prose(game_from):
    game = game_from(post("```\nRoll a die and run.\nRest.\n```\nThanks."))
    assert game.body == "Roll a die and run.\nRest.\n\nThanks."
