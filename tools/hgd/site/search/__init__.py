"""The one search, behind the header and the catalog: its index here, its scripts beside it."""
