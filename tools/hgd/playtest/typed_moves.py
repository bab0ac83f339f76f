"""Working out which move a person means, and what to say when it is not clear."""

from collections.abc import Sequence
from itertools import groupby, islice

from hgd.engines.matches import IllegalMove
from hgd.engines.protocol import Move
from hgd_schemas.text import did_you_mean, name_key

_MOST_SEARCHED = 5_000


def understand(typed: str, moves: Sequence[Move]) -> Move:
    """The move that was typed. Its first word may be cut short, or left out, or be all there is."""
    words = [word for word in name_key(typed.replace(",", " ")).split() if word != "to"]
    for whole in (" ".join(words), "".join(words)):
        if whole in moves:
            return whole
    if not words:
        if len(moves) == 1:
            return moves[0]
        raise IllegalMove(f"Type a move: {listed(moves)}")
    known = list(islice(moves, _MOST_SEARCHED))
    meant = [move for move in known if _is_short_for(words, move.split())]
    if len(meant) == 1:
        return meant[0]
    if near := meant or [move for move in known if set(words) <= set(move.split())]:
        raise IllegalMove(f"Which? {listed(near)}" if near[1:] else f"Did you mean `{near[0]}`?")
    hint = did_you_mean(typed, known) or f" You have: {listed(moves)}"
    raise IllegalMove(f"`{' '.join(words)[:60]}` is not a legal move now.{hint}")


def _is_short_for(words: list[str], move: list[str]) -> bool:
    verb, *rest = move
    return words in (rest, [verb]) or (verb.startswith(words[0]) and words[1:] == rest != [])


def listed(moves: Sequence[Move], room: int = 230) -> str:
    """As many moves as fit. Those that differ only in their last word are put as `sow 1/2/3`."""
    parts: list[str] = []
    left = len(moves)
    for lead, alike in groupby(islice(moves, _MOST_SEARCHED), _lead):
        first, *others = alike
        part = "/".join([first, *(move.removeprefix(lead).strip() for move in others)])
        room -= len(part) + 2
        if parts and room < 0:
            break
        parts.append(part)
        left -= 1 + len(others)
    return ", ".join(parts) + (f" and {left:,} more" if left else "")


def _lead(move: Move) -> str:
    return move.rpartition(" ")[0] or move
