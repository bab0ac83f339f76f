"""The routes into the archive. Each only reads what was sent, and makes changes of it."""
