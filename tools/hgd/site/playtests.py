"""A playable game's rulings and saved playtest, for its page. Nothing is simulated here."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from hgd.archive.contents import Record
from hgd.archive.engine_checks import why_outdated
from hgd.archive.playtest_results import Matchup, Results, Share, saved_results
from hgd.engines.protocol import Engine, Option
from hgd.engines.setups import bots_of, engine_named
from hgd.playtest import reports
from hgd_schemas.records import Game


@dataclass(frozen=True)
class Segment:
    """One ending's part of a bar. Positions are percentages of the bar's width."""

    label: str
    rate: str
    interval: str
    start: float
    width: float
    whisker: tuple[float, float]  # where its inner edge may truly lie


@dataclass(frozen=True)
class Bar:
    rules: str
    segments: list[Segment]
    length: float
    house_limit: str | None


@dataclass(frozen=True)
class Chart:
    bars_by_bots: dict[str, list[Bar]]
    roles: list[str]
    games: int
    rules: str
    bots: dict[str, str]  # how each one plays
    varied: list[Option]
    command: str
    outdated: str | None
    warning: str = reports.NOT_THE_BALANCE


@dataclass(frozen=True)
class Playtest:
    engine: Engine[Any]
    chart: Chart | None


def playtest_of(record: Record[Game]) -> Playtest | None:
    if not record.meta.engine:
        return None
    engine, results = engine_named(record.meta.engine), saved_results(record)
    return Playtest(engine, _chart(results, engine, record.meta) if results else None)


def _chart(results: Results, engine: Engine[Any], game: Game) -> Chart:
    used = {name for matchup in results.matchups for name in matchup.bots}
    return Chart(
        bars_by_bots={
            bots: [_bar(matchup, results) for matchup in matchups]
            for bots, matchups in reports.by_bots(results).items()
        },
        roles=list(results.matchups[0].wins_by_role),
        games=results.matchups[0].games,
        rules=reports.shared_rules(results.matchups),
        bots={name: bot.about for name, bot in bots_of(engine).items() if name in used},
        varied=[option for option in engine.options if option.name in results.matchups[0].varied],
        command=results.command,
        outdated=why_outdated(results, game),
    )


def _bar(matchup: Matchup, results: Results) -> Bar:
    # Draws go between the sides, so that each side grows from its own end.
    first, *others, drawn = reports.endings(matchup).items()
    endings = [first, drawn, *others]
    starts = accumulate((share.rate for _, share in endings), initial=0.0)
    cut_short = matchup.share(matchup.house_limit)
    return Bar(
        rules=reports.rules_label(matchup, results.matchups),
        segments=[
            _segment(label, share, start, from_right=position > 0)
            for position, ((label, share), start) in enumerate(zip(endings, starts, strict=False))
        ],
        length=matchup.length.mean,
        house_limit=reports.percent(cut_short) if cut_short.part else None,
    )


def _segment(label: str, share: Share, start: float, *, from_right: bool) -> Segment:
    low, high = (round(100 * (1 - end if from_right else end), 1) for end in share.interval)
    rate, interval = reports.percent(share), reports.interval_text(share)
    return Segment(
        label, rate, interval, round(100 * start, 1), round(100 * share.rate, 1), (low, high)
    )
