"""No query parameter is dropped in silence."""

import re

import pytest

from harness.callers import ok, refused
from harness.routes import routes
from harness.scenes import NO_SUCH_ID, ids


def test_every_route_names_a_parameter_that_it_does_not_know(ada):
    paths = [path for method, path, _ in routes() if method == "GET" and path.startswith("/api/")]
    assert len(paths) > 30
    for path in paths:
        filled = re.sub(r"{\w+}", "1", re.sub(r"{\w+_id}", NO_SUCH_ID, path))
        problem = refused(ada.get(f"http://testserver{filled}", colour="red"), 400, "invalid")
        assert [*problem["errors"]] == ["colour"], path


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("matches/?ranked=false", "ranked"),
        ("players/Ada/stats/?preset=modern", "preset"),
        ("records/?include=position", "include"),
        ("matches/?pool=duel&pool=cpu", "pool"),
        ("matches/?Pool=", "Pool"),
    ],
)
def test_a_filter_that_cannot_be_obeyed_is_refused(ada, path, named):
    assert [*refused(ada.get(path), 400, "invalid")["errors"]] == [named]


def test_what_changes_no_answer_is_let_through(ada):
    match = ada.create()
    assert ids(ada.read("matches/?_=1&_cache=2&pool=cpu&pool=&pool=cpu&")["results"]) == ids(
        [match]
    )
    ok(ada.get("http://testserver/healthz?probe=1"))
    assert "no such route" in refused(ada.get("nothing/?a=1"), 404, "not_found")["detail"]
