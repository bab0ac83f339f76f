"""The site's phone app: one person's day, kept in their browser."""
