"""The engine and options with which a record's revisions are played."""

from collections.abc import Mapping

from hgd.archive.contents import Record
from hgd.engines.setups import Setup, checked_option, engine_named, unknown
from hgd.files import read_text
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game
from hgd_schemas.text import name_key


def playable_revisions(game: Game) -> list[str | None]:
    """The current revision, and each earlier one that has options to tell it apart."""
    earlier = [revision.version for revision in game.revisions[:-1] if revision.options]
    return [*earlier, game.revisions[-1].version if game.revisions else None]


def setup_of(game: Game, revision: str | None = None, varied: Mapping[str, str] = {}) -> Setup:
    """A revision, by default the current one. Options carry forward until one changes them."""
    if not game.engine:
        raise BadInput(f"{game.title} has no engine: it is played from its text.")
    engine = engine_named(game.engine)
    version = playable_revisions(game)[-1] if revision is None else _playable(game, revision)
    typed = {option.name: option.default for option in engine.options}
    for each in game.revisions:
        typed |= each.options
        if each.version == version:
            break
    options = {
        name: checked_option(engine, name, value) for name, value in {**typed, **varied}.items()
    }
    return Setup(game.engine, version, options, {name: options[name] for name in varied})


def rules_of(record: Record[Game], revision: str | None) -> str:
    """An earlier revision's text, if it was kept, and otherwise the current one."""
    earlier = record.attachments.get(f"{revision}.md")
    return read_text(earlier).strip() if earlier else record.body


def _playable(game: Game, typed: str) -> str:
    versions = {name_key(revision.version): revision.version for revision in game.revisions}
    if (version := versions.get(name_key(typed))) is None:
        raise unknown("revision", typed, tuple(versions.values()))
    if version not in (playable := playable_revisions(game)):
        raise BadInput(
            f"The engine does not play revision {version}, which has no `options` in the record. "
            f"It plays: {', '.join(map(str, playable))}."
        )
    return version
