"""Checks on a record's engine, options and saved results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from hgd.archive.contents import Record
from hgd.archive.engine_setup import setup_of
from hgd.archive.findings import BadRecords, Finding
from hgd.archive.playtest_results import Matchup, Results, results_file, saved_results
from hgd.engines.setups import checked_option, engine_named
from hgd_schemas.errors import BadInput
from hgd_schemas.records import Game, Writing


def engine_findings(record: Record[Writing]) -> Iterator[Finding]:
    if isinstance(record.meta, Game):
        game = cast(Record[Game], record)
        # Results cannot be judged against an engine or options that are themselves wrong.
        yield from list(_record_findings(game)) or _results_findings(game)


def why_outdated(results: Results, game: Game) -> str | None:
    """Why saved results are not those of the game as it now stands, if they are not."""
    current = setup_of(game)
    if results.engine != current.engine_name:
        return f"These results are from another engine, `{results.engine}`."
    if results.edition != current.engine.edition:
        return "The game's engine or its bots have changed since these results were saved."
    played = dict.fromkeys(matchup.revision for matchup in results.matchups)
    if current.revision not in played:
        versions = " and ".join(filter(None, played))
        older = f"revision {versions}" if versions else "an earlier revision"
        now = f"revision {current.revision}" if current.revision else "one with no number"
        return f"These results are for {older}, and the current rules are {now}."
    if not all(_is_repeatable(matchup, game) for matchup in results.matchups):
        return "These results are for other options than the game now has."
    return None


def _is_repeatable(matchup: Matchup, game: Game) -> bool:
    varied = {name: matchup.options[name] for name in matchup.varied}
    try:
        return setup_of(game, matchup.revision, varied).options == matchup.options
    except BadInput:
        return False


def _record_findings(record: Record[Game]) -> Iterator[Finding]:
    game, document = record.meta, record.document
    try:
        engine = engine_named(game.engine) if game.engine else None
    except BadInput as problem:
        yield document.finding(("engine",), str(problem))
        return
    for position, revision in enumerate(game.revisions):
        where = ("revisions", position, "options")
        if engine is None and revision.options:
            yield document.finding(where, "Options are for an engine. Add `engine:`, or drop them.")
        for name, value in revision.options.items():
            try:
                if engine:
                    checked_option(engine, name, value)
            except BadInput as problem:
                yield document.finding((*where, name), str(problem))


def _results_findings(record: Record[Game]) -> Iterator[Finding]:
    try:
        results = saved_results(record) if record.meta.engine else None
    except BadRecords as bad:
        for finding in bad.findings:
            message = f"{finding.message} To write the file anew: {_refresh_command(record)}"
            yield replace(finding, message=message)
        return
    if results and (why := why_outdated(results, record.meta)):
        message = f"{why} Refresh them: {_refresh_command(record, results.matchups)}"
        yield Finding(results_file(record), 1, message, "advice")


def _refresh_command(record: Record[Game], earlier: Sequence[Matchup] = ()) -> str:
    """It compares the same options as before, as far as the engine still has them."""
    compared: dict[str, dict[str, None]] = {}
    for matchup in earlier:
        for name in matchup.varied:
            with suppress(BadInput):
                value = setup_of(record.meta, varied={name: matchup.options[name]}).options[name]
                compared.setdefault(name, {})[value] = None
    options = [f"--option {name}={','.join(values)}" for name, values in compared.items()]
    return " ".join(["hgd playtest", record.slug, *options, "--save"])
