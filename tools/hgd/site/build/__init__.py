"""Building and previewing the site, by making only what has changed. It alone knows of MkDocs."""
