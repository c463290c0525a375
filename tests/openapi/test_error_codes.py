"""Each message in `errors` has a code, and `/docs/errors` lists exactly those that can be given."""

import ast
import re
from pathlib import Path

import pytest
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.urls import get_resolver
from rest_framework import serializers

from bergen_core.api.serializers import QuerySerializer, StrictSerializer
from harness.callers import PASSWORD, refused
from players.models import Player

ROOT = Path(__file__).parents[2]
PACKAGES = ("bergen_api", "bergen_core", "games", "players")
# Its forms are shown as pages.
ADMIN = ROOT / "bergen_api/admin"
# Each takes a code as its second argument.
REFUSING = ("invalid", "ValidationError", "serializers.ValidationError", "ErrorDetail")
BECOMES_A_409 = "taken"


def passes_on_coded_errors(call):
    match call.args:
        case [ast.Name(id="errors")] | [ast.Dict(values=[ast.Name(id="error")])]:
            return True
        case [ast.Dict(values=[ast.Attribute(attr="detail")])]:
            return True
    return False


def codes_in_source():
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    for path in paths:
        source = path.read_text()
        if path.is_relative_to(ADMIN) or not any(f"{name}(" in source for name in REFUSING):
            continue
        for call in ast.walk(ast.parse(source)):
            is_refusal = isinstance(call, ast.Call) and ast.unparse(call.func) in REFUSING
            if is_refusal and not passes_on_coded_errors(call):
                assert len(call.args) > 1, f"{path}:{call.lineno} gives no code"
                yield ast.literal_eval(call.args[1])


def descendants_of(base):
    for child in base.__subclasses__():
        yield child
        yield from descendants_of(child)


def codes_of_field(field):
    yield from field.error_messages
    yield from (check.code for check in field.validators if hasattr(check, "code"))
    if isinstance(field, serializers.Serializer):
        for inner in field.fields.values():
            yield from codes_of_field(inner)
    elif hasattr(field, "child"):
        yield from codes_of_field(field.child)


def codes_of_serializers():
    assert get_resolver().url_patterns, "the routes import every serializer"
    for base in (StrictSerializer, QuerySerializer):
        for serializer in descendants_of(base):
            yield from codes_of_field(serializer())


def codes_of_password_checks():
    with pytest.raises(ValidationError) as refusal:
        validate_password("123456", Player(username="123456"))
    return [error.code for error in refusal.value.error_list]


def test_the_page_lists_every_code_and_no_other(anyone):
    listed = re.findall(r'id="field-(\w+)"', anyone.get("http://testserver/docs/errors").text)
    given = {*codes_in_source(), *codes_of_serializers(), *codes_of_password_checks()}
    assert set(listed) == given - {BECOMES_A_409}


def codes_in(response):
    return refused(response, 400, "invalid")["error_codes"]


@pytest.mark.parametrize(
    ("username", "password", "codes"),
    [
        ("Kari", "short", {"password": ["password_too_short"]}),
        ("Kari", "12345678", {"password": ["password_too_common", "password_entirely_numeric"]}),
        ("Karianne", "karianne7x", {"password": ["password_too_similar"]}),
        ("_kari", None, {"username": ["username_start"], "password": ["null"]}),
        ("admin", PASSWORD, {"username": ["username_like_staff"]}),
    ],
)
def test_a_refused_sign_up_has_a_code_for_each_message(anyone, username, password, codes):
    assert codes_in(anyone.post("players/", {"username": username, "password": password})) == codes


def test_queries_nested_fields_and_services_give_codes(ada):
    assert codes_in(ada.get("matches/?colour=red&limit=1&limit=2")) == {
        "colour": ["unknown_parameter"],
        "limit": ["repeated"],
    }
    opponents = [{"kind": "cpu", "level": "best"}, {"kind": "open", "level": "hard"}]
    assert codes_in(ada.post("matches/", {"opponents": opponents})) == {
        "opponents.0.level": ["invalid_choice"],
        "opponents.1.level": ["not_applicable"],
    }
    assert codes_in(ada.post("matches/", [1])) == {"body": ["not_an_object"]}
    wrong = {"current_password": "not hers"}
    assert codes_in(ada.request("DELETE", "me/", wrong)) == {"current_password": ["wrong_password"]}
