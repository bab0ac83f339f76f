"""Fields to a model, with pydantic's errors put into words that a designer can act on."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hgd.archive.documents import Document
from hgd.archive.findings import Finding
from hgd.archive.yaml.reader import Location, quoted_line
from hgd_schemas.records import Model
from hgd_schemas.text import did_you_mean
from hgd_schemas.times import AmbiguousDate

M = TypeVar("M", bound=Model)

# Valid values for whatever a broken record gets wrong, so that the rest can still be checked.
_STAND_INS = {
    "title": "?",
    "date": "1900-01-01",
    "designers": "?",
    "authors": "?",
    "status": "full",
    "kind": "news",
}


def validate(
    model: type[M], data: Mapping[str, Any], document: Document
) -> tuple[M | None, list[Finding]]:
    """The model and no findings, or the findings and as much of the model as was right."""
    try:
        return model.model_validate(data), []
    except ValidationError as failure:
        errors = failure.errors()
    # A list is also "too short" when its only item is refused, which says nothing new.
    inside = {error["loc"][:-1] for error in errors}
    errors = [e for e in errors if not (e["type"] == "too_short" and e["loc"] in inside)]
    findings = [document.finding(e["loc"], _explain(e, model, document)) for e in errors]
    return _salvage(model, data, {error["loc"][0] for error in errors if error["loc"]}), findings


def _salvage(model: type[M], data: Mapping[str, Any], wrong: set[str | int]) -> M | None:
    if "rights" not in model.model_fields:
        return None
    sound = {key: value for key, value in data.items() if key not in wrong}
    for key, value in _STAND_INS.items():
        if key in model.model_fields and not {key, key.removesuffix("s")} & sound.keys():
            sound[key] = value
    with suppress(ValidationError):
        return model.model_validate(sound | {"rights": "designer"})
    return None


def _explain(error: ErrorDetails, model: type[Model], document: Document) -> str:
    location, typed, context = error["loc"], error["input"], error.get("ctx", {})
    key = str(location[-1]) if location else ""
    fields = _model_at(model, location[:-1]).model_fields
    match error["type"], context.get("error"):
        case "value_error", AmbiguousDate(readings=readings) as problem:
            return f"{problem} Write " + " or ".join(f"`{key}: {day}`" for day in readings) + "."
        case "value_error", problem:
            return str(problem)
        case "missing", _:
            return f"This is required: add a `{key}:` line. {fields[key].description}"
        case "extra_forbidden", _:
            hint = did_you_mean(key, fields) or f" The fields are: {', '.join(fields)}."
            return f"This field is not known here, or is given twice.{hint}"
        case "literal_error", _:
            choices = context["expected"].replace("'", "`")
            hint = did_you_mean(str(typed), context["expected"].split("'")[1::2])
            return f"`{typed}` should be {choices}.{hint}"
        case "string_type", _:
            line = document.yaml.split("\n")[document.line_of(location) - document.yaml_line]
            proper = quoted_line(line) if isinstance(location[-1], str) else None
            hint = f"If it is text, write: {proper}" if proper else "If it is text, quote it."
            return f"This should be one value, not a list or more fields. {hint}"
        case kind, _:
            return _WORDING.get(kind, "{msg}.").format(typed=typed, msg=error["msg"], **context)


_WORDING = {
    "string_too_long": "This is over the limit of {max_length:,} characters. Shorten it.",
    "too_long": "This is over the limit of {max_length:,} characters. Shorten it.",
    "string_too_short": "This cannot be blank.",
    "too_short": "This cannot be empty.",
    "int_parsing": "`{typed}` should be a whole number, such as 3.",
    "int_type": "This should be a whole number, such as 3.",
    "greater_than": "`{typed}` should be 1 or more.",
    "tuple_type": "This should be a list. Start each item on a new line, with `- `.",
    "model_type": "This should be fields, each written as `name: value`.",
    "dict_type": "This should be fields, each written as `name: value`.",
}


def _model_at(model: type[Model], location: Location) -> type[Model]:
    for part in location:
        if isinstance(part, str) and part in model.model_fields:
            annotation = model.model_fields[part].annotation
            for candidate in (annotation, *get_args(annotation)):
                if isinstance(candidate, type) and issubclass(candidate, Model):
                    model = candidate
    return model
