"""Teaches drf-spectacular our forms and fields. Defining an extension registers it."""

# mypy: disable-error-code="no-untyped-call"

from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction

from bergen_api.openapi.shapes import CHANCE, COUNT, Schema, ref
from bergen_api.openapi.types import tiles, words
from bergen_core.api.serializers import Choice, Form, Query
from games.api.forms import DealField, Entropy, IgnoredField, MoveForm, TileField


def query_parameters(inspector: AutoSchema, query: type[Query]) -> list[Schema]:
    fields = inspector._map_serializer(query, "request")["properties"]
    parameters = []
    for name, schema in fields.items():
        described = {"description": schema.pop("description")} if "description" in schema else {}
        parameters.append({"name": name, "in": "query", **described, "schema": schema})
    return parameters


class ClosedForm(OpenApiSerializerExtension):
    target_class = Form
    match_subclasses = True

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        # A move is also what `legal_moves` and hints list.
        suffix = "" if isinstance(self.target, MoveForm) else "Request"
        return type(self.target).__name__.removesuffix("Form") + suffix

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        schema = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        return {**schema, "additionalProperties": False}


class _FixedField(OpenApiSerializerFieldExtension):
    schema: Schema

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        # A copy, because drf-spectacular writes into it.
        return {**self.schema}


class TileSchema(_FixedField):
    target_class = TileField
    schema = tiles.TILE


class DealSchema(_FixedField):
    target_class = DealField
    schema = tiles.DEAL


class EntropySchema(_FixedField):
    target_class = Entropy
    schema = ref("Entropy")


class IgnoredSchema(OpenApiSerializerFieldExtension):
    target_class = IgnoredField

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        return {"points": COUNT, "win_chance": CHANCE}[self.target.field_name].copy()


class ChoiceSchema(OpenApiSerializerFieldExtension):
    target_class = Choice

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> Schema:
        return words.named(self.target.choices)
