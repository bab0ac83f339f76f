"""JSON Schemas for editors and other programs, generated from the models."""

import json

from hgd_schemas.hand_ins import HandIn, Shared
from hgd_schemas.records import Event, Game, Log, Model, Post

MODELS: dict[str, type[Model]] = {
    "game": Game,
    "post": Post,
    "event": Event,
    "log": Log,
    "link": Shared,
    "hand-in": HandIn,
}


def json_schemas() -> dict[str, str]:
    """The text of each schema, by file name."""
    return {f"{name}.schema.json": json_schema(name) for name in MODELS}


def json_schema(name: str) -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | MODELS[name].model_json_schema(), indent=2) + "\n"
