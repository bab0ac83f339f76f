"""A game or post, ready to be shown."""

from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from hgd.archive.contents import Record
from hgd.archive.pictures.images import pictures_among
from hgd.guesses import Needs
from hgd.markup.rendering import Prose
from hgd.site.addresses import address_of
from hgd.site.keys import digest_of, key_of
from hgd.site.prose_cache import ProseCache, RecordText
from hgd_schemas.records import Game, Writing
from hgd_schemas.times import noon_of
from hgd_tracker.entries import day_of

W_co = TypeVar("W_co", bound=Writing, covariant=True)


class Mentions(NamedTuple):
    """The other pages that a record names, each as its name and its address."""

    creators: tuple[tuple[str, str], ...] = ()
    tags: tuple[tuple[str, str], ...] = ()
    event: tuple[str, str] | None = None


@dataclass(frozen=True, eq=False)
class SiteItem(Generic[W_co]):
    record: Record[W_co]
    instant: datetime
    texts: ProseCache
    needs: Needs | None = None  # a game's
    mentions: Mentions = field(default_factory=Mentions)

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
        return day_of(self.meta.date)

    @property
    def updated(self) -> datetime:
        revisions = self.meta.revisions if isinstance(self.meta, Game) else ()
        revised = [noon_of(each.date) for each in revisions if each.date and each.date > self.day]
        return max([self.instant, *revised])

    @cached_property
    def address(self) -> str:
        return address_of(self.record)

    @property
    def pictures(self) -> dict[str, Path]:
        return pictures_among(self.record.attachments)

    @property
    def other_pictures(self) -> list[str]:
        """Those that the text does not place."""
        return [name for name in self.pictures if name not in self.prose.pictures]

    @property
    def prose(self) -> Prose:
        return self._text.prose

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
        kit = self.needs.kit if self.needs else None
        return self._text.traits | {f"#{kind}": 2 for kind in kit or ()}

    @property
    def search_html(self) -> str:
        return self._text.search_html

    @cached_property
    def key(self) -> str:
        """Changes with anything that a template can learn from this. Its needs follow its text."""
        around = f"{self._text.links} {self.instant} {self.mentions}"
        return key_of(self._text.key, around, *self.attachment_digests.values())

    @cached_property
    def attachment_digests(self) -> dict[str, str]:
        files = self.record.attachments
        return {name: digest_of(path.read_bytes()) for name, path in files.items()}

    @cached_property
    def _text(self) -> RecordText:
        return self.texts.text_of(self.record)

    def render(self, text: str) -> Prose:
        return self.texts.render(text, self.address, self.pictures)
