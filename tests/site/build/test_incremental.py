"""A rebuild makes only what has changed, and gives what a first build would."""

import gzip
import io
import os
import shutil
import subprocess
import sys
from random import Random

import pytest
from PIL import Image

from hgd.site.addresses import seen_from
from hgd.site.build.building import build_site
from hgd.site.keys import spelled_out
from support import add_event, add_game, add_post, change_settings, files_of, write

PEOPLE = ("Ada", "ada", "Adá", "Bo", "Ines Varga")
WORDS = ("pirate", "ghost", "dice", "cards", "solo game", "two players", "garden")


def differences(site, other):
    ours, theirs = files_of(site), files_of(other)
    return sorted(path for path in ours | theirs if ours.get(path) != theirs.get(path))


@pytest.fixture
def fresh(root, tmp_path):
    """Builds the archive with no cache, in an empty folder."""

    def build():
        shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("HGD_CACHE", str(tmp_path / "fresh/cache"))
            return build_site(root, tmp_path / "fresh/site")

    return build


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(saved := io.BytesIO(), "png")
    return saved.getvalue()


class Editor:
    """Makes the changes that people make, at random."""

    def __init__(self, root, chance):
        self.root, self.chance, self.games = root, chance, root / "content/games"

    def any_slug(self):
        return f"game-{self.chance.randrange(6)}"

    def a_game(self):
        return self.chance.choice(sorted(self.games.glob("*.md")))

    def write_game(self, slug=None):
        pick, slug = self.chance.choice, slug or self.any_slug()
        words = " ".join(self.chance.choices(WORDS, k=6))
        shutil.rmtree(self.games / slug, ignore_errors=True)
        add_game(self.root, slug, title=pick(WORDS), designers=pick(PEOPLE), event="club",
                 date=f"2020-0{pick('456')}-05", tags=pick(WORDS),
                 body=f"{words} [See]({self.any_slug()}.md)",
                 comments=f"[{{author: Cy, text: '[Or]({self.any_slug()}.md)'}}]",
                 revisions="[{version: 1}, {version: 2}]")  # fmt: skip

    def rename_game(self):
        old, new = self.a_game(), self.games / f"{self.any_slug()}.md"
        if not new.exists():
            old.rename(new)
            if old.with_suffix("").exists():
                old.with_suffix("").rename(new.with_suffix(""))

    def remove_game(self):
        game = self.a_game()
        game.unlink()
        shutil.rmtree(game.with_suffix(""), ignore_errors=True)

    def change_picture(self):
        write(self.a_game().with_suffix(""), "map.png", picture(self.chance.randrange(1 << 24)))

    def change_earlier_version(self):
        write(self.a_game().with_suffix(""), "1.md", self.chance.choice(WORDS))

    def retitle_event(self):
        write(
            self.root,
            "content/events/club.yml",
            f"title: Day {self.chance.random()}\ndate: 2020-05-05",
        )

    def log_a_play(self):
        game, note = self.a_game().stem, self.chance.choice(WORDS)
        entry = f'{{at: "09:10", mode: play, game: {game}, note: {note}}}'
        write(
            self.root,
            "content/logs/2020-05-05/a.yml",
            f"person: {self.chance.choice(PEOPLE)}\nentries: [{entry}]",
        )

    def write_post(self):
        add_post(self.root, authors=self.chance.choice(PEOPLE), body=self.chance.choice(WORDS))

    def change_settings(self):
        change_settings(self.root, "site_name: ", "site_name: A ")

    def write_page(self):
        write(self.root, "content/pages/venue.md", f"# Venue\n\n{self.chance.random()}")

    def tamper_with_the_site(self):
        files = sorted(
            path for path in (self.root / "site").rglob("*.*") if path.name != "tokens.css"
        )
        gone, changed = self.chance.sample(files, 2)
        gone.unlink()
        changed.write_text("Defaced")
        write(self.root, "site/games/stray/index.html", "Stray")


def test_after_any_edits_a_rebuild_equals_a_first_build(root, fresh, monkeypatch):
    monkeypatch.setenv("HGD_SITE_URL", "https://club.example/archive/")
    monkeypatch.setattr("hgd.site.search.indexing._ONE_SHARD", 0)
    editor = Editor(root, chance := Random(int(os.environ.get("HGD_SEED", "1"))))
    add_event(root, "club", "2020-05-05")
    for number in range(5):
        editor.write_game(f"game-{number}")
    build_site(root, None)
    edits = [
        *(editor.write_game, editor.rename_game, editor.remove_game, editor.change_picture) * 2,
        *(editor.change_earlier_version, editor.log_a_play, editor.retitle_event) * 2,
        *(
            editor.write_post,
            editor.change_settings,
            editor.write_page,
            editor.tamper_with_the_site,
        ),
    ]
    chance.shuffle(edits)
    for pair in zip(edits[::2], edits[1::2], strict=True):
        for edit in pair:
            edit()
        assert differences(build_site(root, None), fresh()) == [], pair


def test_an_edit_renders_and_writes_little(samples, monkeypatch):
    site = build_site(samples, None)
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*.html")}
    rendered = []
    monkeypatch.setattr(
        "hgd.site.rendering.seen_from",
        lambda address, html: rendered.append(address) or seen_from(address, html),
    )
    game = samples / "content/games/suwena.md"
    game.write_text(f"{game.read_text()}\nOne more rule.\n")
    build_site(samples, None)
    written = [path for path, when in before.items() if path.stat().st_mtime_ns != when]
    assert site / "games/suwena/index.html" in written
    assert len(written) <= 5
    assert "games/suwena/" in rendered
    assert "games/puddle-tag/" not in rendered


def test_a_game_that_is_taken_down_leaves_no_trace(samples):
    def traces():
        readable = {
            path: gzip.decompress(content) if content and content[:2] == b"\x1f\x8b" else content
            for path, content in files_of(samples / "site").items()
        }
        return [
            p
            for p, content in readable.items()
            if b"zyzzyva" in (p.encode() + (content or b"")).lower()
        ]

    add_game(samples, "zyzzyva", title="Zyzzyva", designers="Zyzzyva", tags="zyzzyva", event="2012")
    write(samples, "content/games/zyzzyva/map.png", picture("teal"))
    build_site(samples, None)
    assert any(path.endswith(".pf_index") for path in traces())
    (samples / "content/games/zyzzyva.md").unlink()
    shutil.rmtree(samples / "content/games/zyzzyva")
    build_site(samples, None)
    assert traces() == []


def test_plain_mkdocs_builds_the_same_site(archive, site, tmp_path, monkeypatch):
    monkeypatch.setenv("HGD_SITE_URL", "https://club.example/archive/")
    monkeypatch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
    command = [sys.executable, "-m", "mkdocs", "build", "-qs", "-d", tmp_path / "plain"]
    subprocess.run(command, cwd=archive, check=True)
    assert differences(site, tmp_path / "plain") == ["sitemap.xml.gz"]  # which has the time in it
    ours, theirs = ((each / "sitemap.xml.gz").read_bytes() for each in (site, tmp_path / "plain"))
    assert gzip.decompress(ours) == gzip.decompress(theirs)


def test_a_page_cannot_be_planned_on_a_value_that_its_key_would_not_cover():
    with pytest.raises(TypeError, match="cannot be given a"):
        spelled_out({"games": [object()]})
