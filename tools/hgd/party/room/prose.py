"""Rules and their changes, as the party's pages show them."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from flask import has_request_context, url_for
from markupsafe import Markup

from hgd.markup.rendering import ROOT, Surroundings, render
from hgd.party.room.games import Details, Version
from hgd.site.revisions import Span, changed_passages


def prose_of(text: str, address: str, pictures: Iterable[str], games: frozenset[str]) -> Markup:
    """Its pictures are under `address`, and its links to the catalog's games stay at the party."""
    html = _html(text, address, frozenset(pictures), games)
    root = url_for("party.my_day.page") if has_request_context() else ""
    return Markup(html.replace(f"{ROOT}games/", f"{root}rules/").replace(ROOT, root))


@lru_cache(maxsize=128)  # an open page asks for its game again every few seconds
def _html(text: str, address: str, pictures: frozenset[str], games: frozenset[str]) -> str:
    return str(render(text, Surroundings(address, pictures, games)).html)


def changes_between(old: Version, new: Version) -> list[list[Span]]:
    return _changes(_in_lines(old.details), _in_lines(new.details)) + _changes(old.text, new.text)


_changes = lru_cache(maxsize=256)(changed_passages)


def _in_lines(details: Details) -> str:
    values = {name.replace("_", " ").capitalize(): value for name, value in asdict(details).items()}
    return "".join(f"{name}: {_in_words(value)}\n" for name, value in values.items() if value)


def _in_words(value: object) -> str:
    return "yes" if value is True else ", ".join(value) if isinstance(value, list) else str(value)
