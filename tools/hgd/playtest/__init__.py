"""Rules that run: the mechanical games, their bots, and playtests."""
