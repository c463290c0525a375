from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from rest_framework.exceptions import ValidationError

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id, link_to
from bergen_core.api.serializers import validated
from games.clubs import services as clubs
from games.clubs.api import ClubChangeSerializer
from games.models import Club
from games.reports import services as reports
from players import names


class RenameForm(forms.Form):
    """A tournament's name and description have the same rules."""

    name = forms.CharField()
    description = forms.CharField(required=False, widget=forms.Textarea)

    def clean(self) -> dict[str, Any]:
        try:
            return validated(ClubChangeSerializer, self.cleaned_data)
        except ValidationError as refusal:
            raise forms.ValidationError(dict(refusal.detail)) from None  # type: ignore[arg-type]


def _rename(club: Club, name: str, description: str) -> None:
    clubs.change(None, club.pk, name=name, description=description)
    reports.settle_for(club, "renamed")


def _close(club: Club) -> None:
    clubs.delete(None, club.pk)
    reports.settle_for(club, "closed")


class ClubAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "open", "deleted", "created_at"]
    list_filter = ["open", "deleted"]
    search_fields = ["name"]
    search_help_text = "Part of its name, or its id."
    fields = [("id", "name"), "description", ("open", "deleted", "created_at"), "admins"]
    operations = (
        Operation(
            "Rename",
            "The name and the description are replaced. It settles every report of the club.",
            lambda club: not club.deleted,
            _rename,
            RenameForm,
        ),
        Operation(
            "Close",
            "The club is deleted, and its tournaments and waiting tables are cancelled. Its "
            "matches stay. It settles every report of the club, and cannot be undone.",
            lambda club: not club.deleted,
            _close,
        ),
    )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Club], search_term: str
    ) -> tuple[QuerySet[Club], bool]:
        found = Q(folded_name__contains=names.fold(search_term)) | Q(pk=as_id(search_term))
        return queryset.filter(found), False

    def admins(self, club: Club) -> str:
        admins = club.members.filter(role="admin").select_related("player")
        return format_html_join(", ", "{}", ([link_to(admin.player)] for admin in admins))
