import pytest

from bergen_core.api.problems import KINDS, Problem
from harness.callers import refused


@pytest.mark.parametrize("path", ["/docs", "/docs/", "/docs/errors", "/docs/errors/"])
def test_pages_are_served_with_or_without_the_slash(anyone, path):
    response = anyone.get(f"http://testserver{path}")
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith("text/html")
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
    refused(anyone.post(f"http://testserver{path}"), 405, "method_not_allowed")


def test_each_error_links_to_its_own_explanation(anyone):
    for code in KINDS:
        path, anchor = Problem(code).json().type.split("#")
        assert anyone.get(f"http://testserver{path}").text.count(f'id="{anchor}"') == 1
