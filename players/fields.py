"""Names, passwords and the like in requests."""

from typing import Any

from django.conf import settings
from django.core.validators import MinLengthValidator
from django.utils.translation import get_supported_language_variant, gettext_lazy, to_language
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.fields import empty

from bergen_core.api.serializers import TextField
from players import names, passwords


class UsernameField(TextField):
    """The name of an account that may exist."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=names.LONGEST_TYPED, **options)


class NewUsernameField(UsernameField):
    def __init__(self, **options: Any) -> None:
        about = "3 to 30 letters of any script, digits, `_`, `-` or `.`. In CJK, 2 will do."
        super().__init__(help_text=about, **options)

    def to_internal_value(self, data: Any) -> str:
        return names.checked(super().to_internal_value(data))


class PasswordField(TextField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=passwords.LONGEST, trim_whitespace=False, **options)


class _LongEnough(MinLengthValidator):
    """With the code that Django's own check of a password has."""

    code = "password_too_short"
    message = gettext_lazy("Use at least %(limit_value)d characters.")


class NewPasswordField(PasswordField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.validators.append(_LongEnough(passwords.SHORTEST))


class CurrentPasswordField(PasswordField):
    def __init__(self) -> None:
        super().__init__(required=False, allow_null=True, help_text="None for a guest.")


class InviteField(TextField):
    def __init__(self, about: str) -> None:
        super().__init__(
            max_length=500,
            default="",
            allow_blank=True,
            allow_null=True,
            help_text=f"{about} The whole link that holds it will do.",
        )

    def run_validation(self, data: Any = empty) -> str:
        typed: str = super().run_validation(data) or ""
        return typed.rstrip("/.").rpartition("/")[2].lower()


class LanguageField(TextField):
    def __init__(self) -> None:
        about = "For your mail: a `code` from `languages` in `rules/`. With null, each request's."
        super().__init__(max_length=35, required=False, allow_null=True, help_text=about)

    def to_internal_value(self, data: Any) -> str:
        try:
            return get_supported_language_variant(to_language(super().to_internal_value(data)))
        except LookupError:
            choices = ", ".join(dict(settings.LANGUAGES))
            raise ValidationError(
                _("Choose one of: {choices}.").format(choices=choices), "invalid_choice"
            ) from None


class DeviceField(TextField):
    def __init__(self) -> None:
        about = "A name for the new token, such as the kind of device."
        super().__init__(
            max_length=100, default=None, allow_null=True, allow_blank=True, help_text=about
        )
