"""What a token must be allowed for each route. This is the one place where that is checked."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from bergen_core.api.problems import Problem
from players.models import Scope, Token

# `anyone` needs no token, and `token` is any valid one.
Access = Literal["anyone", "token"] | Scope
Handler = TypeVar("Handler", bound=Callable[..., Any])


def requires(access: Access) -> Callable[[Handler], Handler]:
    """Declare who may call a view's method."""

    def declare(handler: Handler) -> Handler:
        vars(handler)["access"] = access
        return handler

    return declare


def open_to_banned(handler: Handler) -> Handler:
    """For what a banned player needs to take their data and leave."""
    vars(handler)["is_open_to_banned"] = True
    return handler


def is_open_to_banned(view: object, method: str) -> bool:
    return hasattr(getattr(view, method.lower(), None), "is_open_to_banned")


def access_to(view: object, method: str) -> Access:
    # A test fails for an API route that declares nothing. This is for pages, and an operator's own.
    undeclared: Access = "anyone" if method in SAFE_METHODS else "account"
    return getattr(getattr(view, method.lower(), None), "access", undeclared)


class HasScope(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        access = access_to(view, request.method or "")
        if access != "anyone":
            require_scope(request.auth if isinstance(request.auth, Token) else None, access)
        return True


def require_scope(token: Token | None, scope: Scope | Literal["token"]) -> Token:
    if token is None:
        raise NotAuthenticated
    if scope != "token" and not token.allows(scope):
        raise Problem(
            "insufficient_scope",
            _("This call needs a token with the scope `{scope}`.").format(scope=scope),
            challenge=f'Bearer error="insufficient_scope", scope="{scope}"',
        )
    return token
