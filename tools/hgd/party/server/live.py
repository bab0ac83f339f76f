"""Parts of pages that keep themselves fresh.

A part names the topics that it depends on: tables, `me(name)` for what concerns one person, or a
number, which moves every so many seconds. Its page polls `pulse`, and fetches the part again only
when one of those has moved.
"""

import json
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, current_app, g
from markupsafe import Markup

from hgd.party.context import Party, party, snapshot
from hgd.party.server.changes import EVERYTHING, topic_of
from hgd.party.server.guards import matches
from hgd.party.server.live_archive import Snapshot

F = TypeVar("F", bound=Callable[..., Any])
Topic = str | int

_KEPT = 64  # results of `shared` functions


def keep_fresh(app: Flask, party: Party) -> None:
    pages, address = app.wsgi_app, f"/{party.code}/pulse"

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Every open page asks for the pulse all the time, so it is answered ahead of Flask."""
        if not matches(environ["PATH_INFO"], address):
            return pages(environ, start_response)
        counters, archive = party.connections.counters(), party.archive.current()
        parts = parse_qs(environ.get("QUERY_STRING", "")[:1000]).get("on", [])
        start_response(
            "200 OK", [("Content-Type", "application/json"), ("Cache-Control", "no-store")]
        )
        return [json.dumps([_stamp(on.split(), counters, archive) for on in parts]).encode()]

    @app.before_request
    def note_counters() -> None:
        # Before anything is read, so that a page never claims to be fresher than it is.
        g.counters = party.connections.counters()

    app.wsgi_app = answer  # type: ignore[method-assign]
    app.extensions["shared"] = lru_cache(_KEPT)(lambda *key: (threading.Lock(), {}))
    helpers: dict[str, Any] = {"fresh": fresh, "me": topic_of}
    app.jinja_env.globals.update(helpers)


def fresh(address: str, *topics: Topic) -> Markup:
    """Attributes for an element with an id. `address` has a fresh copy of that element."""
    stamp = _stamp(topics, g.get("counters", {}), snapshot())
    on = " ".join(map(str, topics))
    return Markup('data-live="{}" data-on="{}" data-stamp="{}"').format(address, on, stamp)


def shared(*topics: Topic) -> Callable[[F], F]:
    """Work a function out once for each change to these topics, however many phones ask.

    Everyone gets the same result, so it may depend on its arguments, but not on who is asking.
    """

    def decorate(function: F) -> F:
        @wraps(function)
        def cached(*args: Hashable, **named: Hashable) -> Any:
            working, latest = current_app.extensions["shared"](function, args, *named.items())
            with working:
                stamp = _stamp(topics, party().connections.counters(), snapshot())
                if latest.get("stamp") != stamp:
                    latest.update(result=function(*args, **named), stamp=stamp)
                return latest["result"]

        return cast(F, cached)

    return decorate


def concerns(person: str) -> None:
    """Inside `saving()`: refresh this person's own parts, where no changed row names them."""
    party().connections.touched.add(topic_of(person))


def _stamp(topics: Iterable[Topic], counters: Mapping[str, int], archive: Snapshot) -> str:
    total = archive.loaded + counters.get(EVERYTHING, 0)
    for topic in map(str, topics):
        if topic.isdecimal():
            total += int(time.time()) // max(int(topic), 1)
        total += counters.get(topic, 0)
    return f"{total:x}"
