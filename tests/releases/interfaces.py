"""What a program can rely on, as `offers` that must stay and `demands` that must not grow."""

import json
import subprocess
from pathlib import Path

from tests.support.processes import SERVICE_BIN, clean_env


def broken_promises(old, new):
    gone = [f"gone: {offer}" for offer in sorted(set(old["offers"]) - set(new["offers"]))]
    return gone + [
        f"now required: {name} of {owner}"
        for owner, required in old["demands"].items()
        for name in new["demands"].get(owner, ())
        if name not in required
    ]


def python_interface(folder):
    env = clean_env(DJANGO_SETTINGS_MODULE="bergen_api.settings", BERGEN_DATA_DIR=str(folder))
    command = [SERVICE_BIN / "python", "-I", Path(__file__).with_name("describe_python.py")]
    return json.loads(subprocess.check_output(command, env=env))


def http_interface(document):
    described = _OpenApi(document)
    return {"offers": described.offers, "demands": described.demands}


class _OpenApi:
    """Reads what a document means, however it spells that with $ref, allOf, oneOf and anyOf."""

    def __init__(self, document):
        self.document = document
        self.offers, self.demands = set(), {}
        for name, schema in document["components"]["schemas"].items():
            self._describe(f"type {name}", schema, depth=1)
        self.offers.update(f"security {name}" for name in document["components"]["securitySchemes"])
        for path, operations in document["paths"].items():
            for method, operation in operations.items():
                self._describe_operation(f"{method.upper()} {path}", operation)

    def _describe_operation(self, route, operation):
        self.offers.add(f"{route} is {operation['operationId']}")
        self.offers.update(f"{route} is tagged {tag}" for tag in operation["tags"])
        self.demands[route] = []
        for parameter in map(self._resolved, operation.get("parameters", ())):
            name = f"{parameter['in']} {parameter['name']}"
            # One value is still accepted where a list of them now is.
            for form in self._forms(parameter["schema"]):
                self._describe(f"{route} {name}", form.get("items", form))
            if parameter.get("required"):
                self.demands[route].append(name)
        body = self._resolved(operation.get("requestBody", {}))
        if body.get("required"):
            self.demands[route].append("a body")
        for media_type, content in body.get("content", {}).items():
            self._describe(f"{route} takes {media_type} ", content["schema"], is_request=True)
        for status, response in operation["responses"].items():
            # The errors are all one type, which is described under its name.
            if status < "400":
                self._describe_response(f"{route} {status}", self._resolved(response))

    def _describe_response(self, where, response):
        self.offers.add(where)
        self.offers.update(f"{where} header {name}" for name in response.get("headers", ()))
        for media_type, content in response.get("content", {}).items():
            self._describe(f"{where} {media_type} ", content["schema"])

    def _describe(self, where, schema, depth=8, is_request=False):
        self.offers.add(where)
        for form in self._forms(schema):
            types = form.get("type", [])
            words = form.get("enum", [form["const"]] if "const" in form else [])
            self.offers.update(f"{where} may be {word!r}" for word in words if word is not None)
            # A generator may leave out the type of a list of words.
            if not words:
                types = {types} if isinstance(types, str) else set(types)
                self.offers.update(f"{where} is of type {name}" for name in types - {"null"})
            if is_request:
                self.demands.setdefault(where, []).extend(form.get("required", ()))
            if depth:
                for step, inner in _members(form):
                    self._describe(where + step, inner, depth - 1, is_request)

    def _forms(self, schema):
        """`schema`, and every schema that it refers to or combines."""
        yield schema
        if "$ref" in schema:
            yield from self._forms(self._resolved(schema))
        for combination in ("allOf", "oneOf", "anyOf"):
            for part in schema.get(combination, ()):
                yield from self._forms(part)

    def _resolved(self, value):
        if "$ref" not in value:
            return value
        section, name = value["$ref"].split("/")[-2:]
        return self.document["components"][section][name]


def _members(form):
    for name, inner in form.get("properties", {}).items():
        yield f".{name}", inner
    for inner in (form.get("items"), *form.get("prefixItems", ())):
        if isinstance(inner, dict):
            yield "[]", inner
