"""From the files in `content/` to checked records."""
