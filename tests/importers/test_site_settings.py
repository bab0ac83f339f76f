"""What a Hugo or Jekyll site's settings say of the posts that are imported from it."""

import pytest

from blog_posts import LICENSED, NAME, post
from hgd.archive.loading import load
from support import write


def test_a_whole_site_gives_its_posts_and_its_author(root, bring):
    files = {"_config.yml": "author:\n  name: Bo\n  email: bo@mail.example", "about.md": post()}
    files |= {f"_posts/{NAME}": post(author=None), f"_site/{NAME}": post()}
    assert "2 items: 1 imported, 0 already there, 1 skipped." in bring(files)
    assert load(root).games["kettle-race"].meta.designers == ("Bo",)


@pytest.mark.parametrize(
    ("files", "folder"),
    [
        ({"_config.yml": "exclude: [_posts/wip]"}, "_posts"),
        (
            {"hugo.toml": "", "content/a/wip/_index.md": "---\ncascade: {draft: true}\n---"},
            "content/a",
        ),
        ({"config/_default/hugo.toml": "ignoreFiles = ['/wip/']"}, "content/a"),
    ],
)
def test_a_folder_within_a_site_keeps_the_sites_settings(root, blog, hgd, files, folder):
    posts = {f"{folder}/{NAME}": post(), f"{folder}/wip/2016-04-07-b.md": post(title="Secret")}
    for name, text in (files | posts).items():
        write(blog, name, text)
    hgd("import", "markdown", blog / folder, *LICENSED)
    assert list(load(root).games) == ["kettle-race"]


def test_a_site_within_the_folder_keeps_its_settings(root, bring):
    files = {
        "docs/_config.yml": "exclude: ['*-b.md']",
        "docs/_posts/2016-04-07-b.md": post(title="B"),
    }
    bring(files | {f"docs/_posts/{NAME}": post()})
    assert list(load(root).games) == ["kettle-race"]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"_config.yml": "a: b\nexclude: [x"}, "_config.yml cannot be read (see line 2)"),
        ({"_config.yml": "- a"}, "_config.yml does not hold settings"),
        ({"_config.yml": "timezone: Mars/Olympus"}, "the site's time zone"),
        ({"hugo.toml": "title ="}, "hugo.toml cannot be read"),
        ({"hugo.toml": "ignoreFiles = ['(']"}, "`(` in `ignoreFiles` cannot be read"),
        ({"hugo.toml": f"contentDir = '{'x' * 300}'"}, "a file or folder of the site cannot"),
        ({"hugo.toml": "_merge = 'deep'"}, "`_merge` lets a theme's settings hide pages"),
        ({"hugo.toml": "frontmatter.expiryDate = [':fileModTime']"}, "its expiry date comes from"),
        (
            {"hugo.toml": "", "content/_index.md": "---\ncascade: [\n---"},
            "/_index.md is not readable",
        ),
    ],
)
def test_a_post_that_may_be_hidden_is_skipped_with_the_reason(root, bring, files, why):
    folder = "_posts" if "_config.yml" in files else "content"
    said = bring(files | {f"{folder}/{NAME}": post()})
    assert f"Cannot tell whether it is public: {why}" in said
    assert not load(root).games


def test_posts_copied_out_of_their_site_are_hidden_as_either_program_would(root, bring):
    hiding = {
        "a/_index.md": "---\ncascade: {draft: true}\n---",
        "b/index.md": post(headless="true"),
    }
    secret = dict.fromkeys(("a/1.md", "b/2.md", "_c/3.md"), post(title="Secret", date="2016-04-07"))
    said = bring(hiding | secret | {NAME: post(), "index.html": "<p>Home</p>"})
    assert list(load(root).games) == ["kettle-race"]
    assert "its address is taken to be Jekyll's usual one" in said


@pytest.mark.parametrize(
    ("settings", "credited"),
    [
        ("defaults: [{scope: {path: _posts}, values: {authors: [Bo, Di]}}]", ("Bo", "Di")),
        ("defaults: [{scope: {path: _posts}, values: {author: cy}}]", ("Cy Moss",)),
        ("defaults: [{scope: {path: other}, values: {author: cy}}]", ("Owner",)),
    ],
)
def test_a_guest_is_credited_by_name(root, bring, settings, credited):
    files = {
        "_config.yml": f"author: Owner\n{settings}",
        "_data/authors.yml": "cy: {name: Cy Moss}",
    }
    bring(files | {f"_posts/{NAME}": post(author=None), "_posts/2016-04-07-b.md": post(title="B")})
    games = load(root).games
    assert (games["kettle-race"].meta.designers, games["b"].meta.designers) == (credited, ("Ada",))


@pytest.mark.parametrize(
    ("settings", "given", "source"),
    [
        ("url: https://a.example\nbaseurl: /b", None, "https://a.example/b/kettle-race.html"),
        ("baseurl: /b", "https://c.example", "https://c.example/b/kettle-race.html"),
        ("baseurl: /b", "https://c.example/d/", "https://c.example/d/kettle-race.html"),
        ("url: http://localhost:4000", None, None),
        ("collections: {posts: {permalink: '/:odd'}}", "https://c.example", "https://c.example"),
    ],
)
def test_the_source_is_the_posts_own_page(root, bring, settings, given, source):
    files = {"_config.yml": f"permalink: none\n{settings}", f"_posts/{NAME}": post()}
    bring(files, "--rights", "designer", *(("--source", given) if given else ()))
    assert load(root).games["kettle-race"].meta.source == source
