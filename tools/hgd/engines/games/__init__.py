"""One module for each playable game. Its name, with dashes, is the `engine` of a record."""
