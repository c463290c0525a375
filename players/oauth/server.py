"""Authlib's authorization server over our own apps and tokens. It runs the whole protocol."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from authlib.integrations.django_oauth2 import AuthorizationServer
from authlib.oauth2 import OAuth2Request
from authlib.oauth2.rfc6749 import (
    AuthorizationCodeMixin,
    AuthorizationResponse,
    ClientMixin,
    InvalidClientError,
    OAuth2Response,
    RedirectResponse,
    TokenMixin,
    grants,
)
from authlib.oauth2.rfc6749.util import extract_basic_authorization
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from django.db import transaction

from bergen_core.times import now
from players.models import App, AuthorizationCode, Player, Token
from players.models.codes import password_mark_of
from players.oauth import redirects, services
from players.oauth.services import app_with
from players.tokens import services as tokens

# Never `account`, with which an app could lock the player out.
SCOPES = ["history", "play"]
CODE_LIFE = timedelta(seconds=60)


@dataclass
class _Client(ClientMixin):
    app: App

    def get_client_id(self) -> str:
        return str(self.app.pk)

    def get_default_redirect_uri(self) -> str | None:
        return self.app.redirect_uris[0] if len(self.app.redirect_uris) == 1 else None

    def get_allowed_scope(self, scope: str | None) -> str:
        return " ".join(known for known in SCOPES if known in (scope or "").split())

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return any(redirects.matches(known, redirect_uri) for known in self.app.redirect_uris)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type == "authorization_code"


@dataclass
class _Code(AuthorizationCodeMixin):
    stored: AuthorizationCode

    def get_redirect_uri(self) -> str:
        return self.stored.redirect_uri

    def get_scope(self) -> str:
        return self.stored.scope


@dataclass
class _AppToken(TokenMixin):
    stored: Token

    def check_client(self, client: _Client) -> bool:
        return self.stored.app_id == client.app.pk


_Request = OAuth2Request[_Client, Player]


class _CodeGrant(grants.AuthorizationCodeGrant[_Client, Player, _Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    @transaction.atomic
    def save_authorization_code(self, code: str, request: _Request) -> None:
        if not services.lock_connection(request.user.pk, request.client.app.pk):
            raise InvalidClientError("The app or the account has just been closed.")
        AuthorizationCode.objects.create(
            digest=Token.digest_of(code),
            expires_at=now() + CODE_LIFE,
            password_mark=password_mark_of(request.user),
            app=request.client.app,
            player=request.user,
            redirect_uri=request.payload.redirect_uri or "",
            scope=request.scope or "",
            code_challenge=request.payload.data["code_challenge"],
        )

    def query_authorization_code(self, code: str, client: _Client) -> _Code | None:
        named = AuthorizationCode.objects.filter(pk=Token.digest_of(code), app=client.app)
        # Read once to learn whose it is, since the player must be locked before the code.
        player_id = named.values_list("player", flat=True).first()
        if not (player_id and services.lock_connection(player_id, client.app.pk)):
            return None
        found = named.filter(expires_at__gt=now(), token_digest=None).select_for_update().first()
        return _Code(found) if found else None

    def authenticate_user(self, authorization_code: _Code) -> Player | None:
        stored = authorization_code.stored
        return stored.player if password_mark_of(stored.player) == stored.password_mark else None

    def save_token(self, token: dict[str, Any]) -> None:
        request, secret = self.request, token["access_token"]
        scopes = token["scope"].split()
        issued, _ = tokens.issue(request.user, scopes=scopes, app=request.client.app, secret=secret)
        request.authorization_code.stored.token_digest = issued.digest

    def delete_authorization_code(self, authorization_code: _Code) -> None:
        """Kept as used until it expires, so that a second use is noticed."""
        authorization_code.stored.save(update_fields=["token_digest"])

    def revoke_authorization_code_tokens(self, code: str, client: _Client) -> None:
        used = AuthorizationCode.objects.filter(pk=Token.digest_of(code), app=client.app)
        tokens.revoke(Token.objects.filter(digest__in=used.values("token_digest")))


class _S256Only(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]

    def get_authorization_code_challenge(self, authorization_code: _Code) -> str:
        return authorization_code.stored.code_challenge

    def get_authorization_code_challenge_method(self, authorization_code: _Code) -> str:
        return "S256"


class _Revocation(RevocationEndpoint[_Client, Player, _AppToken]):
    CLIENT_AUTH_METHODS = ["none"]
    SUPPORTED_TOKEN_TYPES = ("access_token",)

    def query_token(self, token_string: str, token_type_hint: str) -> _AppToken | None:
        found = Token.objects.filter(digest=Token.digest_of(token_string)).first()
        return _AppToken(found) if found else None

    def revoke_token(self, token: _AppToken, request: _Request) -> None:
        tokens.revoke(Token.objects.filter(pk=token.stored.pk))


class Server(AuthorizationServer[_Client, Player]):
    # Authlib would hold an error back until the player had logged in. The view shows it at once.
    defer_anonymous_errors = False

    def __init__(self, issuer: str) -> None:
        super().__init__(_Client, _AppToken)
        self.issuer = issuer
        self.scopes_supported = SCOPES
        self.register_token_generator("default", _token_answer)
        self.register_client_auth_method("none", _public_client)
        self.register_grant(_CodeGrant, [_S256Only()])
        self.register_endpoint(_Revocation)

    def query_client(self, client_id: str) -> _Client | None:
        app = app_with(client_id)
        return _Client(app) if app else None

    def encode_authorization_response(self, response: AuthorizationResponse) -> OAuth2Response:
        answer = [*response.params, ("iss", self.issuer)]
        return RedirectResponse(redirects.with_answer(response.redirect_uri, answer))


def _public_client(query_client: Callable[[str], _Client | None], request: _Request) -> _Client:
    """Named in the form, or by HTTP Basic with an empty secret, as many libraries send it."""
    client_id, secret = request.payload.client_id, request.payload.data.get("client_secret")
    status = 400
    if not client_id and "Authorization" in request.headers:
        client_id, secret = extract_basic_authorization(request.headers)
        status = 401
    if secret:
        raise InvalidClientError("An app has no secret. Leave it empty.", status_code=status)
    if client := query_client(client_id or ""):
        return client
    raise InvalidClientError("Give the 'client_id' of a registered app.", status_code=status)


def _token_answer(scope: str, **_: Any) -> dict[str, str]:
    """With no expiry and no refresh token: like any token, it lasts until it is revoked."""
    return {"token_type": "Bearer", "access_token": tokens.new_secret(), "scope": scope}
