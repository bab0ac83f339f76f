"""The archive, its site, the ways in, and the `hgd` command."""

import hgd_compat  # noqa: F401
