"""MkDocs renders the theme around a few blank pages, which are then filled for all the rest."""

import gzip
import re
from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from urllib.parse import quote

from hgd.site.build.running import Run
from hgd.site.output import Asset, Page

_PLACE, _TITLE, _ABOUT, _HTML = (f"hgd0{each}0" for each in ("place", "title", "about", "html"))
_DEEPEST = 4  # as 2012/03/page/2/ is
IN_SITEMAP = f"{_PLACE}/"  # the blank that stands there for all our pages


def blanks(tabs: Collection[str]) -> list[Page]:
    """A tab has a frame of its own. Other pages share one if their relative links are the same."""
    addresses = {"", *tabs}
    for depth in range(_DEEPEST):
        tops = {_PLACE, *(tab.partition("/")[0] for tab in tabs if tab and depth)}
        addresses |= {f"{top}/" + f"{_PLACE}/" * depth for top in tops}
    return [Page(address, _TITLE, _ABOUT, _HTML) for address in sorted(addresses)]


class Frame:
    def __init__(self, address: str, html: str) -> None:
        self.key = sha256(html.encode()).hexdigest()  # keys.py would slow the plugin's start
        before, _, after = html.partition(_HTML)
        place = re.escape(address) if _PLACE in address else _PLACE
        # Its text and its placeholders in turn. A title may itself look like a placeholder.
        self._pieces = [*map(_encoded, re.split(f"({place}|{_TITLE}|{_ABOUT})", before))]
        self._after = _encoded(after)

    def around(self, page: Page) -> Asset:
        meta, place = page.meta, quote(page.address)
        values = {_TITLE: meta["title"], _ABOUT: meta["description"]}
        pieces = self._pieces.copy()
        pieces[1::2] = [_encoded(str(values.get(name.decode(), place))) for name in pieces[1::2]]
        content = b"".join([*pieces, _encoded(page.html), self._after])
        return Asset(f"{page.address}index.html", content)


class Frames:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._frames = {
            address: Frame(address, run.read(f"{address}index.html").decode())
            for address in run.notes.frames
        }

    def at(self, address: str) -> Frame:
        top, depth = address.partition("/")[0], address.count("/")
        alike = (f"{each}/" + f"{_PLACE}/" * (depth - 1) for each in (top, _PLACE))
        return next(self._frames[each] for each in (address, *alike) if each in self._frames)

    def other_files(self, addresses: Collection[str]) -> Iterator[Asset]:
        """The theme's files, the archive's own, and a sitemap that has our `addresses` too."""
        left_out = {f"{address}index.html" for address in (*self._frames, *addresses)}
        for path in self._run.paths():
            if path == "sitemap.xml":
                yield Asset(path, sitemap := _listing(addresses, self._run.read(path)))
                yield Asset(f"{path}.gz", gzip.compress(sitemap, 6, mtime=0))
            elif path not in left_out and path != "sitemap.xml.gz":
                yield Asset(path, self._run.read(path))


def _listing(addresses: Iterable[str], sitemap: bytes) -> bytes:
    def repeated(blank: re.Match[str]) -> str:
        return "".join(blank[0].replace(IN_SITEMAP, quote(address)) for address in addresses)

    entry = rf"(?s)\s*<url>\s*<loc>[^<]*{IN_SITEMAP}.*?</url>"
    return re.sub(entry, repeated, sitemap.decode()).encode()


def _encoded(html: str) -> bytes:
    return html.encode(errors="xmlcharrefreplace")
