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

from flask import Flask, current_app, g, request
from markupsafe import Markup

from hgd.party.context import Party, party, snapshot
from hgd.party.server.changes import EVERYTHING, topic_of
from hgd.party.server.guards import HEADERS, is_under
from hgd.party.server.live_archive import Snapshot

F = TypeVar("F", bound=Callable[..., Any])
Topic = str | int

_KEPT = 256  # results of `shared` functions, and replies for everyone


def keep_fresh(app: Flask) -> None:
    pages = app.wsgi_app
    replies: dict[str, tuple[Iterable[Topic], str, str]] = {}

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """What every open page keeps asking for is answered here, ahead of Flask."""
        path, query = environ["PATH_INFO"], environ.get("QUERY_STRING", "")
        held: Party = app.extensions["party"]
        if not is_under(held.code, path):
            return pages(environ, start_response)
        counters, archive = held.connections.counters(), held.archive.current()

        def ready(address: str) -> str | None:
            topics, stamp, html = replies.get(address, ((), "", ""))
            return html if stamp == _stamp(topics, counters, archive) else None

        if path == f"/{held.code}/pulse":
            asked = parse_qs(query[:2000])
            stamps = [_stamp(on.split(), counters, archive) for on in asked.get("on", [])]
            # What is ready goes along, which on a busy day halves the number of requests.
            parts = zip(asked.get("at", []), asked.get("seen", []), stamps, strict=False)
            along = {at: ready(at) for at, seen, stamp in parts if seen != stamp}
            text, kind = json.dumps({"stamps": stamps, "ready": along}), "application/json"
        elif environ["REQUEST_METHOD"] == "GET" and (html := ready(f"{path}?{query}")):
            text, kind = html, "text/html; charset=utf-8"
        else:
            return pages(environ, start_response)
        start_response("200 OK", [("Content-Type", kind), *HEADERS.items()])
        # With no known length, the connection is closed. Waitress looks at every open one for each
        # request, so 500 that stayed open would make all of them three times as dear.
        return iter([text.encode()])

    @app.before_request
    def note_counters() -> None:
        # Before anything is read, so that a page never claims to be fresher than it is.
        g.counters = party().connections.counters()

    app.wsgi_app = answer  # type: ignore[method-assign]
    app.extensions["replies"] = replies
    app.extensions["shared"] = lru_cache(_KEPT)(lambda *key: (threading.Lock(), {}))
    helpers: dict[str, Any] = {"fresh": fresh, "me": topic_of}
    app.jinja_env.globals.update(helpers)


def fresh(address: str, *topics: Topic) -> Markup:
    """Attributes for an element with an id. `address` has a fresh copy of that element."""
    stamp = _stamp(topics, g.get("counters", {}), snapshot())
    on = " ".join(map(str, topics))
    return Markup('data-live="{}" data-on="{}" data-stamp="{}"').format(address, on, stamp)


def shared(*topics: Topic, may_lag: bool = False) -> Callable[[F], F]:
    """Work a function out once for each change to these topics, however many phones ask.

    Everyone gets the same result, so it may depend on its arguments, but not on who is asking.
    With `may_lag`, nobody waits while another works it out: they get the result before.
    """

    def decorate(function: F) -> F:
        @wraps(function)
        def cached(*args: Hashable, **named: Hashable) -> Any:
            key = party().code, function, args, *named.items()  # a result may hold links
            working, latest = current_app.extensions["shared"](*key)
            if may_lag and latest and working.locked():
                return latest["result"]
            with working:
                stamp = _stamp(topics, party().connections.counters(), snapshot())
                if latest.get("stamp") != stamp:
                    latest.update(result=function(*args, **named), stamp=stamp)
                return latest["result"]

        return cast(F, cached)

    return decorate


def for_everyone(html: str, *topics: Topic) -> str:
    """Reply with this, to anyone who asks at the same address, until one of the topics moves."""
    replies, stamp = current_app.extensions["replies"], _stamp(topics, g.counters, snapshot())
    if len(replies) >= _KEPT:
        replies.clear()
    replies[request.full_path] = topics, stamp, html
    return html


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
