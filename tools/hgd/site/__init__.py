"""From a checked archive to pages. Only `plugin` and `building` know of MkDocs."""
