from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from bergen_core.api.problems import Problem
from bergen_core.api.rates import address_of
from players.tokens import services as tokens


class LoginForm(AdminAuthenticationForm):
    """Failures count against the same limits as the API's."""

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        assert self.request
        try:
            player = tokens.authenticate(address_of(self.request), **self.cleaned_data)
        except Problem as refusal:
            raise ValidationError(refusal.detail) from None
        if player is None:
            raise self.get_invalid_login_error()
        self.confirm_login_allowed(player)
        self.user_cache = player
        return self.cleaned_data
