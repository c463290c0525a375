"""Which language a caller is answered in."""

import re

from django.http import HttpRequest, parse_cookie
from django.utils.translation import get_language_from_request

# Browsers also offer plain Norwegian and Nynorsk, whose readers all know Bokmål.
_OTHER_NORWEGIAN = re.compile(r"(^|,)\s*n[no](?![a-z])", re.IGNORECASE)


def language_asked_by(accept_language: str, cookies: str) -> str:
    """From those two headers. The cookie is a choice that was made in the web table."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = _OTHER_NORWEGIAN.sub(r"\1nb", accept_language)
    request.COOKIES = parse_cookie(cookies)
    return get_language_from_request(request)
