"""YAML, read as text with line numbers."""
