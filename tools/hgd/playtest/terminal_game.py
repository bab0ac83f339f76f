"""A game with people in it, who share one screen and keyboard."""

from collections.abc import Mapping
from typing import Protocol

from hgd.engines.matches import IllegalMove, Match
from hgd.engines.protocol import Outcome
from hgd.engines.setups import Setup
from hgd.playtest.typed_moves import listed, understand
from hgd_schemas.text import name_key

COMMANDS = "You can also type help, moves, board, rules or quit."


class Screen(Protocol):
    def show(self, picture: str) -> None:
        """Print lines just as they are."""

    def tell(self, prose: str) -> None:
        """Print words, wrapped to fit."""

    def ask(self, prompt: str) -> str:
        """A line of input, or EOFError."""

    def hand_over(self, player: str) -> None:
        """Hide all that is showing, and wait until the next player is in the chair."""


class _Quit(Exception):
    pass


class TerminalGame:
    def __init__(
        self, setup: Setup, bots: Mapping[int, str], seed: int, rules: str, screen: Screen
    ) -> None:
        """`bots` names the bot in each seat that has no person."""
        self.moves_by_people = 0
        self._setup, self._rules, self._screen = setup, rules, screen
        self._match = Match(setup, seed)
        self._bots = {seat: setup.bot_named(name) for seat, name in bots.items()}
        people = [seat for seat in range(len(setup.seats)) if seat not in bots]
        self._is_passed_around = setup.engine.has_secrets and len(people) > 1
        self._at_keyboard = None if self._is_passed_around else people[0]
        # What has happened since each person last had the keyboard.
        self._missed: dict[int, list[str]] = {seat: [] for seat in people}

    def play(self) -> Outcome | None:
        """Play to the end, or until someone types `quit`."""
        match = self._match
        while not match.outcome:
            if bot := self._bots.get(match.state.turn):
                match.play(match.choice_of(bot))
            else:
                try:
                    self._take_turn(match.state.turn)
                except _Quit:
                    return None
            self._announce(match.state.news)
        self._show_board(self._at_keyboard or 0)
        self._screen.tell(f"{match.outcome.reason} {self._verdict(match.outcome)}")
        return match.outcome

    def _take_turn(self, seat: int) -> None:
        name, moves, screen = self._setup.seats[seat], self._match.moves, self._screen
        if self._is_passed_around and seat != self._at_keyboard:
            screen.hand_over(name)
            for news in self._missed[seat]:
                screen.show(news)
        self._at_keyboard = seat
        self._missed[seat].clear()
        self._show_board(seat)
        screen.tell(f"Moves: {listed(moves)}" if len(moves) > 1 else f"Press Enter to {moves[0]}.")
        while True:
            typed = screen.ask(f"{name}> ")
            try:
                if not self._obey(name_key(typed), seat):
                    self._match.play(understand(typed, moves))
                    self.moves_by_people += 1
                    return
            except IllegalMove as problem:
                screen.tell(str(problem))

    def _obey(self, command: str, seat: int) -> bool:
        """Answer a line that is not meant as a move. False if it is."""
        engine, screen = self._setup.engine, self._screen
        match command:
            case "help" | "?":
                screen.tell(f"{engine.how_to_move} {COMMANDS}")
            case "moves":
                screen.tell(listed(self._match.moves, room=20_000))
            case "board":
                self._show_board(seat)
            case "rules":
                for line in (*self._rules.split("\n"), "", "The archive's rulings:"):
                    screen.tell(line)
                for ruling in engine.rulings:
                    screen.tell(f"- {'House: ' * ruling.house}{ruling.text}")
            case "quit" | "exit" | "q":
                raise _Quit
            case _:
                return False
        return True

    def _announce(self, news: str) -> None:
        if news:
            self._screen.show(news)
            for seat, missed in self._missed.items():
                if seat != self._at_keyboard:
                    missed.append(news)

    def _show_board(self, seat: int) -> None:
        self._screen.show(f"\n{self._setup.engine.draw(self._match.state.seen_by(seat))}\n")

    def _verdict(self, outcome: Outcome) -> str:
        if not outcome.winners:
            return "It is a draw."
        winners = " and ".join(self._setup.seats[seat] for seat in outcome.winners)
        if len(self._missed) > 1:
            return f"The game goes to {winners}."
        return "You win!" if self._at_keyboard in outcome.winners else f"You lose to {winners}."
