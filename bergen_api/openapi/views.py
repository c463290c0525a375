"""The schema, its interactive docs, and the page that errors link to."""

import threading
from functools import cache
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request

from bergen_core.api.problems import KINDS
from bergen_core.api.renderers import to_json
from bergen_core.api.views import ApiView

# A view class has one inspector, so two threads must not generate at once.
_generating = threading.Lock()


class SchemaView(ApiView):
    def get(self, request: Request) -> HttpResponse:
        with _generating:
            return HttpResponse(_schema(), content_type="application/json")


@cache
def _schema() -> bytes:
    return to_json(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


class Page(ApiView):
    """An API view, so that a wrong method or token is refused as it is everywhere."""

    schema = None


class DocsPage(Page):
    def get(self, request: Request) -> HttpResponse:
        return render(request, "docs/api.html")


class ErrorsPage(Page):
    def get(self, request: Request) -> HttpResponse:
        errors = [
            {
                "code": code,
                "status": f"{kind.status} {HTTPStatus(kind.status).phrase}",
                "title": kind.title,
                # Every second part stood between backticks.
                "advice": kind.advice.split("`"),
            }
            for code, kind in KINDS.items()
        ]
        return render(request, "docs/errors.html", {"errors": errors})
