"""The site's files that are not pages: the feed, the JSON, and the records' pictures."""

import json
from collections.abc import Iterator
from functools import partial
from html import escape
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from hgd.archive.listing import games_json
from hgd.archive.pictures.images import without_metadata
from hgd.markup.rendering import ROOT
from hgd.site.items import SiteItem
from hgd.site.keys import code_key, key_of
from hgd.site.output import Asset, PlannedFiles
from hgd.site.rendering import Renderer
from hgd.web.catalog_data import catalog_data
from hgd_schemas.json_schemas import MODELS, json_schema
from hgd_schemas.records import Writing

FEED_LENGTH = 50


def data_files(site: Renderer) -> Iterator[Asset | PlannedFiles]:
    yield Asset("feed.xml", _feed(site).encode())
    games = games_json(site.index.archive.catalog.games, site.index.needs)
    yield Asset("games.json", json.dumps(games).encode())
    yield Asset("log/catalog.json", json.dumps(catalog_data(site.index.archive.catalog)).encode())
    for name in MODELS:
        path = f"schemas/{name}.schema.json"
        yield PlannedFiles(path, key_of(code_key(), path), partial(_schema, path, name))


def _schema(path: str, name: str) -> list[Asset]:
    return [Asset(path, json_schema(name).encode())]


def pictures(site: Renderer) -> Iterator[PlannedFiles]:
    for item in site.index.stream:
        for name, source in item.pictures.items():
            path = item.address + name
            key = key_of(code_key(), path, item.attachment_digests[name])
            yield PlannedFiles(path, key, partial(_picture, path, source))


def _picture(path: str, source: Path) -> list[Asset]:
    return [Asset(path, without_metadata(source))]


def _feed(site: Renderer) -> str:
    items = site.index.stream[:FEED_LENGTH]
    feed_id = _uuid(site.settings.url or site.settings.name)
    feed = site.text("feed.xml", items=items, feed_id=feed_id, entry_id=_entry_id)
    return feed.replace(ROOT, escape(site.settings.url) or "./")


def _entry_id(item: SiteItem[Writing]) -> str:
    """It outlives edits and the site's move, and is not that of another club's `tag.md`."""
    return _uuid(f"{item.address} {item.day} {item.meta.creators[0].casefold()}")


def _uuid(name: str) -> str:
    return uuid5(NAMESPACE_URL, f"hourly-game-day:{name}").urn
