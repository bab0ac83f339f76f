"""Our pages and files, as MkDocs' own kinds of thing."""

import re
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from hgd.archive.settings import SETTINGS_FILE
from hgd.site.build.running import Notes
from hgd.site.output import Asset, Page
from hgd_schemas.errors import BadInput

_UNBUILT = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def notes_on(files: Files) -> Notes:
    """What is there before any of ours."""
    return Notes(
        own_files={file.dest_uri: file.src_uri for file in files if file.inclusion not in _UNBUILT},
        own_pages={unquote(file.url): _text_of(file) for file in files.documentation_pages()},
    )


def _text_of(page: File) -> str:
    try:
        return page.content_string
    except UnicodeDecodeError:
        raise BadInput(f"Save {page.src_uri} in content/pages as UTF-8.") from None


def add_parts(parts: Iterable[Page | Asset], files: Files, config: MkDocsConfig) -> None:
    """Each replaces any file at its path. Pages go in empty: Python-Markdown would mangle them."""
    earlier = {file.dest_uri: file for file in files}
    for part in parts:
        file = _file(part.path, part.content if isinstance(part, Asset) else "", config)
        if file.dest_uri in earlier:
            files.remove(earlier[file.dest_uri])
        files.append(file)


def drop_unused(files: Files) -> None:
    """Material's search is off, so its megabyte of scripts need not be published."""
    for file in list(files):
        if file.src_uri.startswith(("assets/javascripts/lunr/", "assets/javascripts/workers/")):
            files.remove(file)


def _file(path: str, content: str | bytes, config: MkDocsConfig) -> File:
    return File.generated(config, path, content=content, inclusion=InclusionLevel.NOT_IN_NAV)


def may_be_ours(path: str) -> bool:
    """Whether a link names a file on the site. A folder may have a dot, as in rules-1.2."""
    is_outside = urlsplit(path).scheme or path.startswith(("/", "../"))
    return not is_outside and bool(re.search(r"\.[A-Za-z]\w*$", path))


class TrustingFiles(Files):
    """Takes a link to an unknown file to mean one of ours, and notes it in `links` for checking."""

    def __init__(self, files: Files, links: dict[str, str], config: MkDocsConfig) -> None:
        super().__init__(files)
        self._links, self._config = links, config
        self.linker = SETTINGS_FILE

    def get_file_from_path(self, path: str) -> File | None:
        file = super().get_file_from_path(path)
        if file or not may_be_ours(path):
            return file
        self._links.setdefault(path, self.linker)
        return _file(path, "", self._config)
