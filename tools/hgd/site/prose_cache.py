"""The slow work on each game's and post's text, done once for as long as it stays the same."""

import sys
from collections.abc import Collection, Iterator
from typing import NamedTuple

from hgd.archive.contents import Archive, Record
from hgd.archive.pictures.images import pictures_among
from hgd.cache import Cache
from hgd.markup import rendering
from hgd.markup.rendering import Prose, Surroundings
from hgd.site.addresses import address_of
from hgd.site.keys import code_key, key_of
from hgd.site.search.documents import searched_writing
from hgd.site.similar import traits_of
from hgd_schemas.records import Writing
from hgd_schemas.text import name_key


class RecordText(NamedTuple):
    key: str
    links: dict[str, bool]  # the slugs that its links may mean, and whether each is a game
    prose: Prose
    search_html: str
    traits: dict[str, int]


class ProseCache:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._texts: dict[str, RecordText] = {}
        self.cache = Cache(archive.root, sys.modules[__name__], version=code_key())
        self.missing: list[Record[Writing]] = []
        for record in archive.writings:
            if text := self._remembered(record):
                self._keep(record, text)
            else:
                self.missing.append(record)

    def render(self, text: str, address: str, pictures: Collection[str]) -> Prose:
        return rendering.render(text, Surroundings(address, pictures, self._archive.games.keys()))

    def text_of(self, record: Record[Writing]) -> RecordText:
        return self._texts[record.document.file]

    def make_missing(self) -> None:
        for record in self.missing:
            self._keep(record, self._made(record))

    def _keep(self, record: Record[Writing], text: RecordText) -> None:
        self._texts[record.document.file] = text
        self.cache.keep(text.key, text)

    def _remembered(self, record: Record[Writing]) -> RecordText | None:
        text: RecordText | None = self.cache.get(_source_key(record))
        links, games = text.links if text else {}, self._archive.games
        return text if all((slug in games) == was for slug, was in links.items()) else None

    def _made(self, record: Record[Writing]) -> RecordText:
        meta, games = record.meta, _Noting(self._archive.games.keys())
        address, pictures = address_of(record), pictures_among(record.attachments)
        prose, *comments = (
            rendering.render(text, Surroundings(address, pictures, games))
            for text in (record.body, *(comment.text for comment in meta.comments))
        )
        searched = searched_writing(meta, prose.html, [comment.html for comment in comments])
        return RecordText(
            key=_source_key(record),
            links=games.asked,
            prose=prose,
            search_html=searched.search_html,
            traits=traits_of(meta.title, record.body, map(name_key, meta.tags)),
        )


def _source_key(record: Record[Writing]) -> str:
    return key_of(record.document.file, record.document.yaml, record.body, *record.attachments)


class _Noting(Collection[str]):
    """Some slugs, which note what they are asked."""

    def __init__(self, slugs: Collection[str]) -> None:
        self._slugs = slugs
        self.asked: dict[str, bool] = {}

    def __contains__(self, slug: object) -> bool:
        return self.asked.setdefault(str(slug), slug in self._slugs)

    def __iter__(self) -> Iterator[str]:
        return iter(self._slugs)

    def __len__(self) -> int:
        return len(self._slugs)
