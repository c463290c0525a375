"""A view that is written as DRF's own guide would write it behaves as the rest of the API does."""

import pytest
from django.core import exceptions as django_exceptions
from django.http import Http404
from django.urls import path
from rest_framework import exceptions, serializers
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from bergen_api.urls import urlpatterns as usual_patterns
from harness.callers import ok, refused

pytestmark = pytest.mark.urls(__name__)

FAILURES = [
    (exceptions.PermissionDenied(), 403, "forbidden"),
    (django_exceptions.PermissionDenied(), 403, "forbidden"),
    (exceptions.NotFound(), 404, "not_found"),
    (Http404(), 404, "not_found"),
    (exceptions.ValidationError("No."), 400, "invalid"),
    (django_exceptions.ValidationError("No."), 400, "invalid"),
    (exceptions.NotAcceptable(), 400, "invalid"),
    (exceptions.ParseError(), 400, "malformed_json"),
    (exceptions.AuthenticationFailed(), 401, "unauthenticated"),
    (exceptions.Throttled(7), 429, "rate_limited"),
    (exceptions.APIException("a secret"), 500, "server_error"),
]


class FailingView(APIView):
    def get(self, request, number):
        raise FAILURES[number][0]


class SumSerializer(serializers.Serializer):
    numbers = serializers.ListField(child=serializers.IntegerField())


class SumView(APIView):
    permission_classes = [AllowAny]

    def post(self, request):
        serializer = SumSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        return Response({"sum": sum(serializer.validated_data["numbers"])})


class Closed(BaseThrottle):
    def allow_request(self, request, view):
        return False

    def wait(self):
        return 6.5


urlpatterns = [
    path("api/v1/failing/<int:number>/", FailingView.as_view()),
    path("api/v1/sum/", SumView.as_view()),
    path("api/v1/throttled/", SumView.as_view(throttle_classes=[Closed])),
    path("api/v1/guarded/", SumView.as_view(permission_classes=[IsAdminUser])),
    *usual_patterns,
]


def test_each_of_the_frameworks_exceptions_is_the_right_problem(anyone):
    for number, (_, status, code) in enumerate(FAILURES):
        assert "secret" not in str(refused(anyone.get(f"failing/{number}/"), status, code))


def test_request_data_is_read_and_validated_as_everywhere(anyone):
    assert ok(anyone.post("sum/", content='\ufeff{"numbers": [1, 2]}'.encode())) == {"sum": 3}
    refused(anyone.post("sum/", content=b"{"), 400, "malformed_json")
    problem = refused(anyone.post("sum/", {"numbers": [1, "x"]}), 400, "invalid")
    assert problem["errors"] == {"numbers.1": ["A valid integer is required."]}


def test_throttles_and_permissions_refuse_with_problems(anyone, ada):
    throttled = anyone.post("throttled/")
    refused(throttled, 429, "rate_limited")
    assert throttled.headers["Retry-After"] == "7"
    refused(anyone.post("guarded/"), 401, "unauthenticated")
    refused(ada.post("guarded/"), 403, "forbidden")
