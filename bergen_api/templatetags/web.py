from django import template
from django.utils.translation import get_language

from bergen_api.pages.assets import assets

register = template.Library()


@register.simple_tag
def asset(path: str) -> str:
    return assets().address_of(path)


@register.inclusion_tag("web/scripts.html")
def scripts(entry: str, *first: str, then: str = "") -> dict[str, object]:
    """`first` are imported on demand, but needed at once. `then` is needed once it is drawn."""
    current = assets()
    needed = current.with_imports([entry, *first])
    later = [one for one in current.with_imports(then.split()) if one not in needed]
    return {
        "words": current.address_of(f"words/{get_language()}.js"),
        "entry": current.address_of(entry),
        "needed": map(current.address_of, needed[1:]),
        "later": map(current.address_of, later),
    }
