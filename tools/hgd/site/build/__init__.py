"""Building and previewing the site, by making only what has changed, and its MkDocs plugin."""
