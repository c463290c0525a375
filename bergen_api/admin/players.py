from functools import partial

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id
from players import names, passwords
from players.accounts import services as accounts
from players.models import Player

_FLAGS = ("is_active", "guest", "bot", "is_staff")


class PasswordForm(forms.Form):
    password = forms.CharField(
        label="New password",
        max_length=passwords.LONGEST,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["__str__", *_FLAGS, "created_at"]
    list_filter = _FLAGS
    search_fields = ["username"]
    search_help_text = "Part of a username, or a player's id."
    fields = ["id", "username", *_FLAGS, "created_at", "standing", "matches"]
    operations = (
        Operation(
            "Ban",
            "Their tokens are revoked and they cannot log in. Their clocks keep running.",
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
            "Reset password",
            "Their tokens are revoked, and they log in with the password that you set here.",
            applies=lambda player: player.is_active and not player.guest,
            perform=partial(accounts.change, username=None, keeping=None),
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
        return "; ".join(f"{one.pool}: {one.mu:.0f} after {one.matches}" for one in ratings) or "-"

    def matches(self, player: Player) -> str:
        listing = reverse("admin:games_match_changelist", query={"q": str(player.pk)})
        return format_html('<a href="{}">List their matches</a>', listing)
