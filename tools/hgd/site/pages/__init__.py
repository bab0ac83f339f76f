"""The site's sections. Each yields its own pages and files."""
