"""Guessing a game's players and materials from its rules, and how well it fits a table."""

from hgd.guesses.fitting import Fit, Needs, Table, fit, ranked
from hgd.guesses.guessing import Guess, Thing, guess

__all__ = ["Fit", "Guess", "Needs", "Table", "Thing", "fit", "guess", "ranked"]
