"""The models' JSON Schemas as a module for browsers, which `make generated` writes."""

import json

from pydantic.json_schema import models_json_schema

from hgd_schemas.backups import KINDS, Backup
from hgd_schemas.hand_ins import Part, Shared

SCHEMAS_SCRIPT = "tools/hgd/app/store/schemas.js"

_TEMPLATE = """\
// Generated from hgd_schemas by `make generated`. Do not edit.

/** @type {Record<string, any>} */
// biome-ignore format: generated
export const SCHEMAS = {
%s};
"""


def schemas_script() -> str:
    """They are of the values as programs write them, without the ways in which people type them."""
    models: list[type[Part]] = [Shared, Backup, *KINDS.values()]
    _, schema = models_json_schema([(model, "serialization") for model in models])
    return _TEMPLATE % "".join(
        f"  {name}: {json.dumps(each)},\n" for name, each in schema["$defs"].items()
    )
