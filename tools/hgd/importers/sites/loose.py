"""Posts that were copied out of their site, so that either program may have built them."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from hgd.importers import front_matter
from hgd.importers.front_matter import Fields
from hgd.importers.sites import jekyll_addresses
from hgd.importers.sites.files import DATED_NAME, text_of
from hgd.importers.sites.hugo import Hugo
from hgd.importers.sites.hugo_content import Content
from hgd.importers.sites.jekyll_addresses import POST_NAME, Document
from hgd.importers.sites.pages import DRAFT, CannotTell, Page
from hgd.importers.sites.settings import Settings
from hgd_schemas.errors import BadInput


class LoosePosts(Hugo):
    """The folder is read as Hugo's `content`, and a dated name is taken for a Jekyll post's."""

    @cached_property
    def _settings(self) -> Settings:
        return {"contentdir": ".", "frontmatter": {"date": [":default", ":filename"]}}

    def _page(self, file: Path) -> Page:
        if "_drafts" in (self.root.name, *file.relative_to(self.root).parts):
            raise BadInput(DRAFT)
        names = file.relative_to(self.root).parts
        if file.stem != "_index" and any(name.startswith(("_", "#", "~")) for name in names):
            raise CannotTell("Jekyll passes over names that start with `_`, `#` or `~`")
        if not front_matter.has_front_matter(text_of(file, self.encoding)):
            raise BadInput("No front matter, in a section or bundle that has some.")
        page = super()._page(file)
        if page.own.values.get("published") == "":
            raise BadInput(DRAFT)
        if stated := page.own.text("url"):
            return replace(page, path=page.path if stated.startswith("/") else "")
        if not POST_NAME.fullmatch(file.name) and not page.own.text("permalink"):
            return replace(page, path="")
        post = Document("posts", f"_posts/{file.name}", page.own, Fields({}))
        path = jekyll_addresses.path_of(post, {})
        return replace(page, path=path, is_path_assumed=not page.own.text("permalink"))

    def _content(self, file: Path) -> Content:
        is_jekylls = file.parent == self.root and DATED_NAME.match(file.name)
        if file in self._contents and not is_jekylls:
            return super()._content(file)
        # Jekyll takes a post with any extension, and knows nothing of bundles.
        folder = PurePosixPath("/", *file.parent.relative_to(self.root).parts)
        return Content(file, folder, file.name, "en")
