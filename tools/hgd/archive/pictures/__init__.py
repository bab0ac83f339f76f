"""Pictures: checking them, and making them fit to publish."""
