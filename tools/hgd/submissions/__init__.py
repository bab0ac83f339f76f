"""How a game, a post or a log gets from its creator to a pull request."""
