"""Keeping the site for when there is no connection."""
