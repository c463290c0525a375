"""Writes the package's `types.py` and `calls.py` from openapi.json. `scripts/schema` runs it."""

import json
import keyword
import re
import textwrap
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).parent
# ruff removes the imports that turn out not to be needed, and lays the code out.
_PREAMBLE = '''"""{purpose} Made from openapi.json by `scripts/schema`: do not edit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any, Literal, Required, TypedDict

from msgspec import UNSET, UnsetType, field

from bergen_client import types as api
from bergen_client.answers import ABSENT, Answer, AnswerClass, OneOf
from bergen_client.transport import Call, Transport, new_key, path_part
'''
_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_FORMATS = {"date-time": "datetime", "date": "date"}
_JSON = "application/json"


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def name_in(reference: Json) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def docstring(paragraphs: list[str], indent: int) -> list[str]:
    plain = (text.replace("\\", "\\\\").replace('"""', "'''") for text in paragraphs if text)
    text = "\n\n".join(textwrap.fill(one, 92 - indent, break_on_hyphens=False) for one in plain)
    return textwrap.indent(f'"""{text} """', " " * indent).splitlines() if text else []


class Types:
    """Gives a schema's annotation, and keeps the definition of each type that one names."""

    def __init__(self, schemas: Json) -> None:
        self.schemas = schemas
        self._used: set[str] = set()

    def annotation(self, schema: Json, prefix: str = "", inline_name: str = "") -> str:
        if "$ref" in schema:
            self._used.add(name_in(schema))
            return prefix + name_in(schema)
        if "discriminator" in schema:
            self.schemas[inline_name] = schema
            return self.annotation({"$ref": inline_name}, prefix)
        options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        if isinstance(schema.get("type"), list):
            options = [schema | {"type": kind} for kind in schema["type"]]
        if options:
            return " | ".join(dict.fromkeys(self.annotation(one, prefix) for one in options))
        if "enum" in schema:
            # A newer service may add a value.
            return f"Literal{schema['enum']} | {_SCALARS[schema['type']]}"
        if schema.get("type") == "array":
            return f"list[{self.annotation(schema['items'], prefix, inline_name)}]"
        if schema.get("type") == "object":
            values = schema.get("additionalProperties")
            held = self.annotation(values, prefix) if isinstance(values, dict) else "Any"
            return f"dict[str, {held}]"
        return _FORMATS.get(schema.get("format", "")) or _SCALARS.get(schema.get("type", ""), "Any")

    def is_request(self, name: str) -> bool:
        """Only requests forbid further fields."""
        return self.schemas[name].get("additionalProperties") is False

    def source(self) -> list[str]:
        bodies: dict[str, list[str]] = {}
        while names := self._used - bodies.keys():
            bodies |= {name: self._body(name) for name in sorted(names)}
        aliases, unions, classes = [], [], []
        for name, body in sorted(bodies.items()):
            if "discriminator" in self.schemas[name]:
                unions += [f"class {name}(OneOf):", *body]
            elif "properties" in self.schemas[name]:
                classes += [f"class {name}({self._bases(name)}):", *body]
            else:
                aliases += body
        return [*unions, *classes, *aliases]

    def _body(self, name: str) -> list[str]:
        schema = self.schemas[name]
        if "discriminator" in schema:
            return self._union_body(name)
        if "properties" not in schema:
            return [f"{name} = {self.annotation(schema)}"]
        lines = docstring([schema.get("description", "")], 4)
        for key, shape in schema["properties"].items():
            lines += [self._field(name, key), *docstring([shape.get("description", "")], 4)]
        return lines

    def _field(self, owner: str, key: str) -> str:
        schema = self.schemas[owner]
        kind = self.annotation(schema["properties"][key], inline_name=f"{owner}{key.title()}Item")
        is_required = key in schema.get("required", [])
        if self.is_request(owner):
            return f"    {key}: Required[{kind}]" if is_required else f"    {key}: {kind}"
        if not is_required:
            kind = f"{kind.removesuffix(' | None')} | None"
        if keyword.iskeyword(key):
            default = "" if is_required else ", default=None"
            return f"    {python_name(key)}: {kind} = field(name={key!r}{default})"
        return f"    {key}: {kind}" if is_required else f"    {key}: {kind} = None"

    def _union_body(self, name: str) -> list[str]:
        """A base class with the members' shared fields, and a member for what comes later."""
        members = {name_in(member): member for member in self.schemas[name]["oneOf"]}
        first, *others = (self.schemas[member]["properties"] for member in members)
        shared = [
            f"    {key}: {self.annotation(shape)}"
            for key, shape in first.items()
            if all(self.annotation(one.get(key, {})) == self.annotation(shape) for one in others)
        ]
        mapping = self.schemas[name]["discriminator"]["mapping"]
        tags = ", ".join(f"{tag!r}: {self.annotation({'$ref': to})}" for tag, to in mapping.items())
        return [
            *docstring([f"One of {', '.join(members)} and Unknown{name}."], 4),
            "    type: str",
            *shared,
            "    @staticmethod",
            "    def class_for(tag: str) -> AnswerClass:",
            f"        known: dict[str, AnswerClass] = {{{tags}}}",
            f"        return known.get(tag, Unknown{name})",
            f"class Unknown{name}(Answer, {name}, kw_only=True):",
            '    """Of a `type` that is newer than this package."""',
            "    type: str",
            *(f"{line} = ABSENT" for line in shared),
        ]

    def _bases(self, name: str) -> str:
        if self.is_request(name):
            return "TypedDict, total=False"
        unions = [
            union
            for union in sorted(self._used)
            if name in map(name_in, self._members(self.schemas[union]))
        ]
        return ", ".join(["Answer", *unions, "kw_only=True"])

    @staticmethod
    def _members(schema: Json) -> list[Json]:
        return list(schema["oneOf"]) if "discriminator" in schema else []


