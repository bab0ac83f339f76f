"""A game on a page. This runs in the browser, and speaks JSON with web/play/worker.js."""

import json
from collections.abc import Mapping
from typing import Any

from hgd.engines.matches import Match
from hgd.engines.protocol import Move, Outcome
from hgd.engines.setups import Setup, checked_option, engine_named, seat_order
from hgd.playtest.tables import table_of
from hgd.playtest.tables.colours import IVORY
from hgd.playtest.tables.sight import Sight, Table
from hgd.playtest.tables.svg import MIDDLE, part, pill, text

_MOST_NEWS = 5


def starting_picture(setup: Setup) -> str:
    view = Match(setup, seed=1).state.seen_by(0)
    return table_of(setup, Sight(view, view, seat=0)).svg()


class BrowserGame:
    def __init__(self, saved: str) -> None:
        """`saved` has the `terms` that were chosen, and any `moves` and `whims` so far."""
        game = json.loads(saved)
        terms: Mapping[str, str] = game["terms"]
        engine = engine_named(terms["engine"])
        options = {o.name: checked_option(engine, o.name, terms[o.name]) for o in engine.options}
        self._setup = setup = Setup(terms["engine"], None, options)
        self._match = Match(setup, terms["seed"])
        is_with_others = terms["with"] == "others"  # or else it names a bot
        self._people = (
            range(len(setup.seats)) if is_with_others else seat_order(setup, terms["seat"])[:1]
        )
        self._is_passed_around = engine.has_secrets and len(self._people) > 1
        self._terms, self._begun, self._before = terms, "", self._match.state
        self._moves: list[Move] = []
        self._news: list[str] = []
        self._news_at_last_move: dict[int | None, int] = {}  # how much there was, by seat
        for move in game.get("moves", ()):
            self._play(move)
        for whim, (version, state, _) in zip(
            self._match.whims, game.get("whims", ()), strict=False
        ):
            whim.setstate((version, tuple(state), None))
        # After a reload, nobody knows who is holding the phone.
        self._holder = None if self._is_passed_around else self._people[0]

    def tap(self, carried: str) -> None:
        if self._is_covered:
            self._holder = self._match.state.turn
        elif carried in self._match.moves:
            self._play(carried)
        else:
            self._begun = carried

    def move_unasked(self) -> None:
        if self._match.state.turn in self._people:
            self._play("pass")
        else:
            self._play(self._match.choice_of(self._setup.bot_named(self._terms["with"])))

    def screen(self) -> str:
        match, name = self._match, self._setup.seats[self._match.state.turn]
        is_bots_turn = not match.outcome and match.state.turn not in self._people
        # A side that is shut in may have to pass a hundred times, which nobody wants to tap.
        is_automatic = is_bots_turn or (not match.outcome and list(match.moves) == ["pass"])
        table = self._table(can_move=not is_automatic and not self._is_covered)
        if match.outcome:
            table = table._replace(prompt=match.outcome.reason, buttons={})
        elif is_automatic:
            doing = "is thinking…" if is_bots_turn else "has no move."
            table = table._replace(prompt=f"{name} {doing}", buttons={})
        elif self._is_covered:
            table = _cover(name)._replace(reword=table.reword)
        else:
            who = name if len(self._people) > 1 else f"{name} (you)"
            table = table._replace(prompt=f"{who}: {table.prompt}")
        news = self._news[self._news_at_last_move.get(self._holder, 0) :]
        whims = [whim.getstate() for whim in match.whims]
        screen: dict[str, Any] = {
            "svg": table.svg(),
            "prompt": table.prompt,
            "buttons": list(table.buttons.items()),
            "news": [table.reword(each) for each in news[-_MOST_NEWS:]],
            "newsCount": len(self._news),
            "isAutomatic": is_automatic,
            "outcome": match.outcome and self._verdict(match.outcome),
            "saved": {"terms": self._terms, "moves": self._moves, "whims": whims},
        }
        return json.dumps(screen)

    @property
    def _is_covered(self) -> bool:
        match = self._match
        return self._is_passed_around and not match.outcome and self._holder != match.state.turn

    def _play(self, move: Move) -> None:
        self._before = self._match.state
        self._match.play(move)
        self._news_at_last_move[self._before.turn] = len(self._news)
        self._moves.append(move)
        self._begun = ""
        if news := self._match.state.news:
            self._news.append(news)

    def _table(self, *, can_move: bool) -> Table:
        seat, match = self._holder or 0, self._match
        view, moves = match.state.seen_by(seat), match.moves if can_move else ()
        before = view if self._begun else self._before.seen_by(seat)
        return table_of(self._setup, Sight(view, before, seat, moves, self._begun))

    def _verdict(self, outcome: Outcome) -> str:
        winners = " and ".join(self._setup.seats[seat] for seat in outcome.winners)
        if not winners:
            return "It is a draw."
        if len(self._people) == 1 and self._holder in outcome.winners:
            return "You win!"
        return f"The game goes to {winners}."


def _cover(name: str) -> Table:
    """Its button is clear of the hands, so that a double tap cannot show another's secrets."""
    button = part(f"I am {name}", *pill(f"I am {name}", MIDDLE, 130, 200, 48), move="ready")
    shapes = [text(f"Pass the phone to {name}", MIDDLE, 70, 19, IVORY), button]
    return Table(408, shapes, f"{name}, tap when nobody else is looking.")
