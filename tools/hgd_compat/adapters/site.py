"""The site's released classes."""

from datetime import datetime

from hgd.archive.contents import Archive, Record
from hgd.site.index import SiteIndex
from hgd.site.items import SiteItem, W_co
from hgd.site.prose_cache import ProseCache


class Index(SiteIndex):
    def __init__(self, archive: Archive, typesetter: ProseCache) -> None:
        super().__init__(archive, typesetter)


class Item(SiteItem[W_co]):
    def __init__(self, record: Record[W_co], instant: datetime, typesetter: ProseCache) -> None:
        super().__init__(record, instant, typesetter)

    @property
    def typesetter(self) -> ProseCache:
        return self.texts
