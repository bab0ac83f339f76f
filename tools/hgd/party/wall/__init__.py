"""The wall, for a television."""
