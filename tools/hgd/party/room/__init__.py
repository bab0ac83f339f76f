"""The room's games: writing, reading and commenting."""
