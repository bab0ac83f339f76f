"""The fields that a Hugo page inherits from its sections and from the site's settings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hgd.importers.sites import globs
from hgd.importers.sites.hugo_content import Content
from hgd.importers.sites.hugo_settings import ENVIRONMENT
from hgd.importers.sites.settings import Settings, string, table, tables


@dataclass(frozen=True)
class Cascade:
    source: Settings  # the front matter or the settings that may have a `cascade`
    is_certain: bool = True  # that every version of Hugo passes it down to this page


def readings(content: Content, cascades: Sequence[Cascade]) -> Iterator[list[Settings]]:
    """What the page inherits, strongest first: as is most likely, and then as is also possible.

    Versions of Hugo differ on which pages a target means, and on which of two rules wins.
    """
    rules = [
        (depth, rule, bool(applies) and cascade.is_certain)
        for depth, cascade in enumerate(cascades)
        for rule in tables(cascade.source.get("cascade"))
        if (applies := is_target(content, rule)) is not False
    ]
    certain = [rule for _, rule, is_certain in rules if is_certain]
    yield certain
    for depth, rule, _ in rules:
        nearer = [each for at, each, is_certain in rules if is_certain and at < depth]
        # Recent versions act on a `draft` that is among the rule's `params`.
        yield [*nearer, {**table(rule.get("params")), **rule}, *certain]


def is_target(content: Content, rule: Settings) -> bool | None:
    """None if that depends on the version of Hugo."""
    target = table(rule.get("target") or rule.get("_target"))
    kind = "page" if content.name != "_index" else "section" if content.path.name else "home"
    facts = {"kind": kind, "environment": ENVIRONMENT}
    if not all(globs.matches(string(target.get(key)) or "*", facts[key]) for key in facts):
        return False
    paths = [str(content.path), str(content.path).replace(" ", "-")]
    if "_target" in rule:  # before 0.123, the file's own name was matched
        paths.append(str(content.folder / content.file.name))
    found = {globs.matches(string(target.get("path")) or "**", path) for path in paths}
    if True not in found:
        return False
    # Recent versions pay no heed to `lang`.
    found.add(globs.matches(string(target.get("lang")) or "*", content.language))
    return True if found == {True} and target.keys() <= {*facts, "path", "lang"} else None
