"""The games that can be played on the site."""
