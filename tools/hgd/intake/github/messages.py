"""Markdown for GitHub, in which other people's text can neither format, link nor mention."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hgd_schemas.text import printable, tidy


def message(template: str, **context: object) -> str:
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return jinja.get_template(f"{template}.md").render(context)


def _as_text(value: object) -> str:
    text = re.sub(r"[\\`*_~\[\]<>&|$!]|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(tidy(str(value))))
    # A backslash does not stop a mention or a reference. A word joiner does, unseen.
    return re.sub(r"(?i)[@#]|\bgh-(?=\d)", "\\g<0>\u2060", text)
