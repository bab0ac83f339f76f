"""Whatever a command writes passes the check and builds, and a refusal writes nothing."""

import base64
import html
import io
import json
import random
from collections import Counter
from email.message import EmailMessage

from click.testing import CliRunner
from PIL import Image
from pillow_heif import register_heif_opener

import hand_ins
from hgd.archive.checks import check
from hgd.archive.findings import errors_in
from hgd.archive.loading import load
from hgd.cli import hgd as hgd_command
from hgd.hours.cells import csv_text
from partying import Client, new_app
from support import HOSTILE, add_event, write

ROUNDS = 8
DAY = "2012-02-01"

LINES = [
    *(
        "Kettle Race",
        "kettle race",
        "Ada",
        "ada",
        "Bo & Cy",
        "O’Neil",
        "O'Neil",
        "Zoë",
        "囲碁",
        "🎲",
    ),
    *("null", "No", "0.10", "- x", "a: b", "Catch #22", "[x]", "*x", "...", "'", "\\", "=1+1"),
    *("index", "con", "README", "revisions", "../up", "a\u2028b", "x" * 200, "TYPE THE TITLE HERE"),
    HOSTILE,
]
PARAGRAPHS = [
    *("Roll two dice.", "---", "title: Again", "    indented", "2*3*4", "```\nopen", "# Heading"),
    *("[Go](go.md) [up](../..) [x](#x)", "| a |\n|---|\n| 1 | 2 |", "one\r\ntwo\rthree", "\ufeff"),
    *("![Far](https://far.example/a.png)", "![Gone](gone.png)", "{% raw %}{{ x }}", "\x0c\x85"),
    HOSTILE,
]
PICTURES = {"map.png": "PNG", "my map.JPG": "JPEG", "IMG_1.HEIC": "HEIF", "IMG_1.jpg": "WEBP"}


