"""Records as YAML text, laid out the way a person would write them."""

import io
from collections.abc import Mapping

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString


def editor() -> YAML:
    """A round-trip reader and writer in the archive's layout."""
    yaml = YAML(pure=True)
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.ignore_aliases = lambda _: True
    return yaml


def to_yaml(fields: Mapping[str, object]) -> str:
    """The fields in the order given, without the empty ones."""
    text = io.StringIO()
    editor().dump(laid_out(fields), text)
    return text.getvalue()


def laid_out(value: object) -> object:
    """A value marked with the style in which `editor` should write it."""
    if isinstance(value, Mapping):
        return {key: laid_out(v) for key, v in value.items() if v not in (None, "", (), [], {})}
    if isinstance(value, list | tuple):
        items = CommentedSeq(map(laid_out, value))
        if not any(isinstance(item, dict) for item in items):
            items.fa.set_flow_style()
        return items
    if isinstance(value, str) and not value.isprintable():
        is_prose = value == value.strip() and value.replace("\n", "").isprintable()
        return LiteralScalarString(value) if is_prose else DoubleQuotedScalarString(value)
    return value
