"""Scripts and stylesheets as a browser is given them."""

import re
from pathlib import Path

# Only a comment with its lines to itself, or a cast, so no string or pattern is taken for one.
_UNNEEDED = re.compile(
    rb"(?ms)^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)$|^ +|/\*\* @type \{[^\n]*?\} \*/ "
)


def as_served(path: Path) -> bytes:
    """Our own lose their comments and indents, a fifth of their weight. Line numbers stay."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css") or "vendor" in path.parts[-3:-1]:
        return content
    return _UNNEEDED.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
