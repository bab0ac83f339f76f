"""A game or post, ready to be shown."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from hgd.archive.contents import Record
from hgd.archive.inference import Needs
from hgd.archive.pictures import pictures_among
from hgd.markup.rendering import Prose
from hgd.site.prose_cache import ProseCache
from hgd.site.search.documents import Searched, joined, without_tags
from hgd.site.similar import traits_of
from hgd_schemas.records import Game, Writing
from hgd_schemas.text import name_key
from hgd_schemas.times import date_of, noon_of

W_co = TypeVar("W_co", bound=Writing, covariant=True)


@dataclass(frozen=True, eq=False)
class SiteItem(Generic[W_co]):
    record: Record[W_co]
    instant: datetime
    texts: ProseCache
    needs: Needs | None = None  # a game's

    @property
    def meta(self) -> W_co:
        return self.record.meta

    @property
    def slug(self) -> str:
        return self.record.slug

    @property
    def is_game(self) -> bool:
        return isinstance(self.meta, Game)

    @property
    def number(self) -> int | None:
        return self.meta.number if isinstance(self.meta, Game) else None

    @property
    def day(self) -> date:
        return date_of(self.meta.date)

    @property
    def updated(self) -> datetime:
        revisions = self.meta.revisions if isinstance(self.meta, Game) else ()
        revised = [noon_of(each.date) for each in revisions if each.date and each.date > self.day]
        return max([self.instant, *revised])

    @property
    def address(self) -> str:
        return f"{'games' if self.is_game else 'posts'}/{self.slug}/"

    @property
    def pictures(self) -> dict[str, Path]:
        return pictures_among(self.record.attachments)

    @property
    def other_pictures(self) -> list[str]:
        """Those that the text does not place."""
        return [name for name in self.pictures if name not in self.prose.pictures]

    @cached_property
    def prose(self) -> Prose:
        return self.render(self.record.body)

    @property
    def blurb(self) -> str:
        """Its summary, or else its first words, unless those come with a warning."""
        if self.meta.summary or self.meta.content_note:
            return self.meta.summary or f"Content note: {self.meta.content_note}"
        return self.prose.excerpt

    @property
    def description(self) -> str:
        return self.blurb or f"By {', '.join(self.meta.creators)}."

    @property
    def traits(self) -> dict[str, int]:
        labels = [*self.meta.tags, *((self.needs and self.needs.kit) or ())]
        return traits_of(self.meta.title, self.record.body, map(name_key, labels))

    @property
    def search_html(self) -> str:
        meta = self.meta
        parts = [meta.summary, without_tags(self.prose.html)]
        parts += [f"{c.author}: {without_tags(self.render(c.text).html)}" for c in meta.comments]
        if isinstance(meta, Game):
            parts += [revision.note for revision in meta.revisions]
            parts += [(meta.materials and f"Needs {', '.join(meta.materials)}") or None]
            parts += [(meta.inspired_by and f"Inspired by {'; '.join(meta.inspired_by)}") or None]
        text = joined([*parts, *meta.tags])
        by, note = ", ".join(meta.creators), meta.content_note or ""
        return Searched(meta.title, text, by, note).search_html

    def render(self, text: str) -> Prose:
        return self.texts.render(text, self.address, self.pictures)
