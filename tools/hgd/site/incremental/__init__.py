"""Bringing a built site up to date, by making only what has changed."""
