"""The authorization code flow. These routes take forms, and refuse in OAuth's own format."""

from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import AccessDeniedError
from django.conf import settings
from django.db import transaction
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path, re_path
from rest_framework.parsers import FormParser
from rest_framework.request import Request

from bergen_core.api.errors import as_problem
from bergen_core.api.links import link_to
from bergen_core.api.views import ApiView
from bergen_core.realtime.lanes import Lane, in_lane
from players.oauth import consent, redirects
from players.oauth.server import SCOPES, Server
from players.tokens.scopes import requires

# With no `form-action`, which browsers would also hold the redirect to the app against.
_PAGE_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"


class FlowView(ApiView):
    authentication_classes = []
    parser_classes = [FormParser]
    schema = None

    @cached_property
    def server(self) -> Server:
        return Server(settings.PUBLIC_URL or link_to(self.request, "/").removesuffix("/"))

    def handle_exception(self, exc: Exception) -> Any:
        problem = as_problem(exc)
        status = problem.kind.status
        codes = {
            429: "temporarily_unavailable",
            500: "server_error",
            503: "temporarily_unavailable",
        }
        body = {"error": codes.get(status, "invalid_request"), "error_description": problem.detail}
        headers = {"Retry-After": problem.retry_after} if problem.retry_after else {}
        return JsonResponse(body, status=status, headers=headers)


class MetadataView(FlowView):
    @requires("anyone")
    def get(self, request: Request) -> HttpResponse:
        issuer = self.server.issuer
        return JsonResponse(
            {
                "issuer": issuer,
                "authorization_endpoint": f"{issuer}/oauth/authorize",
                "token_endpoint": f"{issuer}/oauth/token",
                "revocation_endpoint": f"{issuer}/oauth/revoke",
                # Auth.js refuses a document without it.
                "userinfo_endpoint": f"{issuer}/api/v1/me/",
                "service_documentation": f"{issuer}/docs/",
                "scopes_supported": SCOPES,
                "response_types_supported": ["code"],
                "response_modes_supported": ["query"],
                "grant_types_supported": ["authorization_code"],
                "code_challenge_methods_supported": ["S256"],
                "token_endpoint_auth_methods_supported": ["none"],
                "revocation_endpoint_auth_methods_supported": ["none"],
                "authorization_response_iss_parameter_supported": True,
            },
            # With no public URL it is made from this caller's `Host`, and is for nobody else.
            headers={"Cache-Control": "no-store"},
        )


class AuthorizeView(FlowView):
    """Anyone can register a URI, so only a player's answer on our page redirects (RFC 9700)."""

    @requires("anyone")
    def get(self, request: Request) -> HttpResponse:
        grant = self.server.get_consent_grant(request)
        return self._consent_page(grant, consent.ConsentForm(request))

    @in_lane(Lane.HEAVY)
    @requires("anyone")
    def post(self, request: Request) -> HttpResponse:
        if self._is_from_another_site():
            return self.get(request)
        grant = self.server.get_consent_grant(request)
        if request.POST.get("decision") == "deny":
            denial = AccessDeniedError()
            return self.server.create_authorization_response(request, grant=grant, error=denial)
        form = consent.ConsentForm(request, request.POST)
        if not form.is_valid():
            return self._consent_page(grant, form)
        return self.server.create_authorization_response(request, form.player, grant)

    def handle_exception(self, exc: Exception) -> Any:
        if not isinstance(exc, OAuth2Error):
            return super().handle_exception(exc)
        refusal = dict(exc.get_body())
        if self.request.get_preferred_type(["application/json", "text/html"]) != "text/html":
            return JsonResponse(refusal, status=400, headers={"Cache-Control": "no-store"})
        if exc.redirect_uri:
            refusal["destination"] = redirects.destination_of(exc.redirect_uri)
            refusal["way_back"] = self.server.handle_error_response(self.request, exc)["Location"]
        return self._page("oauth/refused.html", refusal, 400)

    def _is_from_another_site(self) -> bool:
        """A browser says where a form came from. Only older ones lack the first header."""
        if site := self.request.headers.get("Sec-Fetch-Site"):
            return bool(site != "same-origin")
        own = urlsplit(self.server.issuer)
        return self.request.headers.get("Origin") not in (None, f"{own.scheme}://{own.netloc}")

    def _consent_page(self, grant: Any, form: consent.ConsentForm) -> HttpResponse:
        return self._page("oauth/consent.html", consent.page_context(grant, form), form.status)

    def _page(self, template: str, context: dict[str, Any], status: int) -> HttpResponse:
        response = render(self.request, template, context, status=status)
        response["Content-Security-Policy"] = _PAGE_POLICY
        response["Cache-Control"] = "no-store"
        return response


class TokenView(FlowView):
    @requires("anyone")
    def post(self, request: Request) -> HttpResponse:
        # The locks last throughout, so two requests cannot both use the code.
        with transaction.atomic():
            return self.server.create_token_response(request)


class RevokeView(FlowView):
    @requires("anyone")
    def post(self, request: Request) -> HttpResponse:
        return self.server.create_endpoint_response("revocation", request)


urlpatterns = [
    path(".well-known/oauth-authorization-server", MetadataView.as_view()),
    # Bergen gives no ID tokens, but some OAuth libraries look nowhere else.
    path(".well-known/openid-configuration", MetadataView.as_view()),
    re_path(r"^oauth/authorize/?$", AuthorizeView.as_view()),
    re_path(r"^oauth/token/?$", TokenView.as_view()),
    re_path(r"^oauth/revoke/?$", RevokeView.as_view()),
]
