"""What views need for `@extend_schema`, and the glue that drf-spectacular needs to read them."""

from bergen_core.api.openapi.helpers import (
    CONDITIONAL,
    LOCATION,
    RETRY_AFTER,
    UNCHANGED,
    examples,
    ref,
    refusals,
)

__all__ = ["CONDITIONAL", "LOCATION", "RETRY_AFTER", "UNCHANGED", "examples", "ref", "refusals"]
