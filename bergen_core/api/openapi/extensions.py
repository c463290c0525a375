"""Teaches drf-spectacular our structs, serializers and fields. Defining a class registers it."""

# mypy: disable-error-code="no-untyped-call"

from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent
from drf_spectacular.utils import Direction

from bergen_core.api.openapi.helpers import Schema, ref
from bergen_core.api.serializers import DocumentedField, StrictSerializer
from bergen_core.types import NAME_KEY


def schema_of(annotation: Any, registry: ComponentRegistry) -> Schema:
    """The JSON Schema of a type. Each struct and named type in it becomes a component."""
    (schema,), structs = msgspec.json.schema_components(
        [annotation], ref_template=ref("{name}")["$ref"]
    )
    for name, struct in structs.items():
        _register(name, _as_openapi(struct, registry), registry)
    converted: Schema = _as_openapi(schema, registry)
    return converted


def _as_openapi(part: Any, registry: ComponentRegistry) -> Any:
    if isinstance(part, list):
        return [_as_openapi(inner, registry) for inner in part]
    if not isinstance(part, dict):
        return part
    schema = {key: _as_openapi(inner, registry) for key, inner in part.items()}
    # Generators need an enum's type, and `oneOf` beside a discriminator.
    if "enum" in schema:
        schema["type"] = "string"
    if "discriminator" in schema:
        schema["oneOf"] = schema.pop("anyOf")
    if NAME_KEY not in schema:
        return schema
    name, keywords = schema.pop(NAME_KEY)
    of_this_field = {"description": schema.pop("description")} if "description" in schema else {}
    _register(name, schema | keywords, registry)
    return ref(name) | of_this_field


def _register(name: str, schema: Schema, registry: ComponentRegistry) -> None:
    component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)
    registry.register_on_missing(component)
    if registry[component].schema != schema:
        raise TypeError(f"Two different types are named {name}.")


class StructExtension(OpenApiSerializerExtension):
    target_class = msgspec.Struct
    match_subclasses = True

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return self.get_name(auto_schema, direction)

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        # Registered here, so that drf-spectacular finds the component made, and maps nothing.
        return str(schema_of(self.target, auto_schema.registry)["$ref"].rpartition("/")[2])


class StrictSerializerExtension(OpenApiSerializerExtension):
    target_class = StrictSerializer
    match_subclasses = True

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        usual = type(self.target).__name__.removesuffix("Serializer") + "Request"
        return getattr(getattr(self.target, "Meta", None), "ref_name", usual)

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        schema = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        for field in schema.get("properties", {}).values():
            # openapi-typescript makes a field that has a default required.
            if "default" in field:
                default = msgspec.json.encode(field.pop("default")).decode()
                field["description"] = (
                    f"{field.get('description', '')} Default: `{default}`.".strip()
                )
        return {**schema, "additionalProperties": False}


class DocumentedFieldExtension(OpenApiSerializerFieldExtension):
    target_class = DocumentedField
    match_subclasses = True

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        return schema_of(self.target.documented_as, auto_schema.registry)
