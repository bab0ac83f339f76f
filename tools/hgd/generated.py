"""The files that are generated from the code. `make generated` rewrites them."""

from pathlib import Path

from hgd.app.store.schemas import SCHEMAS_SCRIPT, schemas_script
from hgd.files import write_whole
from hgd.references import command_reference, field_reference
from hgd_schemas.json_schemas import json_schemas


def generated_files() -> dict[str, str]:
    """Each file's text, by its path in the repository."""
    schemas = {f"schemas/{name}": text for name, text in json_schemas().items()}
    references = {"docs/commands.md": command_reference(), "docs/fields.md": field_reference()}
    return schemas | references | {SCHEMAS_SCRIPT: schemas_script()}


if __name__ == "__main__":
    for file, text in generated_files().items():
        write_whole(Path(file), text)