class Method:
    """One operation, as a method of `Calls`."""

    def __init__(self, types: Types, verb: str, path: str, operation: Json) -> None:
        self.types, self.verb, self.path, self.operation = types, verb, path, operation
        self.positional: list[str] = []
        self.named: list[str] = []
        self.notes: list[str] = []
        # The arguments of its `Call`.
        self.options: dict[str, str] = {}

    def source(self) -> list[str]:
        path = self._take_path()
        self._take_body()
        self._take_query()
        returns, sending = self._answer()
        self._take_headers(returns)
        if self._is_repeatable():
            self.options["is_repeatable"] = "True"
        parameters = ["self", *self.positional, *(["*", *self.named] if self.named else [])]
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        about = [self.operation["summary"] + ".", self.operation.get("description", "")]
        return [
            f"    def {self.operation['operationId']}({', '.join(parameters)}) -> {returns}:",
            *docstring(about + self.notes, 8),
            f"        call = Call({self.verb.upper()!r}, {path}{options})",
            f"        {sending}",
        ]

    def _annotation(self, schema: Json) -> str:
        return self.types.annotation(schema, "api.")

    def _parameters(self, place: str) -> dict[str, Json]:
        listed = self.operation.get("parameters", [])
        return {one["name"]: one for one in listed if one["in"] == place}

    def _take_path(self) -> str:
        shapes = self._parameters("path")
        for name in re.findall(r"{(\w+)}", self.path):
            self.positional.append(f"{name}: {self._annotation(shapes[name]['schema'])}")
        path = re.sub(r"{(\w+)}", r"{path_part(\1)}", self.path)
        return f"f{path!r}" if shapes else repr(path)

    def _take_body(self) -> None:
        if "requestBody" not in self.operation:
            return
        reference = self.operation["requestBody"]["content"][_JSON]["schema"]
        name, schemas = name_in(reference), self.types.schemas
        if name.endswith("Request"):
            required = schemas[name].get("required", [])
            fields = schemas[name]["properties"]
            for key, shape in fields.items():
                self._take_named(key, shape, shape.get("description"), key in required)
            self.options["body"] = self._dict_of(fields)
            return
        # A move or a record is passed whole, as an answer gave it.
        kinds = [name] if not self.types.is_request(name) else []
        kinds += [other for other, shape in schemas.items() if reference in shape.get("allOf", [])]
        accepted = " | ".join(self._annotation({"$ref": kind}) for kind in kinds)
        self.positional.append(f"{name.lower()}: {accepted} | Mapping[str, Any]")
        self.options["body"] = name.lower()

    def _take_query(self) -> None:
        if query := self._parameters("query"):
            for key, one in query.items():
                shape = {"anyOf": [one["schema"], {"type": "null"}]}
                if one.get("required"):
                    self._take_named(key, one["schema"], one.get("description"), True)
                else:
                    self.named.append(f"{python_name(key)}: {self._annotation(shape)} = None")
                    self._note(key, one.get("description"))
            self.options["query"] = self._dict_of(query)

    def _take_headers(self, returns: str) -> None:
        headers = self._parameters("header")
        if "Idempotency-Key" in headers:
            self.named.append("idempotency_key: str | None = None")
            self.options["key"] = "idempotency_key or new_key()"
        if "If-None-Match" in headers and returns != "bytes":
            self.named.append(f"known: {returns} | None = None")
            self._note("known", "An earlier answer. It is given back if nothing has changed.")
            self.options["known"] = "known"

    def _take_named(self, key: str, shape: Json, about: str | None, is_required: bool) -> None:
        optional = "" if is_required else " | UnsetType = UNSET"
        self.named.append(f"{python_name(key)}: {self._annotation(shape)}{optional}")
        self._note(key, about)

    def _note(self, key: str, about: str | None) -> None:
        if about:
            self.notes.append(f"{python_name(key)}: {about}")

    @staticmethod
    def _dict_of(keys: Json) -> str:
        return "{" + ", ".join(f"{key!r}: {python_name(key)}" for key in keys) + "}"

    def _is_repeatable(self) -> bool:
        # A health check must say how things are now.
        if not self.path.startswith("/api/"):
            return False
        has_no_second_effect = "{tournament_id}" in self.path or self.path.endswith("/news/read/")
        return self.verb in ("get", "put", "delete") or has_no_second_effect

    def _answer(self) -> tuple[str, str]:
        """The annotation of what it returns, and the statement that gets that."""
        contents = {
            status: response["content"]
            for status, response in self.operation["responses"].items()
            if status.startswith("2") and "content" in response
        }
        media = {kind for content in contents.values() for kind in content}
        if not media:
            return "None", "self._transport.send(call)"
        for kind, item, reader in [
            ("text/event-stream", "Event", "events"),
            ("application/x-ndjson", "Record", "lines"),
        ]:
            if kind in media:
                each = self._annotation({"$ref": item})
                return f"Iterator[{each}]", f"return self._transport.{reader}(call, {each})"
        if _JSON not in media:
            return "bytes", "return self._transport.send(call).content"
        kinds = {status: self._annotation(one[_JSON]["schema"]) for status, one in contents.items()}
        returns = " | ".join(dict.fromkeys(kinds.values()))
        by_status = ", ".join(f"{status}: {kind}" for status, kind in kinds.items())
        reading = f"answer: {returns} = self._transport.read(call, {{{by_status}}})"
        return returns, f"{reading}\n        return answer"


def write(name: str, purpose: str, lines: list[str]) -> None:
    source = "\n".join([_PREAMBLE.format(purpose=purpose), *lines, ""])
    (HERE / "bergen_client" / name).write_text(source, encoding="utf-8")


def main() -> None:
    document = json.loads((HERE.parents[1] / "openapi.json").read_bytes())
    types = Types(document["components"]["schemas"])
    calls = ["class Calls:", "    _transport: Transport"]
    for path, operations in document["paths"].items():
        for verb, operation in operations.items():
            calls += Method(types, verb, path, operation).source()
    types.annotation({"$ref": "ServerMessage"})
    write("calls.py", "A method for each operation.", calls)
    write("types.py", "The API's types.", types.source())


if __name__ == "__main__":
    main()
