"""Playing the archive's games: bots by the thousand, or people at a terminal."""
