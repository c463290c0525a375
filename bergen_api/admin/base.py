"""What the admin's pages share: nothing is editable, and an operation is confirmed first."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.text import slugify

from bergen_core.api.problems import Problem


class Operation(NamedTuple):
    label: str
    effect: str
    applies: Callable[[Any], bool]
    # Called with the row and the form's fields.
    perform: Callable[..., object]
    form: type[forms.Form] = forms.Form

    @property
    def slug(self) -> str:
        return slugify(self.label)


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    operations: tuple[Operation, ...] = ()
    actions = None
    change_form_template = "admin/details.html"
    ordering = ["-created_at"]
    show_full_result_count = False

    def name_of(self, row: Any) -> str:
        """What an operator would call this row."""
        return str(row)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would filter on any column, and `?seed__startswith=` spells out a secret.
        return lookup.partition("__")[0] in self.list_filter

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["operations"] = [one for one in self.operations if one.applies(kwargs["obj"])]
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(
                f"<uuid:key>/{operation.slug}/",
                self.admin_site.admin_view(partial(self._operate, operation)),
                name=f"{self.opts.app_label}_{self.opts.model_name}_{operation.slug}",
            )
            for operation in self.operations
        ]
        return [*own, *super().get_urls()]

    def _operate(self, operation: Operation, request: HttpRequest, key: UUID) -> HttpResponse:
        row = get_object_or_404(self.model, pk=key)
        if not operation.applies(row):
            self.message_user(request, f"{operation.label}: no longer possible.", "warning")
            return redirect(page_of(row))
        form = operation.form(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                operation.perform(row, **form.cleaned_data)
            except Problem as refusal:
                form.add_error(None, refusal.detail)
            else:
                _record(request, row, operation)
                self.message_user(request, f"{operation.label}: done.", "success")
                return redirect(page_of(row))
        title = f"{operation.label}: {self.name_of(row)}"
        context = {"title": title, "operation": operation, "form": form}
        return render(
            request, "admin/operation.html", self.admin_site.each_context(request) | context
        )


def page_of(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link_to(row: Model, text: str | None = None) -> str:
    return format_html('<a href="{}">{}</a>', page_of(row), text or row)


def table_of(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return render_to_string("admin/table.html", {"headings": headings, "rows": rows})


def as_id(text: str) -> UUID | None:
    with suppress(ValueError):
        return UUID(text.strip())
    return None


def _record(request: HttpRequest, row: Model, operation: Operation) -> None:
    assert request.user.is_authenticated
    # By id alone, since deleting an account must leave its name nowhere.
    with transaction.atomic():
        LogEntry.objects.create(
            user_id=request.user.pk,
            content_type=get_content_type_for_model(row),
            object_id=str(row.pk),
            object_repr=str(row.pk),
            action_flag=CHANGE,
            change_message=operation.label,
        )
