"""The page on which a player lets an app in: what it says, and how it learns who is answering."""

from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from players import names, passwords
from players.models import Player
from players.oauth import redirects
from players.tokens import services as tokens
from players.tokens.services import token_for

CONSENTS = rates.Rate(gettext_noop("Too many consents by one player"), 60, 3600)
_ANY_TOKEN_MEANS = gettext_lazy("Know your name and your ratings.")
_SCOPE_MEANINGS = {
    "history": gettext_lazy(
        "Read your finished matches, private ones too, with their stats and reviews."
    ),
    "play": gettext_lazy(
        "Play as you: see your tiles, make moves, resign, and start or join matches."
    ),
}


class ConsentForm(forms.Form):
    """A name and a password, or else the web table's token, which the page's script fills in."""

    username = forms.CharField(required=False, max_length=names.LONGEST_TYPED)
    password = forms.CharField(required=False, max_length=passwords.LONGEST, strip=False)
    token = forms.CharField(required=False, max_length=200)

    player: Player

    def __init__(self, request: HttpRequest, sent: QueryDict | None = None) -> None:
        super().__init__(sent)
        self._address = rates.address_of(request)
        self.status = 200

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.player = self._identified(**self.cleaned_data)
            rates.spend([(CONSENTS, str(self.player.pk))])
        except Problem as refusal:
            self.status = refusal.kind.status
            raise forms.ValidationError(refusal.detail) from None

    def _identified(self, username: str, password: str, token: str) -> Player:
        if token:
            if (found := token_for(token)) and found.allows("account"):
                tokens.require_unbanned(found.player)
                return found.player
            raise forms.ValidationError(
                _("You are no longer logged in. Give your name and password.")
            )
        if player := tokens.authenticate(self._address, username, password):
            return player
        raise forms.ValidationError(_("That username and password do not match an account."))


def page_context(grant: Any, form: ConsentForm) -> dict[str, Any]:
    asked = grant.request.scope.split()
    # To play is also to read the history.
    allowed = _SCOPE_MEANINGS if "play" in asked else asked
    return {
        "app": grant.client.app,
        "destination": redirects.destination_of(grant.redirect_uri),
        "abilities": [_ANY_TOKEN_MEANS, *(_SCOPE_MEANINGS[scope] for scope in allowed)],
        "form": form,
    }
