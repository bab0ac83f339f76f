"""What a maintainer may put in mkdocs.yml and content/pages."""

import gzip

import pytest
from lxml import html

from hgd.site.build.building import build_site
from support import add_game, change_settings, files_of, write


def tabs(page):
    links = html.parse(page).getroot().find_class("md-tabs__link")
    return {link.text.strip(): link.get("href") for link in links}


def test_a_hook_sees_every_page(root):
    add_game(root)
    write(root, "sign.py", "def on_post_page(html, page, **_): return html + page.url")
    change_settings(root, "plugins:", "hooks: [sign.py]\nplugins:")
    page = build_site(root, None) / "games/kettle-race/index.html"
    assert page.read_text().endswith("games/kettle-race/")


def test_a_hook_can_find_the_settings(root):
    hook = "def on_post_page(html, config, **_): return html + config.config_file_path"
    write(root, "sign.py", hook)
    change_settings(root, "plugins:", "hooks: [sign.py]\nplugins:")
    assert (build_site(root, None) / "index.html").read_text().endswith(str(root / "mkdocs.yml"))


@pytest.mark.parametrize(
    ("fields", "is_found"),
    [
        ("title: Venue", True),
        ("search: {exclude: true}", False),
        ("hidden: &hidden {exclude: yes}\nsearch: *hidden", False),
    ],
)
def test_an_own_page_may_keep_out_of_the_search(root, fields, is_found):
    write(root, "content/pages/venue.md", f"---\n{fields}\n---\n\nZyzzyva")
    pieces = build_site(root, None).rglob("*.pf_fragment")
    assert any(b"Zyzzyva" in gzip.decompress(each.read_bytes()) for each in pieces) == is_found


@pytest.mark.parametrize(
    ("tab", "title", "link"),
    [
        ("Tea: games/kettle-race/index.md", "Tea", "../games/kettle-race/"),
        ("games/kettle-race/index.md", "Kettle Race", "../games/kettle-race/"),
        ("Tea: ./games/kettle-race/index.md", "Tea", "../games/kettle-race/"),
        ("Wiki: https://wiki.example/index.md", "Wiki", "https://wiki.example/index.md"),
        ("Feed: feed.xml", "Feed", "../feed.xml"),
        ("Chat: https://chat.example/room.html", "Chat", "https://chat.example/room.html"),
    ],
)
def test_a_tab_may_lead_anywhere(root, tab, title, link):
    add_game(root)
    change_settings(root, "  - Events:", f"  - {tab}\n  - Events:")
    assert tabs(build_site(root, None) / "months/index.html")[title] == link


def test_an_earlier_releases_log_tab_is_my_day(root):
    change_settings(root, "My day:", "Log:")
    assert tabs(build_site(root, None) / "index.html")["My day"] == "log/"


@pytest.mark.parametrize("path", ["games/gone/index.md", "abuot.md"])
def test_a_tab_that_leads_nowhere_is_named(root, hgd, path):
    change_settings(root, "  - Events:", f"  - Lost: {path}\n  - Events:")
    assert f"mkdocs.yml links to {path}, which is not" in hgd("build", code=1).output


def test_an_own_page_may_link_to_a_game_and_a_dead_link_leaves_the_last_site(root, hgd):
    add_game(root, title="hgd0about0")
    links = "[Play](games/kettle-race/index.md) [Feed](feed.xml) [Us](../best/) [Up](/shop/)"
    write(root, "content/pages/best.md", links)
    hgd("build")
    assert 'href="../games/kettle-race/"' in (root / "site/best/index.html").read_text()
    game = root / "site/games/kettle-race/index.html"
    assert "<title>hgd0about0 - " in game.read_text()
    before = files_of(root / "site")
    (root / "content/games/kettle-race.md").unlink()
    said = hgd("build", code=1).output
    assert "The site was not built" in said
    assert "best.md links to games/kettle-race/index.md" in said
    assert files_of(root / "site") == before
    change_settings(root, "plugins:", "validation: {not_found: ignore}\nplugins:")
    hgd("build")


def test_a_link_may_lead_to_a_folder_with_a_dot(root):
    write(root, "content/pages/rules-1.2.md", "# Rules")
    write(root, "content/pages/us/index.md", "[Rules](../rules-1.2/)")
    assert 'href="../rules-1.2/"' in (build_site(root, None) / "us/index.html").read_text()


