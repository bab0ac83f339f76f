"""The importer against Hugo and Jekyll themselves, on small sites that hide pages.

Each page says what should become of it:
`shown` is published and imported, with the address that the program gives it;
`hidden` is neither; and `withheld` is not imported, though some version may publish it.
"""

import os
import re
import subprocess
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote

import pytest

from hgd.importers.items import Item
from hgd.importers.markdown_posts import Posts
from support import program, write

SITE = "https://tiny.example"
IN_TWO_HOURS = f"{datetime.now(UTC) + timedelta(hours=2):%Y-%m-%dT%H:%M:%SZ}"
AN_HOUR_AGO = f"{datetime.now(UTC) - timedelta(hours=1):%Y-%m-%dT%H:%M:%SZ}"


def page(fate):
    def text(*fields):
        usual = {"title": "title: A Game", "date": "date: 2016-04-07"}
        lines = usual | {field.partition(":")[0]: field for field in fields}
        return "---\n{}\n---\nFATE-{}-@".format("\n".join(lines.values()), fate)

    return text


shown, hidden, withheld = page("shown"), page("hidden"), page("withheld")


def section(*fields):
    return "---\n{}\n---\n".format("\n".join(["title: Section", *fields]))


def under(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def hugo(settings="", **files):
    return {"hugo.toml": f'baseURL = "{SITE}/"\n{settings}', **files}


def content(files):
    return under("content", files)


def posts(files, folder="_posts"):
    return {f"{folder}/2016-04-07-{name}": text for name, text in files.items()}


def jekyll(settings=""):
    return {"_config.yml": f"url: {SITE}\n{settings}"}


HUGO_NAMES = {
    "games/Tea Cake (v2).md": shown("title: Zoë's tea - time, now!"),
    "games/slugged.md": shown("slug: Other Name", "date: 2016-12-31T23:30:00-05:00"),
    "games/deep/_index.md": section(),
    "games/deep/er/bundle/index.md": shown("title: Bundled"),
    "games/v1.2.md": shown("title: Dotted"),
    "games/fixed.md": shown("url: /Some/Where"),
    "games/file.md": shown("url: some/file.html"),
    "top.md": shown("title: Top"),
}
HUGO_SITES = {
    "drafts and dates": hugo()
    | content(
        {
            "plain.md": shown(),
            "_underscore.md": shown(),
            "bare.md": "FATE-shown-@",
            "toml.md": "+++\ndraft = true\n+++\nFATE-hidden-@",
            "json.md": '{"draft": true}\nFATE-hidden-@',
            "draft.md": hidden("draft: true"),
            "capital.md": hidden("Draft: true"),
            "quoted.md": hidden('draft: "true"'),
            "published.md": shown("published: 2016-05-01"),
            "soon.md": hidden(f"date: {IN_TWO_HOURS}"),
            "just-now.md": shown(f"date: {AN_HOUR_AGO}"),
            "just-expired.md": hidden(f"expiryDate: {AN_HOUR_AGO}"),
            "expires.md": shown(f"expiryDate: {IN_TWO_HOURS}"),
            "announced.md": shown("date: 2199-01-01", "publishDate: 2016-01-01"),
            "unpublish.md": hidden("unpublishdate: 2017-01-01"),
            **{
                f"later-{key}.md": hidden(f"{key}: 2199-01-01")
                for key in ("date", "publishDate", "pubdate", "published")
            },
            ".dot.md": hidden(),
            "#hash.md": hidden(),
            "backup.md~": hidden(),
            "text.txt": withheld(),
            "other.mkd": withheld(),
        }
    ),
    "frontmatter settings": hugo(
        '[frontmatter]\ndate = [":filename", ":default"]\npublishDate = ["live", ":filename"]\n'
        'expiryDate = ["until", ":default"]'
    )
    | content(
        {
            "2016-01-02-named.md": shown(),
            "2199-01-02-later.md": hidden(),
            "2199-01-02-bundle/index.md": hidden(),
            "live.md": hidden("live: 2199-01-01"),
            "unread.md": shown("publishDate: 2199-01-01"),
            "until.md": hidden("until: 2017-01-01"),
            "alias.md": hidden("unpublishdate: 2017-01-01"),
        }
    ),
    "time zone": hugo('timeZone = "Pacific/Honolulu"')
    | content({"a.md": hidden(f'date: "{AN_HOUR_AGO[:-1]}"'), "b.md": shown()}),
    "everything built": hugo("buildFuture = true\nbuildExpired = true\nbuildDrafts = true")
    | content(
        {
            "a.md": shown("date: 2199-01-01"),
            "b.md": shown("expiryDate: 2017-01-01"),
            "c.md": withheld("draft: true"),
        }
    ),
    "cascades": hugo()
    | content(
        {
            "a/_index.md": section("draft: false", "cascade: {draft: true}"),
            "a/one.md": hidden(),
            "a/deep/two/index.md": hidden(),
            "a/own.md": shown("draft: false"),
            "a/param.md": hidden("params: {draft: false}"),
            "a/open/_index.md": section("draft: false", "cascade: {draft: false}"),
            "a/open/three.md": shown(),
            "ab/one.md": shown(),
            "b/_index.md": section(
                "cascade:",
                "- {_target: {path: '/b/{x,y}/**'}, draft: true}",
                "- {_target: {kind: section}, headless: true}",
                "- {_target: {environment: development}, publishDate: 2199-01-01}",
                "- {_target: {environment: production, path: '/b/p*'}, pubdate: 2199-01-01}",
                "- {_target: {path: /b/exact}, draft: true}",
            ),
            "b/x/one.md": hidden(),
            "b/z/one.md": shown(),
            "b/private.md": hidden(),
            "b/exact.md": withheld(),
            "c/_index.md": section("draft: true"),
            "c/one.md": withheld(),
            "d/_index.md": section("cascade: {author: Guest}"),
            "d/guest.md": shown(),
            "d/own.md": shown("author: Cy"),
            "e.md": withheld("cascade: {draft: true}"),
            "f/_index.md": section("cascade: {_target: {lang: fr}, draft: true}"),
            "f/one.md": withheld(),
            "g/_index.md": section("cascade: {_target: {kind: section}, draft: true}"),
            "g/one.md": withheld(),
            "h/_index.md": section("draft: false", "cascade: {params: {draft: true}}"),
            "h/one.md": withheld("params: {color: red}"),
        }
    ),
    "cascade in settings": hugo('[[cascade]]\ndraft = true\n[cascade._target]\npath = "/a/**"')
    | content(
        {"_index.md": section("cascade: {color: red}"), "a/one.md": hidden(), "b/one.md": shown()}
    ),
    "bundles": hugo()
    | content(
        {
            "leaf/index.md": shown(),
            "leaf/notes.md": hidden(),
            "leaf/deep/more.md": hidden(),
            "leaf/inner/index.md": hidden(),
            "headless/index.md": hidden("headless: true"),
            "headless/part.md": hidden(),
            "twin.md": withheld(),
            "twin/index.md": withheld(),
            "one.md": withheld("url: /same/"),
            "two.md": withheld("url: /same/"),
            "feed.md": hidden("outputs: [rss]"),
        }
    ),
    "ignoreFiles": hugo("ignoreFiles = ['\\.wip\\.md$', 'content/notes/', 'secret$']")
    | content(
        {"a.wip.md": hidden(), "notes/a.md": hidden(), "secret/a.md": withheld(), "b.md": shown()}
    ),
    "disableKinds": hugo('disableKinds = ["page"]') | content({"a.md": hidden()}),
    "contentDir": hugo('contentDir = "words"') | {"words/a.md": shown(), "content/b.md": hidden()},
    "mounts": hugo(
        '[[module.mounts]]\nsource = "words"\ntarget = "content/games"\n'
        'excludeFiles = ["wip/**", "*.old.md"]\n'
        '[[module.mounts]]\nsource = "more"\ntarget = "content"\nincludeFiles = "/ok*.md"\n'
        '[[module.mounts]]\nsource = "README.md"\ntarget = "content/about.md"'
    )
    | under("words", {"a.md": shown(), "wip/b.md": hidden(), "c.old.md": hidden()})
    | {"more/ok.md": shown(), "more/no.md": hidden(), "content/d.md": hidden()}
    | {"README.md": shown()},
    "mounts of other things": hugo('[[module.mounts]]\nsource = "art"\ntarget = "static"')
    | {"art/a.css": "", "content/a.md": shown()},
    "languages by name": hugo(
        'disableLanguages = ["de"]\n[languages.en]\nweight = 1\n[languages.de]\nweight = 2\n'
        "[languages.pt-br]\nweight = 3\n[languages.fr]\nweight = 4\ndisabled = true"
    )
    | content(
        {
            "a.md": shown(),
            "a.de.md": hidden(),
            "a.pt-br.md": shown(),
            "a.fr.md": withheld(),
            "b/index.md": shown(),
            "b/index.pt-br.md": shown("url: own"),
            "c/_index.md": section("draft: false", "cascade: {draft: true}"),
            "c/one.pt-br.md": withheld(),
        }
    ),
    "languages by folder": hugo(
        'defaultContentLanguage = "fr"\ndefaultContentLanguageInSubdir = true\n'
        'disableLanguages = ["de"]\n'
        + "".join(f'[languages.{c}]\ncontentDir = "content/{c}"\n' for c in ("fr", "en", "de"))
    )
    | content({"fr/a.md": shown(), "en/a.md": shown(), "de/a.md": hidden(), "b.md": hidden()}),
    "settings folders and themes": {
        "config/_default/hugo.toml": f'baseURL = "{SITE}/blog/"\ntheme = "plain"',
        "config/_default/permalinks.yaml": "games: /:year/:title/",
        "config/_default/frontmatter.json": '{"expiryDate": ["until"]}',
        "config/production/hugo.toml": 'ignoreFiles = ["local"]',
        "config/development/hugo.toml": 'ignoreFiles = ["games"]\nbuildFuture = true',
        "themes/plain/exampleSite/hugo.toml": "",
        "themes/plain/exampleSite/content/a.md": hidden(),
        "themes/plain/content/sample.md": withheld(),
        "themes/plain/content/wip/_index.md": section("cascade: {draft: true}"),
        "archetypes/default.md": hidden(),
        "content/wip/a.md": hidden(),
        "content/games/a.md": shown(),
        "content/local.md": hidden(),
        "content/until.md": hidden("until: 2017-01-01"),
        "content/later.md": hidden("date: 2199-01-01"),
    },
    **{
        f"addresses: {settings}": hugo(settings) | content(HUGO_NAMES)
        for settings in (
            "",
            "uglyURLs = true",
            "disablePathToLower = true",
            'removePathAccents = true\npermalinks.games = "/:year/:month/:day/:title/"',
            'permalinks.games = "/:sections/:monthname/:weekday-:yearday/:slug"',
            'permalinks.games = "/:section/:06/:1/:slug.html"',
            'permalinks = {"/" = "/pages/:slug/"}',
        )
    },
}


def build_options(key):
    return hugo() | content(
        {
            "never.md": hidden(f"{key}: {{render: never}}"),
            "link.md": hidden(f"{key}: {{render: link}}"),
            "false.md": hidden(f"{key}: {{render: false}}"),
            "unlisted.md": withheld(f"{key}: {{list: never}}"),
            "local.md": shown(f"{key}: {{list: local}}"),
            "a/_index.md": section(f"cascade: {{{key}: {{render: never}}}}"),
            "a/one.md": hidden(),
            "b/_index.md": section(f"{key}: {{render: never}}"),
            "b/one.md": shown(),
        }
    )


# Sites that only some releases can build, with the minor versions that do.
OLD, NEW = range(145), range(161, 1000)
HUGO_SITES_BY_VERSION = {
    "_build": (OLD, build_options("_build")),
    "published": (
        OLD,
        hugo() | content({"a.md": hidden("published: false"), "b.md": shown("published: true")}),
    ),
    "filename": (
        OLD,
        hugo('permalinks.games = "/:filename/:slugorfilename"') | content(HUGO_NAMES),
    ),
    "spaces": (NEW, hugo() | content({"Tea & Cake.md": shown()})),
    "build": (NEW, build_options("build")),
    "target": (
        NEW,
        hugo('[[cascade]]\ndraft = true\n[cascade.target]\npath = "/a/exact"')
        | content({"a/exact.md": hidden(), "a/other.md": shown()}),
    ),
    "files and sites": (
        NEW,
        hugo(
            'disableLanguages = ["de"]\n[languages.en]\n[languages.de]\n'
            '[[module.mounts]]\nsource = "en"\ntarget = "content"\nfiles = ["! wip/**"]\n'
            '[[module.mounts]]\nsource = "de"\ntarget = "content"\nsites.matrix.languages = ["de"]'
        )
        | {"en/a.md": shown(), "en/wip/b.md": hidden(), "de/c.md": hidden()}
        | {"en/d.md": withheld("sites: {matrix: {languages: [de]}}")},
    ),
    "segments": (
        NEW,
        hugo('renderSegments = ["a"]\n[[segments.a.includes]]\npath = "/a"')
        | content({"a.md": withheld(), "b.md": hidden()}),
    ),
    "contentTypes": (
        NEW,
        hugo('[contentTypes."text/markdown"]') | content({"a.md": shown(), "b/c.html": withheld()}),
    ),
    "permalinks by kind": (
        NEW,
        hugo('permalinks.page.games = "/:sections[last]/:contentbasename/"') | content(HUGO_NAMES),
    ),
    "permalinks by target": (
        NEW,
        hugo('[[permalinks]]\npattern = "/g/:slug/"\ntarget.path = "/games/**"')
        | content(HUGO_NAMES),
    ),
}

JEKYLL_NAMES = posts(
    {
        "Tea & Cake, (v2)!.md": shown("categories: 2016 RPG"),
        "Zoë’s--game....markdown": shown("category: Card Games"),
        "slugged.md": shown("slug: Other Name", "categories: [A b, c]"),
        "late.md": shown("date: 2016-12-31 23:30:00 -0500"),
        "early.md": shown("date: 2016-04-08 01:30:00"),
        "short.md": shown("date: 2016-04-08 01:30"),
        "fixed.html": shown("permalink: /Some/:year/where/"),
    }
) | posts({"filed.md": shown("categories: own")}, "games/dice/_posts/2016")
JEKYLL_SITES = {
    "posts": jekyll()
    | posts(
        {
            "plain.md": shown(),
            "bare.md": "FATE-shown-@",
            "bare-page.html": "<p>FATE-shown-@</p>",
            "false.md": hidden("published: false"),
            "no.md": hidden("published: no"),
            "empty.md": hidden("published:"),
            "null.md": hidden("published: null"),
            "soon.md": hidden(f"date: {IN_TWO_HOURS}"),
            "just-now.md": shown(f"date: {AN_HOUR_AGO}"),
            "no-extension": hidden(),
            "backup.md~": hidden(),
            "draft.md": withheld("draft: true"),
            "unlisted.md": withheld("hidden: true"),
            "one.md": withheld("permalink: /same/"),
            "two.md": withheld("permalink: /same/"),
        }
    )
    | {
        "_posts/2199-01-01-later.md": "FATE-hidden-@",
        "_posts/undated.md": hidden(),
        "_posts/2016-04-07_underscore.md": hidden(),
        "_posts/_2016-04-07-a.md": hidden(),
        "_posts/_wip/2016-04-07-b.md": hidden(),
        "_posts/.old/2016-04-07-c.md": hidden(),
        "_posts/2016/_deep/2016-04-07-d.md": shown(),
        "_drafts/e.md": hidden(),
        "_old/_posts/2016-04-07-f.md": hidden(),
        "vendor/bundle/theme/_posts/2016-04-07-g.md": hidden(),
        "about.md": withheld(),
    },
    "defaults": jekyll(
        "defaults:\n"
        "- {scope: {path: _posts/wip/open}, values: {published: true}}\n"
        "- {scope: {path: _posts/wip}, values: &off {published: false}}\n"
        "- {scope: {path: 'club/*/_posts', type: posts}, values: *off}\n"
        "- {scope: {path: '', type: pages}, values: *off}\n"
        "- {scope: {path: _posts/later}, values: {date: '2199-01-01'}}\n"
        "- {scope: {path: _posts/guest}, values: {author: Guest, permalink: '/guest/:title/'}}\n"
        "- {scope: {path: ''}, values: {author: Owner, categories: all}}"
    )
    | posts({"a.md": shown()})
    | posts({"b.md": hidden(), "c.md": shown("published: true")}, "_posts/wip")
    | posts({"capital.md": hidden("Published: true")}, "_posts/wip")
    | posts({"broken.md": hidden("title: a: b", "published: true")}, "_posts/wip")
    | posts({"d.md": shown()}, "_posts/wip/open")
    | posts({"e.md": hidden()}, "_posts/wipe")
    | posts({"f.md": hidden()}, "club/2016/_posts")
    | posts({"g.md": "FATE-hidden-@"}, "_posts/later")
    | posts({"h.md": shown(), "i.md": shown("author: Cy")}, "_posts/guest"),
    "exclude and include": jekyll(
        "exclude: [_posts/old, '*.wip.md', club/, /notes]\n"
        "include: [_kept, 2016-04-07-spared.wip.md]"
    )
    | posts({"a.md": shown(), "b.wip.md": hidden(), "spared.wip.md": shown()})
    | posts({"c.md": hidden()}, "_posts/older")
    | posts({"d.md": hidden()}, "club/_posts")
    | posts({"e.md": shown()}, "clubs/_posts")
    | posts({"f.md": hidden()}, "notes/_posts")
    | posts({"g.md": shown()}, "_kept/_posts"),
    "source": jekyll("source: src")
    | posts({"a.md": hidden()})
    | posts({"b.md": shown()}, "src/_posts"),
    "collections": jekyll(
        "collections_dir: all\ncollections: {games: {output: true}, notes: {}, "
        "toys: {output: true, permalink: '/t/:name/'}}\n"
        "defaults: [{scope: {path: all/_games/wip}, values: {published: false}}]"
    )
    | posts({"a.md": hidden()})
    | posts({"b.md": shown()}, "all/_posts")
    | under(
        "all",
        {
            "_games/deep/My Game.md": shown(),
            "_games/wip/c.md": hidden(),
            "_games/later.md": hidden("date: 2199-01-01"),
            "_games/_d.md": hidden(),
            "_games/bare.md": "FATE-withheld-@",
            "_toys/My Toy.md": shown(),
            "_notes/e.md": hidden(),
            "_unknown/f.md": hidden(),
        },
    ),
    "pages": jekyll("permalink: pretty\ninclude: [_pages]")
    | {"a.md": shown(), "b/index.md": shown(), "_pages/c.md": shown("permalink: /c.html")}
    | {"d.md": hidden("published: false"), "_e/f.md": hidden(), "README.md": "FATE-withheld-@"},
    "limit_posts": jekyll("limit_posts: 2")
    | posts({"a.md": hidden(), "b.md": shown(), "c.md": hidden("published: false")})
    | posts({"0.md": shown("date: 2017-01-01")}),
    "everything built": jekyll("future: true\nunpublished: true\nshow_drafts: true")
    | posts({"a.md": shown("date: 2199-01-01"), "b.md": withheld("published: false")})
    | {"_drafts/c.md": withheld()},
    "other settings files": {"_config.yaml": f"url: {SITE}\nexclude: ['*-a.md']"}
    | {"_config.live.yml": "exclude: ['*-b.md']"}
    | posts({"a.md": hidden(), "b.md": withheld(), "c.md": shown()}),
    "a plugin": jekyll()
    | {"_plugins/a.rb": "Jekyll::Hooks.register(:site, :post_read) { |s| s.posts.docs.clear }"}
    | posts({"a.md": hidden()}),
    **{
        f"addresses: {settings}": jekyll(settings) | JEKYLL_NAMES
        for settings in (
            "",
            "permalink: pretty\nbaseurl: /blog\ntimezone: America/New_York",
            "permalink: ordinal",
            "permalink: weekdate",
            "permalink: /:slugified_categories/:short_year/:i_month/:hour/:slug",
        )
    },
}

HUGO_LAYOUT = "ADDRESS={{ .Permalink | safeHTML }} AUTHOR={{ .Params.author }}; {{ .Content }}"
JEKYLL_REPORT = """Jekyll::Hooks.register([:documents, :pages], :post_render) do |page|
  site = page.site.config
  page.output = "ADDRESS=#{site['url']}#{site['baseurl']}#{page.url} " +
                "AUTHOR=#{page.data['author']}; #{page.output}"
end"""


def run(*command, folder=None):
    settings = os.environ | {"TZ": "UTC", "LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compare(tmp_path, files, command, extras):
    site, built, names = tmp_path / "site", tmp_path / "built", list(files)
    for number, name in enumerate(names):
        write(site, name, files[name].replace("-@", f"-{number}"))
    items = [item for item in Posts(site) if isinstance(item, Item)]
    imported = {item.label: (unquote(item.source), "".join(item.creators)) for item in items}

    for name, text in extras.items():
        write(site, name, text)
    run(*command, "--destination", built, folder=site)
    report = re.compile(r"(?s)ADDRESS=(.*?) AUTHOR=(.*?);.*FATE-\w+-(\d+)")
    pages = (report.match(file.read_text()) for file in built.rglob("*") if file.is_file())
    published = {names[int(each[3])]: (unquote(each[1]), each[2]) for each in pages if each}

    fates = {name: "".join(re.findall(r"FATE-(\w+)", text)) for name, text in files.items()}
    assert sorted(imported) == sorted(name for name in names if fates[name] == "shown")
    assert imported == {name: page for name, page in published.items() if fates[name] != "withheld"}


def compare_with_hugo(tmp_path, files):
    layout = {"layouts/_default/single.html": HUGO_LAYOUT}
    compare(tmp_path, files, [program("hugo"), "--cacheDir", tmp_path / "cache"], layout)


@pytest.mark.parametrize("name", HUGO_SITES)
def test_only_what_hugo_publishes_is_imported(tmp_path, name):
    compare_with_hugo(tmp_path, HUGO_SITES[name])


@pytest.mark.parametrize("name", HUGO_SITES_BY_VERSION)
def test_what_only_some_versions_of_hugo_read_is_understood(tmp_path, name):
    versions, files = HUGO_SITES_BY_VERSION[name]
    if int(re.search(r"v0\.(\d+)", run(program("hugo"), "version"))[1]) not in versions:
        pytest.skip("This version of Hugo does not read these settings.")
    compare_with_hugo(tmp_path, files)


@pytest.mark.parametrize("name", JEKYLL_SITES)
def test_only_what_jekyll_publishes_is_imported(tmp_path, name):
    extras = {"_plugins/report.rb": JEKYLL_REPORT, "src/_plugins/report.rb": JEKYLL_REPORT}
    compare(tmp_path, JEKYLL_SITES[name], [program("jekyll"), "build"], extras)
