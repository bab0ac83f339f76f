"""Playing an engine in a browser, on the site and at the party."""
