"""Scripts as a browser is given them."""

import re
from pathlib import Path

# Only a comment with its lines to itself, so nothing in a string or a pattern is taken for one.
_COMMENT = re.compile(rb"(?ms)^ *(?:/\*\*(?:(?!\*/).)*\*/|//[^\n]*)$")


def as_served(path: Path) -> bytes:
    """Our own scripts lose their comments, a quarter of their weight. Line numbers stay."""
    content = path.read_bytes()
    if path.suffix != ".js" or path.parent.name == "vendor":
        return content
    return _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
