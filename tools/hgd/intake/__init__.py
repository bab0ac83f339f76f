"""The one way into the archive: each route makes changes, which are planned and then applied."""
