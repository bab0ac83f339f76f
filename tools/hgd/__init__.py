"""The archive, its site, the ways in, and the `hgd` command."""
