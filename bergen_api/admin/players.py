from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id
from players import names, passwords
from players.accounts import services as accounts
from players.mail import services as mail
from players.models import Player

_FLAGS = ("is_active", "guest", "bot", "is_staff", "off_leaderboards")

BAN_EFFECT = (
    "They are logged out and cannot log in. Their tables and invitations are withdrawn, and they "
    "forfeit their running matches."
)
UNRANK_EFFECT = "They keep their ratings and play on, but have no rank until you put them back."


def _password_field(label: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(label=label, max_length=passwords.LONGEST, strip=False, widget=widget)


class PasswordForm(forms.Form):
    password = _password_field("New password")
    confirmation = _password_field("New password again")

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.pop("confirmation", None) != self.cleaned_data.get("password"):
            raise forms.ValidationError("The two passwords differ. Type them again.")
        return self.cleaned_data


def _reset_password(player: Player, password: str) -> None:
    accounts.change(player, username=None, password=password, keeping=None)
    # It may have been set by whoever took the account over.
    mail.forget_address(player)


class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["__str__", *_FLAGS, "created_at"]
    list_filter = _FLAGS
    search_fields = ["username"]
    search_help_text = "Part of a username, or a player's id."
    fields = ["id", "username", *_FLAGS, "created_at", "standing", "matches"]
    operations = (
        Operation(
            "Ban",
            BAN_EFFECT,
            applies=lambda player: player.is_active,
            perform=partial(accounts.set_banned, banned=True),
        ),
        Operation(
            "Unban",
            "They can log in again. Their old tokens stay revoked.",
            applies=lambda player: not player.is_active and player.username is not None,
            perform=partial(accounts.set_banned, banned=False),
        ),
        Operation(
            "Take off leaderboards",
            UNRANK_EFFECT,
            applies=lambda player: player.is_active and not player.off_leaderboards,
            perform=partial(accounts.set_off_leaderboards, off=True),
        ),
        Operation(
            "Put back on leaderboards",
            "They are ranked again wherever they qualify.",
            applies=lambda player: player.off_leaderboards,
            perform=partial(accounts.set_off_leaderboards, off=False),
        ),
        Operation(
            "Reset password",
            "Their tokens and e-mail address go, and they log in with the password set here.",
            applies=lambda player: player.is_active and not player.guest,
            perform=_reset_password,
            form=PasswordForm,
        ),
    )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if key := as_id(search_term):
            return queryset.filter(pk=key), False
        if part := names.fold(search_term):
            return queryset.filter(folded_name__contains=part), False
        return queryset, False

    @admin.display(description="ratings")
    def standing(self, player: Player) -> str:
        ratings = player.ratings.order_by("pool")
        return "; ".join(f"{one.pool}: {one.shown} after {one.matches}" for one in ratings) or "-"

    def matches(self, player: Player) -> str:
        listing = reverse("admin:games_match_changelist", query={"q": str(player.pk)})
        return format_html('<a href="{}">List their matches</a>', listing)
