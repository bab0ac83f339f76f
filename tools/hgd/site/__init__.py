"""From a checked archive to pages."""