def test_an_extra_template_sees_every_page(root):
    add_game(root)
    write(root, "content/pages/all.txt", "{% for file in pages %}{{ file.url }} {% endfor %}")
    change_settings(root, "plugins:", "extra_templates: [all.txt]\nplugins:")
    listed = (build_site(root, None) / "all.txt").read_text()
    assert "games/kettle-race/" in listed.split()
    assert "hgd0" not in listed


def test_the_sitemap_has_our_pages_and_the_archives_own(root, monkeypatch):
    monkeypatch.setenv("HGD_SITE_URL", "https://club.example/")
    add_game(root)
    write(root, "content/pages/venue.md", "# Venue")
    sitemap = (build_site(root, None) / "sitemap.xml").read_bytes()
    listed = html.fromstring(sitemap).xpath("//loc/text()")
    pages = [page.parent.relative_to(root / "site") for page in root.glob("site/**/index.html")]
    assert sorted(listed) == sorted(f"https://club.example/{p}/".replace("./", "") for p in pages)
    assert gzip.decompress((root / "site/sitemap.xml.gz").read_bytes()) == sitemap


def test_the_site_goes_where_the_settings_say_but_never_among_its_sources(root, hgd):
    change_settings(root, "plugins:", "site_dir: public\nplugins:")
    hgd("build")
    assert (root / "public/index.html").exists()
    assert "outside content/" in hgd("build", "--out", "content/pages/site", code=1).output
    assert not (root / "content/pages/site").exists()


def test_a_slip_in_the_settings_is_named_by_its_line(root, hgd):
    write(root, "mkdocs.yml", "site_name: Club\nnav: [\n")
    assert '"mkdocs.yml", line 3' in hgd("build", code=1).output


@pytest.mark.parametrize("nav", ["", "nav: [index.md]"])
def test_without_our_plugin_the_last_site_stays(root, hgd, nav):
    hgd("build")
    write(root, "mkdocs.yml", f"site_name: Club\ndocs_dir: content/pages\n{nav}")
    assert "write `- hgd`" in hgd("build", code=1).output
    assert (root / "site/games/index.html").exists()


@pytest.mark.parametrize(
    ("setting", "page", "reason"),
    [
        ("site_nme: Club", b"", "Config value 'site_nme': Unrecognised configuration name"),
        ("hooks: [sign.py]", b"", "/games/ is a generated page. Rename games.md"),
        ("", "# Café".encode("cp1252"), "Save games.md in content/pages as UTF-8."),
    ],
)
def test_a_refusal_is_one_verdict_and_its_reason(root, hgd, capfd, setting, page, reason):
    write(root, "sign.py", "")
    write(root, "content/pages/games.md", page)
    change_settings(root, "plugins:", f"{setting}\nplugins:")
    verdict, said = hgd("build", code=1).output.splitlines()
    assert verdict == "Error: The site was not built."
    assert said.startswith(reason)
    assert not capfd.readouterr().out


@pytest.mark.parametrize(
    ("path", "text", "reason"),
    [
        ("content/pages/us.md", "---\ntemplate: post\n---\n", "has no template called post."),
        ("own/main.html", "\n{% block", "The template main.html, line 2: unexpected end"),
    ],
)
def test_a_slip_with_a_template_is_named(root, hgd, path, text, reason):
    (root / "own").mkdir()
    change_settings(root, "theme:", "theme:\n  custom_dir: own")
    write(root, "tidy.py", "def on_build_error(error): print('Tidied.')")
    change_settings(root, "plugins:", "hooks: [tidy.py]\nplugins:")
    write(root, path, text)
    said = hgd("build", code=1).output
    assert reason in said
    assert "Traceback" not in said
    assert "Tidied." in said


def test_a_bad_contact_is_named(root, hgd):
    write(root, "mkdocs.yml", "site_name: A\ndocs_dir: content\nplugins: {hgd: {contact: Mia}}")
    assert "The contact in mkdocs.yml: `Mia` should be" in hgd("build", code=1).output


def test_inherited_settings_build_a_site_but_no_tree(root, hgd):
    (root / "mkdocs.yml").rename(root / "base.yml")
    write(root, "mkdocs.yml", "INHERIT: base.yml")
    hgd("build")
    assert "with no INHERIT" in hgd("build", "--markdown", "tree", code=1).output


def test_a_module_in_the_archive_is_not_run(root, hgd):
    write(root, "yaml.py", "raise SystemExit('It ran.')")
    assert "Built" in hgd("build").output
