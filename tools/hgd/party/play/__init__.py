"""Playing the games that have engines."""
