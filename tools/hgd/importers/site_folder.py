"""The folder that is being imported: which site each of its files is in, and which are posts."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

from hgd.files import MAX_IMPORT, MB
from hgd.importers import plain_rules
from hgd.importers.front_matter import Fields
from hgd.importers.sites.files import OTHER_MARKUP, has_fields, is_writing, walk
from hgd.importers.sites.hugo import Hugo
from hgd.importers.sites.hugo_settings import is_hugo
from hgd.importers.sites.jekyll import Jekyll, is_jekyll
from hgd.importers.sites.loose import LoosePosts
from hgd.importers.sites.pages import CannotTell, Page, Site
from hgd.importers.sites.settings import FORMATS, first_file, read_settings, table
from hgd_schemas.errors import BadInput

_AUTHOR_LISTS = [f"{folder}/authors{ending}" for folder in ("_data", "data") for ending in FORMATS]


class SiteFolder:
    def __init__(self, root: Path, encoding: str | None = None) -> None:
        self.root, self._encoding = root.resolve(), encoding
        self._site_of, self._author_list = cache(self._find_site), cache(_author_list)
        everything = list(walk(self.root))
        self._writings = list(filter(is_writing, everything))
        if sum(file.lstat().st_size for file in self._writings) > MAX_IMPORT:
            raise BadInput(f"These posts are over the limit of {MAX_IMPORT // MB} MB an import.")
        self.plain = set(filter(self._is_plain, everything))
        self.files = [f for f in everything if f in self.plain or f in self._site(f).pages]
        if not self.files:
            raise BadInput(f"There are no posts or rules in {root}.")

    def require_post(self, file: Path) -> Page:
        """The file as its site publishes it. If it is no post, `BadInput` says why."""
        site = self._site(file)
        if file.is_symlink():
            raise BadInput("A symbolic link, which is not followed.")
        if isinstance(page := site.pages[file], BadInput):
            raise page.with_traceback(None)
        if file.suffix.lower() in OTHER_MARKUP:
            raise BadInput("Neither Markdown nor HTML.")
        if page.is_standalone and self._has_posts_folder:
            raise BadInput("A page, not a post. To bring it in, import its own folder.")
        return page

    def authors_listed(self, file: Path, page: Page) -> Fields:
        """The site's writers, by the short names that its posts may use for them."""
        listed = self._author_list(self._site(file).root)
        return Fields({**table(page.settings.values.get("authors")), **listed.values})

    def _is_plain(self, file: Path) -> bool:
        """Whether it is bare rules, which no site or section has a say over."""
        names = file.relative_to(self.root).parts
        if (
            file.suffix.lower() not in plain_rules.SUFFIXES | plain_rules.UNREADABLE
            or file.is_symlink()
            or not isinstance(self._site(file), LoosePosts)
            or self.root.name == "_drafts"
            or any(name.startswith(("_", "#", "~")) for name in names)
        ):
            return False
        folders = file.parents[: len(names)]
        indexes = (folder / name for folder in folders for name in ("index.md", "_index.md"))
        return not any(each.is_file() and has_fields(each) for each in (file, *indexes))

    def _site(self, file: Path) -> Site:
        return self._site_of(file.parent) or self._site_without_settings

    def _find_site(self, folder: Path) -> Site | None:
        """A site's settings hold for all that is in it, such as a theme's example site."""
        if folder != self.root:
            return self._site_of(folder.parent) or next(self._sites_at(folder), None)
        around = (site for each in (folder, *folder.parents) for site in self._sites_at(each))
        site = next(around, None)
        if site and self._writings and self._writings[0] not in site.files:  # as in `_site`
            raise BadInput(f"The site in {site.root} does not publish {self.root}.")
        return site

    def _sites_at(self, folder: Path) -> Iterator[Site]:
        # A blog that has moved from one program to the other may keep its old settings.
        has_posts = (folder / "_posts").is_dir() and not (folder / "content").is_dir()
        if is_hugo(folder) and not (has_posts and is_jekyll(folder)):
            yield Hugo(folder, self._encoding)
        elif is_jekyll(folder):
            yield Jekyll(folder, self._encoding)

    @cached_property
    def _has_posts_folder(self) -> bool:
        return any("_posts" in file.relative_to(self.root).parts for file in self._writings)

    @cached_property
    def _site_without_settings(self) -> Site:
        if self._has_posts_folder:
            return Jekyll(self.root, self._encoding)
        for folder in (self.root, *self.root.parents):
            if folder.name == "_posts":
                return Jekyll(folder.parent, self._encoding)
        kind = Hugo if (self.root / "content").is_dir() else LoosePosts
        return kind(self.root, self._encoding)


def _author_list(root: Path) -> Fields:
    file = first_file(root, _AUTHOR_LISTS)
    try:
        return Fields(read_settings(file) if file else {})
    except CannotTell:
        raise BadInput("The site's list of authors cannot be read.") from None
