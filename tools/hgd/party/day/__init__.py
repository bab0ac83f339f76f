"""A player's own day: their hours, and their say over publishing them."""
