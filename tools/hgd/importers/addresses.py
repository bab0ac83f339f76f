"""A Markdown post's pictures and links, which lead somewhere else once the post has moved."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from hgd.archive.pictures.images import may_be_brought, require_picture
from hgd.importers.items import Skipped
from hgd.markup.html_to_markdown import file_name, picture_label
from hgd.markup.markdown import is_elsewhere
from hgd.markup.source import defined_addresses, link, replace_in_prose
from hgd.slugs import slug_for
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy

_LABEL = r"(?:\\.|[^\[\]\\]|\[[^\[\]]*\])*"
_PICTURE = re.compile(
    rf"(?<!\\)!\[(?P<label>{_LABEL})\]"
    r"""(?:\(\s*<?(?P<address>(?:[^()\n]|\([^()\n]*\))*?)>?(?:\s+["'][^\n]*?["'])?\s*\)"""
    r"|\[(?P<reference>[^\[\]]*)\])?"
)
_FROM_ROOT = re.compile(r"(?m)(?P<lead>\]\(\s*|^ {0,3}\[[^\]\n]+\]: *)(?P<path>/[^\s)]*)")


@dataclass
class Addresses:
    """Finds a post's pictures within `folder`, and points its other addresses at `site`."""

    folder: Path
    post: Path
    site: str
    pictures: dict[str, Path] = field(default_factory=dict)
    shown: int = 0  # pictures that were found, or are on the web
    lost: list[Skipped] = field(default_factory=list)

    def mended(self, body: str) -> str:
        defined = defined_addresses(body) if "]:" in body else {}
        body = replace_in_prose(_PICTURE, lambda found: self._picture(found, defined), body)
        return replace_in_prose(
            _FROM_ROOT, lambda found: found["lead"] + self._on_site(found["path"]), body
        )

    def featured(self, address: str, body: str) -> str:
        """A last paragraph for the picture that a theme shows, unless the text shows it too."""
        if not may_be_brought(file_name(address)):
            return ""
        had = len(self.pictures)
        shown = self.mended("!" + link("", address))
        is_new = len(self.pictures) > had or shown.removeprefix("![]") not in body
        return f"\n\n{shown}" if is_new else ""

    def _picture(self, found: re.Match[str], defined: dict[str, str]) -> str:
        address = found["address"]
        if address is None:
            address = defined.get(tidy(found["reference"] or found["label"]).upper())
        if address is None:
            return found[0]
        if address.startswith("//"):
            address = f"https:{address}"
        path = address.removeprefix(self.site) if address.startswith(f"{self.site}/") else address
        try:
            target = path if is_elsewhere(path) else self._attach(self._find(path))
        except BadInput as problem:
            self.lost.append(Skipped(file_name(path), str(problem)))
            return self._stand_in(found["label"], path)
        self.shown += 1
        return "!" + link(found["label"], target)

    def _stand_in(self, label: str, path: str) -> str:
        """The picture where it was on the old site, or else a word to show that there was one."""
        if is_elsewhere(address := self._on_site(path)):
            return "!" + link(label, address)
        return f"(Picture: {label})" if label else f"({picture_label('', path)})"

    def _find(self, address: str) -> Path:
        path = PurePosixPath(unquote(re.split("[?#]", address)[0]).replace("\0", ""))
        inner = path.relative_to(path.anchor)
        # Hugo serves `static/` as the root, and a site's own path may come before either.
        places = [self.folder, self.folder / "static", self.folder / "assets"]
        candidates = [] if path.anchor else [self.post.parent / path]
        candidates += [place.joinpath(*inner.parts[n:]) for n in (0, 1) for place in places]
        if not (file := next(filter(self._is_inside, candidates), None)):
            raise BadInput("A picture is not in the folder.")
        if not may_be_brought(file_name(address)):
            raise BadInput("A picture is not a PNG, JPEG, HEIC, WebP or GIF.")
        try:
            require_picture(file)
        except (BadInput, OSError) as problem:
            raise BadInput(f"A picture cannot be used. {problem}") from None
        return file

    def _is_inside(self, path: Path) -> bool:
        try:
            is_linked = any(step.is_symlink() for step in (path, *path.parents))
            return not is_linked and path.resolve().is_relative_to(self.folder) and path.is_file()
        except OSError:
            return False

    def _attach(self, file: Path) -> str:
        names = {path: name for name, path in self.pictures.items()}
        stems = {PurePosixPath(name).stem for name in self.pictures}
        name = names.get(file) or slug_for(file.stem, stems, "picture") + file.suffix.lower()
        self.pictures[name] = file
        return name

    def _on_site(self, path: str) -> str:
        if path.startswith("//"):
            return f"https:{path}"
        if not path.startswith("/"):
            return path
        base = urlsplit(self.site).path
        return self.site + (path.removeprefix(base) if path.startswith(f"{base}/") else path)


def without_pictures(body: str) -> str:
    return replace_in_prose(_PICTURE, lambda _: "", body)
