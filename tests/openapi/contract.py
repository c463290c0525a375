"""Holds real answers to the schema, and more strictly than a client may: no field is unlisted."""

import json
import re

import jsonschema_rs


def operations_in(schema):
    """Each as `(method, path, operation)`."""
    return [
        (method.upper(), path, operation)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]


class Contract:
    def __init__(self, schema):
        # Fixed paths come before those with a parameter in the same place.
        self.operations = sorted(operations_in(schema), key=lambda one: one[1].count("{"))
        self.components = _closed(schema["components"])
        self.validators = {}
        self.answered = set()

    def validate(self, value, shape):
        key = json.dumps(shape)
        if key not in self.validators:
            whole = {**shape, "components": self.components}
            self.validators[key] = jsonschema_rs.Draft202012Validator(whole, validate_formats=True)
        self.validators[key].validate(value)

    def check(self, response):
        """An httpx response hook."""
        response.read()
        operation = self._operation_of(response.request)
        promised = operation["responses"][str(response.status_code)]
        self.answered.add((operation["operationId"], response.status_code))
        headers = promised.get("headers", {})
        for name in ("ETag", "Location", "Retry-After", "Idempotent-Replayed", "WWW-Authenticate"):
            if name in response.headers:
                assert name in headers
            else:
                assert not headers.get(name, {}).get("required")
        if "content" not in promised:
            assert not response.content
            return
        media_type = response.headers["Content-Type"]
        content = promised["content"][media_type]
        if media_type == "text/event-stream":
            self._validate_each(re.findall("^data: (.*)", response.text, re.MULTILINE), "Event")
        elif media_type == "application/x-ndjson":
            self._validate_each(response.text.splitlines(), "Record")
        elif media_type != "image/png":
            self.validate(response.json(), content["schema"])
        if response.is_error:
            assert response.json()["code"] in content["examples"]

    def _validate_each(self, lines, type_name):
        for line in lines:
            self.validate(json.loads(line), {"$ref": f"#/components/schemas/{type_name}"})

    def _operation_of(self, request):
        return next(
            operation
            for method, path, operation in self.operations
            if method == request.method
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        )


def _closed(part):
    if isinstance(part, list):
        return [_closed(inner) for inner in part]
    if not isinstance(part, dict):
        return part
    closing = {"additionalProperties": False} if "properties" in part else {}
    return {name: _closed(inner) for name, inner in part.items()} | closing
