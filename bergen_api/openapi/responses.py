"""An operation's answers and errors, as OpenAPI writes them."""

from collections.abc import Collection, Iterable
from itertools import groupby

from bergen_api.openapi import headers
from bergen_api.openapi.operation import Answer
from bergen_api.openapi.shapes import Schema, ref
from bergen_core.api.problems import KINDS, Problem, invalid

_ERROR_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def answer_response(answer: Answer, more_headers: Iterable[str]) -> Schema:
    content = {media_type: {"schema": schema} for media_type, schema in answer.content.items()}
    return _response(answer.description, content, [*answer.headers, *more_headers])


def error_responses(codes: Collection[str]) -> dict[str, Schema]:
    """One for each status, with an example under the name of each of its codes."""
    ordered = [code for code in KINDS if code in codes]
    return {
        str(status): _error_response(status, list(alike))
        for status, alike in groupby(ordered, lambda code: KINDS[code].status)
    }


def example_problem(code: str) -> Problem:
    if code == "invalid":
        return invalid({"opponents.0.level": ["Choose one of: easy, medium, hard, expert."]})
    return Problem(code)


def _error_response(status: int, codes: list[str]) -> Schema:
    lines = [f"- [`{code}`](/docs/errors#{code}): {KINDS[code].title}." for code in codes]
    examples = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    content = {"application/problem+json": {"schema": ref("Problem"), "examples": examples}}
    return _response("\n".join(lines), content, _ERROR_HEADERS.get(status, []))


def _response(description: str, content: Schema, header_names: list[str]) -> Schema:
    parts = {
        "description": description,
        "headers": {name: headers.ANSWERED[name] for name in header_names},
        "content": content,
    }
    return {name: part for name, part in parts.items() if part}
