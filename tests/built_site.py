"""One built site, of records that are as awkward as they can be, for any test that only reads."""

import io
import json

import pytest
from PIL import Image

from hgd.site.build.building import build_site
from support import (
    HOSTILE,
    add_event,
    add_game,
    add_post,
    add_samples,
    empty_archive,
    write,
)

LOG = f"""person: {json.dumps(HOSTILE)}
entries:
  - {{at: "09:10", mode: play, game: suwena, with_others: yes, note: {json.dumps(HOSTILE)}}}
  - {{at: "09:40", mode: play, game: {json.dumps(HOSTILE)}}}
  - {{at: "01:30", mode: design, game: Tea, sketch: yes, companions: [Secret Bo]}}
"""
BODY = f"""# Setup

1) Write <your name>
2) {HOSTILE}
#tag

[bad](javascript:window.hacked=1) [gone](/judges) [good](suwena.md) <http://127.0.0.1:1/%00%1b>
![far](https://example.org/far.png) ![map](hostile/map.png)

```
\tindented {"long " * 40}
```

| a | b |
|---|---|
| {"wide" * 30} | x |
"""
PATIENCE = """A solo game for a deck of cards. Roll 2d6+1 for Rainy/Cloudy/Sunny, and wait—thunder
comes. Say “abracadabra”, as in D&D. One person's whisper ends the Baker’s séance. 裸の王様ゲーム"""


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """The sample games, beside records that are as awkward as they can be."""
    root = empty_archive(tmp_path_factory.mktemp("site") / "archive")
    add_samples(root)
    text, texts = json.dumps(HOSTILE), json.dumps([HOSTILE])
    everywhere = dict.fromkeys(("title", "summary", "content_note", "license"), text)
    everywhere |= {"tags": texts, "comments": f"[{{author: {text}, text: {text}}}]", "body": BODY}
    revisions = f"[{{version: 1, note: {text}}}, {{version: 2}}]"
    add_event(root, "club", "2020-05-05", f"description: {text}\nscoring: {{with_others: 3}}")
    add_game(root, "hostile", designers=texts, materials=texts, inspired_by=text, event="club",
             date="2020-05-05 14:00", revisions=revisions, **everywhere)  # fmt: skip
    write(root, "content/games/hostile/1.md", HOSTILE)
    Image.new("RGB", (900, 60), "teal").save(picture := io.BytesIO(), "png")
    write(root, "content/games/hostile/map.png", picture.getvalue())
    add_post(root, authors=texts, games="suwena", date="2020-05-06", **everywhere | {"body": "Hi"})
    add_game(root, "quick", title="W" * 90, players="3-5", minutes=15, materials="[2d6]")
    add_game(root, "rtl", title="سباق الشاي", designers="ليلى", body="ارمِ النرد.\n\n- مرة")
    add_game(root, "cjk", title="お茶の競争", designers="陳", body="サイコロを振る。" * 40)
    add_game(root, "patience", title="Patience in Łódź", date="2011-01-01", body=PATIENCE,
             inspired_by="Klondike", comments="[{author: Zofia, text: Fiendish.}]")  # fmt: skip
    write(root, "content/logs/2020-05-05/player.yml", LOG)
    write(root, "content/logs/2021-01-01/ada.yml", LOG.replace(text, "Ada"))
    return root


@pytest.fixture(scope="session")
def site(archive):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HGD_CACHE", str(archive.parent / "cache"))
        patch.setenv("HGD_SITE_URL", "https://club.example/archive/")
        patch.setenv("HGD_REPO_URL", "https://github.com/club/archive")
        return build_site(archive, archive.parent / "public/archive")
