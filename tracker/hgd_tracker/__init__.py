"""Who designed or played what each hour, and what it scores."""

import hgd_compat  # noqa: F401
