"""The schema is valid, complete, and says of requests what the routes really do."""

import io
import json
import uuid
from collections import defaultdict

import pytest
from django.core.management import call_command

from bergen_core.api.problems import KINDS
from harness.callers import refused
from harness.processes import ROOT
from harness.routes import routes
from tests.openapi.contract import operations_in


def url_of(path):
    values = defaultdict(lambda: uuid.UUID(int=0), username="Ada", pool="duel", seq=1)
    return "http://testserver" + path.format_map(values)


def json_body_of(operation):
    return operation.get("requestBody", {}).get("content", {}).get("application/json")


def query_names(operation):
    return {item["name"] for item in operation.get("parameters", []) if item["in"] == "query"}


def test_it_is_valid_openapi_and_generating_it_gives_no_warning():
    printed = io.StringIO()
    call_command(
        "spectacular", validate=True, fail_on_warn=True, format="openapi-json", stdout=printed
    )
    assert json.loads(printed.getvalue())["openapi"] == "3.1.0"


def test_the_committed_copy_is_what_is_served(schema):
    assert json.loads((ROOT / "openapi.json").read_text()) == schema, "run scripts/schema"


def test_it_has_every_route_and_no_other(schema):
    described = {(method, path) for method, path, _ in operations_in(schema)}
    assert described == {(method, path) for method, path, _ in routes()}


@pytest.mark.parametrize("accept", ["text/html", "application/vnd.oai.openapi", "*/*"])
def test_it_is_json_whatever_is_asked_for(anyone, accept):
    response = anyone.get("schema", headers={"Accept": accept})
    assert response.headers["Content-Type"] == "application/json"
    assert response.json()["info"]["title"] == "Bergen"


def test_a_wrong_token_is_refused(anyone):
    refused(anyone.get("schema/", headers={"Authorization": "Bearer x"}), 401, "unauthenticated")


def test_every_error_code_belongs_to_some_operation(schema):
    listed = {
        code
        for _, _, operation in operations_in(schema)
        for status, response in operation["responses"].items()
        if int(status) >= 400
        for code in response["content"]["application/problem+json"]["examples"]
    }
    assert set(KINDS) - listed == {"method_not_allowed", "forbidden"}


def test_operations_need_a_token_exactly_where_it_says(anyone, schema, contract):
    for method, path, operation in operations_in(schema):
        needs_token = bool(operation["security"]) and {} not in operation["security"]
        assert (anyone.request(method, url_of(path)).status_code == 401) == needs_token, path


def test_bodies_have_the_fields_that_the_routes_take(ada, schema, contract):
    for method, path, operation in operations_in(schema):
        if method == "GET" or path.endswith("/records/"):
            continue
        fields = []
        if body := json_body_of(operation):
            form = schema["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
            assert form["additionalProperties"] is False
            fields = list(form["properties"])
        elif method == "DELETE":
            continue
        problem = refused(ada.request(method, url_of(path), {"colour": 1}), 400, "invalid")
        advice = f"The fields are: {', '.join(fields)}." if fields else "This call takes none."
        assert problem["detail"].endswith(advice)


def test_queries_have_the_parameters_that_the_routes_read(ada, schema, contract):
    operations = operations_in(schema)
    known = {name for _, _, operation in operations for name in query_names(operation)}

    def faults(path, names):
        response = ada.get(url_of(path), **dict.fromkeys(names, "\0"))
        errors = response.json()["errors"] if response.status_code == 400 else {}
        return {
            name: "unknown" if "no such parameter" in why else "unreadable"
            for name, (why, *_) in errors.items()
        }

    for method, path, operation in operations:
        if method == "GET" and path.startswith("/api/"):
            listed = query_names(operation)
            others = sorted(known - listed)
            assert faults(path, listed) == dict.fromkeys(listed, "unreadable"), path
            # In halves, since one refusal names only so many.
            for some in (others[::2], others[1::2]):
                assert faults(path, some) == dict.fromkeys(some, "unknown"), path


def test_example_bodies_fit_the_schema_and_are_accepted(anyone, schema, contract):
    anyone.sign_up("kari")
    for method, path, operation in operations_in(schema):
        body = json_body_of(operation)
        for example in (body or {}).get("examples", {}).values():
            contract.validate(example["value"], body["schema"])
            response = anyone.guest().request(method, url_of(path), example["value"])
            # Which of them succeed depends on who calls, but none may be ill-formed.
            if response.status_code in (400, 422):
                assert response.json()["errors"] == {
                    "password": ["A guest sets a username and a password together."]
                }


def test_example_answers_fit_their_types(schema, contract):
    components = schema["components"]
    for name, shape in components["schemas"].items():
        for example in shape.get("examples", []):
            contract.validate(example, {"$ref": f"#/components/schemas/{name}"})
    for example in components["examples"].values():
        contract.validate(example["value"], {"$ref": "#/components/schemas/Problem"})
