"""Results in words and figures, for the terminal, the site and JSON alike."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import Any

from hgd.archive.playtest_results import Matchup, Results, Share

NOT_THE_BALANCE = (
    "Each figure is about those bots, and none is the game's balance: other players would get "
    "other figures."
)


def by_bots(results: Results) -> dict[str, list[Matchup]]:
    """The matchups under a name such as `good v random`, so that rules are seen side by side."""
    groups: dict[str, list[Matchup]] = {}
    for matchup in results.matchups:
        groups.setdefault(_bots_label(matchup), []).append(matchup)
    return groups


def _bots_label(matchup: Matchup) -> str:
    first, *others = matchup.bots
    return " v ".join([first, *(others[:1] if len(set(others)) == 1 else others)])


def rules_label(matchup: Matchup, among: Sequence[Matchup]) -> str:
    """What tells a matchup's rules from the others', which may be nothing."""
    parts = [f"revision {matchup.revision}"] if len({m.revision for m in among}) > 1 else []
    differing = [name for name in matchup.varied if len({m.options.get(name) for m in among}) > 1]
    return ", ".join(parts + [f"{name}={matchup.options[name]}" for name in differing])


def shared_rules(matchups: Sequence[Matchup]) -> str:
    """The revision and chosen options that all the matchups have in common."""
    first = matchups[0]
    same_revision = first.revision and all(m.revision == first.revision for m in matchups)
    same = [name for name in first.varied if len({m.options.get(name) for m in matchups}) == 1]
    parts = [f"revision {first.revision}"] if same_revision else []
    return ", ".join(parts + [f"{name}={first.options[name]}" for name in same])


def endings(matchup: Matchup) -> dict[str, Share]:
    """Each role's wins, then the draws. Together they are all the games."""
    wins = {f"{role} won": matchup.share(count) for role, count in matchup.wins_by_role.items()}
    return {**wins, "Drawn": matchup.share(matchup.draws)}


def percent(share: Share) -> str:
    """Only none is 0%, and only all is 100%."""
    text = f"{share.rate:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < share.rate < 1 else text


def interval_text(share: Share) -> str:
    """Rounded outward, so that it never looks surer than it is."""
    low, high = share.interval
    return f"{floor(100 * low)}–{ceil(100 * high)}"


def table_rows(results: Results) -> Iterator[Sequence[str]]:
    """Bots or rules, each ending, the length, and the house limit."""
    for bots, matchups in by_bots(results).items():
        for matchup in matchups:
            rules = rules_label(matchup, results.matchups)
            if rules and matchup is matchups[0]:
                yield (bots,)
            shares = endings(matchup).values()
            yield (
                f"  {rules}" if rules else bots,
                *(f"{percent(each):>4} ({interval_text(each)})" for each in shares),
                f"{matchup.length.mean:5.1f}",
                f"{percent(matchup.share(matchup.house_limit)):>4}",
            )


def as_json(results: Results) -> dict[str, Any]:
    """Every matchup, and at the top level the first of those for the last revision played."""
    last = results.matchups[-1].revision
    headline = next(matchup for matchup in results.matchups if matchup.revision == last)
    matchups = [_with_intervals(matchup) for matchup in results.matchups]
    return _with_intervals(headline) | results.model_dump(mode="json") | {"matchups": matchups}


def _with_intervals(matchup: Matchup) -> dict[str, Any]:
    def interval(count: int) -> list[float]:
        return [round(end, 4) for end in matchup.share(count).interval]

    intervals = {
        "wins": [interval(count) for count in matchup.wins],
        "wins_by_role": {role: interval(count) for role, count in matchup.wins_by_role.items()},
        "draws": interval(matchup.draws),
    }
    return matchup.model_dump(mode="json") | {"intervals": intervals}
