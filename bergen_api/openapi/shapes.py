"""Short ways to write JSON Schema."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
FLAG: Schema = {"type": "boolean"}
INTEGER: Schema = {"type": "integer"}
COUNT: Schema = {"type": "integer", "minimum": 0}
NUMBER: Schema = {"type": "number"}
CHANCE: Schema = {"type": "number", "minimum": 0, "maximum": 1}
SEAT: Schema = {"type": "integer", "minimum": 0, "maximum": 3}
PIPS: Schema = {"type": "integer", "minimum": 0, "maximum": 6}
TIME: Schema = {"type": "string", "format": "date-time"}
ID: Schema = {"type": "string", "format": "uuid"}
URL: Schema = {"type": "string", "examples": ["http://127.0.0.1:8000/api/v1/matches/"]}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def about(description: str, schema: Schema) -> Schema:
    return {**schema, "description": description}


def or_null(schema: Schema) -> Schema:
    if "type" in schema and "enum" not in schema:
        return {**schema, "type": [schema["type"], "null"]}
    return {"oneOf": [schema, {"type": "null"}]}


def list_of(items: Schema, length: int | None = None) -> Schema:
    bounds = {"minItems": length, "maxItems": length} if length else {}
    return {"type": "array", "items": items, **bounds}


def one_of(words: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(words)}


def object_of(fields: dict[str, Schema], optional: Iterable[str] = ()) -> Schema:
    """Left open, because later releases may add fields."""
    required = [name for name in fields if name not in optional]
    return {"type": "object", "properties": fields, "required": required}


def page_of(name: str) -> Schema:
    following = about("The next page, or null on the last.", or_null(URL))
    return object_of({"results": list_of(ref(name)), "next": following})