class Typist:
    """Someone who types awkward things. Each method prepares a command's input, and gives it."""

    def __init__(self, root, folder):
        self.root, self.folder, self.chance = root, folder, random.Random(1)
        self.pick, self.count = self.chance.choice, 0
        register_heif_opener()
        for name, kind in PICTURES.items():
            write(folder, f"blog/{name}", self.photo(kind))

    def photo(self, kind):
        Image.new("RGB", (9, 6), self.pick(["red", "teal"])).save(data := io.BytesIO(), kind)
        return data.getvalue()

    def line(self):
        return self.pick(LINES)

    def text(self, pictures=()):
        shown = [f"![A picture]({name})" for name in pictures if self.chance.random() < 0.4]
        return "\n\n".join([*self.chance.sample(PARAGRAPHS, 2), *shown])

    def file(self, name, content):
        self.count += 1
        return write(self.folder, f"blog/{self.count}-{name}", content)

    def id(self):
        return self.pick("abc") * 16

    def new(self):
        more = self.pick([[], ["--kind", "idea"], ["--event", "2012"], ["--sketch"]])
        rules = self.file("rules.text", self.text(PICTURES))
        details = ["--by", self.line(), "--tag", self.line(), "--summary", self.line(), *more]
        return ["new", "--rights", "designer", "--rules", rules, *details, "--", self.line()]

    def revise(self):
        rules = self.file("rules.text", self.text(PICTURES))
        more = self.pick([[], ["--version", self.line()]])
        slug = self.pick(sorted(load(self.root).games) or ["none"])
        return ["revise", slug, "--note", self.line(), "--rules", rules, *more]

    def shared(self, pictures=()):
        texts = [self.text(pictures) for _ in range(self.pick([1, 2, 3]))]
        data = base64.b64encode(self.photo("PNG")).decode()
        held = [{"name": name, "data": data} for name in pictures]
        about = {"id": self.id(), "title": self.line(), "by": [self.line()], "pictures": held}
        entry = hand_ins.play(self.id(), game=self.line(), note=self.line(), game_id=self.id())
        comment = {"id": self.id(), "game_id": self.id(), "game": "Go", "publish": True}
        comment |= {"author": self.line(), "at": hand_ins.at("16:00"), "text": self.text()}
        parts = {
            "games": [hand_ins.game(*texts, **about)],
            "comments": [comment],
            "days": [hand_ins.day(entry, person=self.line())],
            "removed": [self.id()],
        }
        return {key: parts[key] for key in ["games", *self.chance.sample(sorted(parts), 1)]}

    def hand_in(self):
        file = self.file("a.txt", hand_ins.hand_in(**self.shared(["photo-1.jpg"])))
        return ["submission", file, "--same-person"]

    def link(self):
        return [
            "submission",
            self.file("a.txt", hand_ins.link(**self.shared())),
            "--permission=Yes",
        ]

    def email(self):
        message = EmailMessage()
        message["From"], message["Date"] = "Ada <ada@club.example>", "1 Feb 2012 10:00 +0200"
        message["Subject"] = " ".join(self.line().split())
        message.set_content(self.text())
        for name in self.chance.sample(sorted(PICTURES), 2):
            message.add_attachment(self.photo(PICTURES[name]), "image", "jpeg", filename=name)
        return ["submission", self.file("a.eml", bytes(message)), "--permission", self.line()]

    def publish(self):
        row = {"person": self.line(), "time": f"{DAY} 10:00", "mode": self.pick(["play", "design"])}
        row |= {"game": self.line(), "note": self.text()}
        run("import", "hours", self.file("a.csv", csv_text(list(row), [row, row])))
        return ["publish", "--notes", "--as", row["person"], "--event", DAY]

    def party(self):
        phone = Client(new_app(self.root, self.folder), f"Guest {self.count} {self.line()[:9]}")
        self.count += 1
        play = {"mode": "play", "game": self.line(), "note": self.text(), "at": f"{DAY}T10:00Z"}
        phone.post("entries", nonce=f"{self.count:016}", **play)
        phone.post(f"publishing?day={DAY}", publish="notes")
        return ["publish", "--party"]

    def party_game(self):
        app, game = new_app(self.root, self.folder), f"{self.count:016}"
        designer, guest = (Client(app, f"{name} {self.count}") for name in ("Designer", "Critic"))
        self.count += 1
        for version, name in enumerate(self.chance.sample(sorted(PICTURES), 2)):
            fields = {"title": self.line(), "rules": self.text(), "note": self.line()}
            photo = io.BytesIO(self.photo(PICTURES[name])), name
            designer.post("write", id=game, version=version or "", photos=photo, **fields)
        guest.post(f"room/{game}/comments", comment=self.text(), nonce=game, publish="yes")
        designer.post(f"room/{game}/publishing", publish="yes")
        return ["publish", "--party"]

    def markdown(self):
        fields = {"title": self.line(), "author": self.line(), "tags": [self.line()], "date": DAY}
        fields |= {"players": self.line(), "image": self.pick(sorted(PICTURES))}
        self.file("post.md", f"---\n{json.dumps(fields)}\n---\n{self.text(PICTURES)}")
        return ["import", "markdown", self.folder / "blog", "--rights", "designer"]

    def wordpress(self):
        title, by = html.escape(self.line()), html.escape(self.line())
        body, reply = html.escape(self.text()), html.escape(self.text())
        export = (
            f"<rss><channel><item><title>{title}</title><dc:creator>{by}</dc:creator>"
            f"<content:encoded>{body}</content:encoded><wp:post_id>{self.count}</wp:post_id>"
            f"<wp:post_date>{DAY}</wp:post_date><wp:status>publish</wp:status>"
            "<wp:post_type>post</wp:post_type><wp:comment><wp:comment_approved>1"
            f"</wp:comment_approved><wp:comment_content>{reply}</wp:comment_content></wp:comment>"
            "</item></channel></rss>"
        )
        return ["import", "wordpress", self.file("a.xml", export), "--rights", "designer"]


COMMANDS = [
    *("new", "revise", "hand_in", "link", "email"),
    *("publish", "party", "party_game", "markdown", "wordpress"),
]


def run(*arguments):
    return CliRunner().invoke(hgd_command, list(map(str, arguments)), catch_exceptions=False)


def content_of(root):
    return {path: path.read_bytes() for path in root.glob("content/**/*") if path.is_file()}


def test_whatever_is_written_passes_the_check_and_builds(root, tmp_path, hgd):
    add_event(root)
    typist, wrote = Typist(root, tmp_path), Counter()
    for name in COMMANDS * ROUNDS:
        command, before = getattr(typist, name)(), content_of(root)
        result = run(*command)
        has_written = content_of(root) != before
        assert errors_in(check(load(root))) == [], (command, result.output)
        # What is held or refused does not keep the rest of a batch out.
        is_a_batch = "Held: " in result.output or "is left out." in result.output
        assert is_a_batch or not (result.exit_code and has_written), (command, result.output)
        wrote[name] += has_written
    assert min(wrote[name] for name in COMMANDS) >= ROUNDS // 4, wrote
    assert any(game.meta.designers[0].startswith("Designer") for game in load(root).games.values())
    hgd("build")
