"""Guessing a game's players and materials from its rules, and how well it fits a table."""

from hgd.archive.inference.archives import needs_in
from hgd.archive.inference.fitting import Fit, Needs, Table, fit, needs_of, ranked
from hgd.archive.inference.guessing import Guess, Thing, guess

__all__ = [
    "Fit",
    "Guess",
    "Needs",
    "Table",
    "Thing",
    "fit",
    "guess",
    "needs_in",
    "needs_of",
    "ranked",
]
