"""The same games as a site for each of the other generators."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pagefind_bin  # type: ignore[import-untyped, unused-ignore]

from hgd.archive.contents import Archive
from hgd.files import write_whole
from hgd_schemas.times import date_of
from hgd_schemas.yaml_text import to_yaml

Files = Iterator[tuple[str, str]]

_MKDOCS = (sys.executable, "-m", "mkdocs", "build", "--quiet")
_MATERIAL = {"site_name": "Games", "theme": {"name": "material", "font": False}}


@dataclass(frozen=True)
class Peer:
    name: str
    command: tuple[str, ...]  # builds into site/
    files: Callable[[Archive], Files]

    @property
    def is_installed(self) -> bool:
        return shutil.which(self.command[0]) is not None

    def set_up(self, archive: Archive, folder: Path) -> None:
        for file, text in self.files(archive):
            write_whole(folder / file, text)


def _posts(archive: Archive, pattern: str, **extra: object) -> Files:
    for slug, game in archive.games.items():
        meta, day = game.meta, date_of(game.meta.date)
        fields = {"title": meta.title, "slug": slug, "tags": meta.tags, "people": meta.designers}
        # JSON reads the same in each peer's version of YAML.
        lines = [f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in (fields | extra).items()]
        text = "\n".join(["---", f"date: {day}", *lines, "---", "", game.body, ""])
        yield pattern.format(slug=slug, day=day), text


def _material_blog(archive: Archive) -> Files:
    plugins = ["search", "tags", {"blog": {"blog_dir": "."}}]
    yield "mkdocs.yml", to_yaml(_MATERIAL | {"plugins": plugins})
    yield "docs/index.md", "# Blog\n"
    yield "docs/tags.md", "# Tags\n\n<!-- material/tags -->\n"
    yield from _posts(archive, "docs/posts/{slug}.md")


def _plain_material(archive: Archive) -> Files:
    yield "mkdocs.yml", to_yaml(_MATERIAL | {"nav": ["index.md"], "not_in_nav": "*"})
    yield "docs/index.md", "# Games\n"
    yield from _posts(archive, "docs/games/{slug}.md")


def _hugo(archive: Archive) -> Files:
    """A page for each game, person and tag. Only the games' are searched."""
    yield "hugo.toml", 'title = "Games"\n[taxonomies]\ntag = "tags"\nperson = "people"\n'
    page = '<html lang="en"><body><main{}><h1>{{{{ .Title }}}}</h1>{}</main></body></html>'
    yield "layouts/_default/single.html", page.format(" data-pagefind-body", "{{ .Content }}")
    links = '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'
    yield "layouts/_default/list.html", page.format("", links)
    yield from _posts(archive, "content/games/{slug}.md")


def _jekyll(archive: Archive) -> Files:
    yield "_layouts/post.html", "<h1>{{ page.title }}</h1>{{ content }}"
    links = '{% for post in site.posts %}<a href="{{ post.url }}">{{ post.title }}</a>{% endfor %}'
    yield "index.html", f"---\n---\n{links}"
    yield from _posts(archive, "_posts/{day}-{slug}.md", layout="post", render_with_liquid=False)


HUGO = Peer("Hugo, bare layouts", ("hugo", "--quiet", "--destination", "site"), _hugo)
# Its own program, so that Python's start-up is not counted against it.
PAGEFIND = (str(pagefind_bin.get_executable()), "--silent", "--site", "site")
PEERS = (
    HUGO,
    Peer("Material, with blog and tags", _MKDOCS, _material_blog),
    Peer("Plain Material", _MKDOCS, _plain_material),
    Peer("Jekyll, bare layouts", ("jekyll", "build", "--quiet", "--destination", "site"), _jekyll),
)
