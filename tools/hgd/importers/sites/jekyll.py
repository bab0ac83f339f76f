"""Which files Jekyll publishes."""

import re
from collections.abc import Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path, PurePosixPath

from hgd.archive.yaml.reader import parse_yaml
from hgd.importers.front_matter import Fields
from hgd.importers.sites import jekyll_addresses
from hgd.importers.sites.files import fields_and_body, text_of
from hgd.importers.sites.jekyll_addresses import POST_NAME, Document
from hgd.importers.sites.pages import (
    DRAFT,
    SCHEDULED,
    UNLISTED,
    CannotTell,
    Page,
    Site,
    is_future,
)
from hgd.importers.sites.settings import (
    Settings,
    first_file,
    is_on,
    merged,
    read_settings,
    string,
    strings,
    table,
    tables,
)
from hgd_schemas.errors import BadInput

_CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
_ALWAYS_EXCLUDED = ("gemfiles", "vendor/bundle/", "vendor/cache/", "vendor/gems/", "vendor/ruby/")
_HIDING_KEYS = {"collections", "collections_dir", "defaults", "exclude", "include", "source"}
_HIDING_RUBY = re.compile(
    r"""["']published["']\]\s*=(?!=)|\bdef (?:publish|published|write)\?"""
    r"|\b(?:docs|posts|pages)\s*(?:\.(?:reject!|select!|filter!|delete|keep_if|clear)|-=)"
    r"|\.(?:docs|pages)\s*=(?!=)"
)
_FRONT_MATTER = re.compile(r"(?ms)\A---\s*?\n(.*?)^(?:---|\.\.\.)\s*$")


def is_jekyll(folder: Path) -> bool:
    return bool(first_file(folder, _CONFIGS))


