"""Contributors' Markdown to HTML, and other people's HTML to Markdown."""
