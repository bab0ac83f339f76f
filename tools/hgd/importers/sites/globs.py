"""Hugo's glob patterns. Unlike Python's, they have `{a,b}`, and `*` stops at a slash."""

import re

from hgd.importers.sites.pages import CannotTell

_PART = re.compile(r"\*\*|\\.|\[[^\]]+\]|.")
_MEANING = {"**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}


def matches(pattern: str, text: str) -> bool:
    expression, depth = "", 0
    for part in _PART.findall(pattern):
        depth += (part == "{") - (part == "}")
        if part == "," and depth:
            expression += "|"
        elif part.startswith("["):
            expression += "[" + re.sub("^!", "^", part[1:].replace("[", r"\["))
        else:
            expression += _MEANING.get(part) or re.escape(part[-1])
    try:
        return bool(re.fullmatch(expression, text, re.IGNORECASE))
    except re.error:
        raise CannotTell(f"the pattern `{pattern}` cannot be read") from None