class Jekyll(Site):
    def __init__(self, root: Path, encoding: str | None, extra: Settings | None = None) -> None:
        super().__init__(root, encoding)
        self._extra = extra or {}
        self._dates: dict[Path, datetime] = {}  # of the published posts

    @cached_property
    def _settings(self) -> Settings:
        file = first_file(self.root, _CONFIGS)
        return merged(read_settings(file) if file else {}, self._extra)

    @cached_property
    def _source(self) -> Path:
        return (self.root / string(self._settings.get("source"))).resolve()

    @cached_property
    def _collections_dir(self) -> str:
        return string(self._settings.get("collections_dir")).strip("/")

    @cached_property
    def _collections(self) -> Settings:
        stated = self._settings.get("collections")
        return table(stated) or {name.lower(): {} for name in strings(stated)}

    def _pages(self) -> dict[Path, Page | BadInput]:
        self._require_plain_plugins()
        pages = super()._pages()
        limit = string(self._settings.get("limit_posts"))
        if limit.isdecimal() and int(limit):
            oldest_first = sorted(self._dates, key=lambda file: (self._dates[file], str(file)))
            for file in oldest_first[: -int(limit)]:
                pages[file] = BadInput("Older than the posts that `limit_posts` lets through.")
        # Only the command that builds the site says whether a `_config.live.yml` is used.
        for other in [] if self._extra else sorted(self.root.glob("_config?*.y*ml")):
            if (extra := read_settings(other)).keys() & _HIDING_KEYS:
                for file, page in Jekyll(self.root, self.encoding, extra).pages.items():
                    if isinstance(pages[file], Page) and not isinstance(page, Page):
                        pages[file] = CannotTell(f"{other.name} would hide it")
        return pages

    def _page(self, file: Path) -> Page:
        kind, path = self._place(file)
        text = text_of(file, self.encoding)
        if kind != "posts" and not text.startswith("---"):
            raise BadInput("No front matter.")
        own, body = fields_and_body(text)
        defaults = self._defaults(kind, path)
        document = Document(kind, path, own, defaults)
        if _is_unpublished(defaults) and not _says_published(text):
            raise BadInput("A draft, by the `defaults` in the site's settings.")
        if _is_unpublished(own):
            raise BadInput(DRAFT)
        if when := jekyll_addresses.date_of(document, self._settings):
            if kind != "pages" and is_future(when) and not is_on(self._settings.get("future")):
                raise BadInput(SCHEDULED)
            if kind == "posts":
                self._dates[file] = when
        if is_on(document.value("hidden")):
            raise BadInput(UNLISTED)
        if document.value("redirect_to"):
            raise BadInput("It only redirects to another page.")
        host, base = (string(self._settings.get(key)).strip("/") for key in ("url", "baseurl"))
        return Page(
            own,
            body,
            (defaults,),
            Fields(self._settings),
            date=string(document.value("date")),
            site=f"{host}/{base}",
            path=jekyll_addresses.path_of(document, self._settings),
            is_path_assumed=not is_jekyll(self.root),
            is_standalone=kind == "pages",
        )

    def _place(self, file: Path) -> tuple[str, str]:
        """The file's collection, or `pages`, and its path as defaults and permalinks know it."""
        if not file.is_relative_to(self._source):
            raise BadInput("Not in the site's `source` folder.")
        whole = file.relative_to(self._source)
        path = whole.as_posix().removeprefix(f"{self._collections_dir}/")
        is_collected = not self._collections_dir or path != whole.as_posix()
        top, _, rest = path.partition("/")
        if "_drafts" in whole.parts:
            raise BadInput(DRAFT)
        if "_posts" in whole.parts:
            if not is_collected:
                raise BadInput("Not in the site's `collections_dir`.")
            depth = whole.parts.index("_posts")
            self._require_walked(whole.parts[:depth])
            self._require_read("/".join(whole.parts[depth + 1 :]), whole.as_posix())
            if not POST_NAME.fullmatch(file.name):
                raise BadInput("Jekyll publishes only posts named like 2018-05-09-title.md.")
            return "posts", path
        if is_collected and top.startswith("_") and top[1:].lower() in self._collections:
            if not is_on(table(self._collections[top[1:].lower()]).get("output")):
                raise BadInput("In a collection without `output: true`.")
            self._require_read(rest, path)
            return top[1:], path
        if whole.as_posix() not in strings(self._settings.get("include")):
            self._require_walked(whole.parts)
        return "pages", whole.as_posix()

    def _require_walked(self, names: Sequence[str]) -> None:
        destination = self.root / (string(self._settings.get("destination")) or "_site")
        for depth, name in enumerate(names, 1):
            self._require_read(name, "/".join(names[:depth]))
            if self._source.joinpath(*names[:depth]) == destination:
                raise BadInput("In the folder that Jekyll builds into.")

    def _require_read(self, entry: str, path: str) -> None:
        """`entry` is the end of `path` that Jekyll sees as it lists a folder."""
        include = strings(self._settings.get("include"))
        exclude = {*strings(self._settings.get("exclude")), *_ALWAYS_EXCLUDED} - set(include)
        name = PurePosixPath(entry).name
        if any(self._matches(each, pattern) for each in (entry, name) for pattern in include):
            return
        if any(self._matches(path, pattern) for pattern in exclude):
            raise BadInput("Left out by `exclude` in the site's settings.")
        if {entry[0], name[0]} & set("_#~"):
            raise BadInput("Jekyll passes over names that start with `_`, `#` or `~`.")

    def _matches(self, path: str, pattern: str) -> bool:
        pattern = pattern.lstrip("/")
        if pattern == f"{path}/":
            return (self._source / path).is_dir()
        return path.startswith(pattern) or fnmatchcase(path, pattern.replace("[^", "[!"))

    def _defaults(self, kind: str, path: str) -> Fields:
        """The longest path wins, then a scope with a type, then the last one."""
        ranked = []
        for each in tables(self._settings.get("defaults")):
            scope = table(each.get("scope"))
            stated, within = string(scope.get("type", kind)), string(scope.get("path")).lstrip("/")
            stated += "s" * (stated in ("post", "page"))
            if stated == kind and path.startswith(self._scope_paths(within)):
                ranked.append(((len(within), "type" in scope), table(each.get("values"))))
        ranked.sort(key=lambda pair: pair[0])
        return Fields(merged(*(values for _, values in ranked)))

    def _scope_paths(self, scope: str) -> tuple[str, ...]:
        paths = [scope]
        if "*" in scope:
            found = self._source.glob(re.sub(r"\*{2,}(?!/)|(?<=[^/*])\*{2,}", "*", scope))
            paths = [each.relative_to(self._source).as_posix() for each in found]
        return tuple(path.removeprefix(f"{self._collections_dir}/") for path in paths)

    def _require_plain_plugins(self) -> None:
        for folder in strings(self._settings.get("plugins_dir")) or ["_plugins"]:
            for plugin in sorted((self._source / folder).rglob("*.rb")):
                if not plugin.is_file() or _HIDING_RUBY.search(plugin.read_text("latin-1")):
                    raise CannotTell(f"the plugin {plugin.name} may hide pages")


def _says_published(text: str) -> bool:
    """Jekyll is stricter than we are: it ignores `Published`, and all of any faulty YAML."""
    yaml = found[1] if (found := _FRONT_MATTER.match(text)) else ""
    return bool(re.search(r"(?m)^published *:", yaml)) and parse_yaml(yaml, "").readable


def _is_unpublished(fields: Fields) -> bool:
    """To Jekyll, an empty `published:` is as good as false."""
    return "published" in fields.values and not fields.flag("published")
