import secrets
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id
from games.accounts import closing
from games.reports import services as reports
from players import names, passwords
from players.accounts import services as accounts
from players.mail import services as mail
from players.models import Player

_FLAGS = ("is_active", "guest", "bot", "is_staff", "off_leaderboards")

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


class UsernameForm(forms.Form):
    username = forms.CharField(
        label="New name",
        max_length=names.LONGEST_TYPED,
        initial=lambda: f"player{secrets.randbelow(900_000) + 100_000}",
    )

    def clean_username(self) -> str:
        return names.checked(self.cleaned_data["username"])


def _erase(player: Player) -> None:
    # Banned first, so that their tournaments' words go too, and they cannot act meanwhile.
    accounts.set_banned(player, True)
    closing.delete_account(Player.objects.get(pk=player.pk))


BAN = Operation(
    "Ban",
    "They are logged out, and can then only export and delete their account. Their tables, "
    "invitations and waiting tournaments are withdrawn, and they forfeit their running matches. "
    "It settles every report of them. Their name stays, unless you rename or erase them too.",
    applies=lambda player: player.is_active,
    perform=partial(accounts.set_banned, banned=True),
)
RENAME = Operation(
    "Rename",
    "The new name replaces the old one everywhere. For 90 days nobody can take the old one, and "
    "it still works for logging in. It settles every report of their name.",
    applies=lambda player: player.username is not None and not player.guest,
    perform=reports.rename,
    form=UsernameForm,
)
ERASE = Operation(
    "Erase",
    "They are banned, and their account is deleted as they could delete it themselves. Their "
    "opponents keep their matches, with the seat nameless. This cannot be undone.",
    applies=lambda player: player.username is not None,
    perform=_erase,
)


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
        BAN,
        Operation(
            "Unban",
            "They can log in again. Their old tokens stay revoked.",
            applies=lambda player: player.is_banned,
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
        RENAME,
        ERASE,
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
