"""The base of every POST that honours an Idempotency-Key."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.response import Response

from bergen_core.api.problems import invalid
from games.models import Receipt
from games.play.schemas.matches import Match
from games.play.services import receipts
from games.play.services.receipts import Outcome
from players.tokens.base import CallerView

LONGEST_KEY = 200
IDEMPOTENT = [
    OpenApiParameter(
        "Idempotency-Key",
        {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
        "header",
        description="Any text that you have not used before, such as a UUID. Sent again with the "
        "same path and body, the request has no second effect.",
    ),
    OpenApiParameter(
        "Idempotent-Replayed",
        str,
        "header",
        description="Sent when an earlier request with this `Idempotency-Key` had the effect. The "
        "body is the match, or what was created, as it stands now.",
        enum=["true"],
        response=[200, 201],
    ),
]


class IdempotentView(CallerView):
    def once(self, action: Callable[[], Outcome]) -> Outcome:
        """Run `action`, unless this request's Idempotency-Key shows that it already has been."""
        with self._receipt() as receipt:
            if receipt.status is None:
                outcome = action()
                receipt.match_id, receipt.status = outcome.table.match.pk, outcome.status
                return outcome
        return receipts.outcome_of(receipt)

    def create_once(self, create: Callable[[], UUID]) -> UUID:
        """The id of what `create` makes, or of what it made when this key was first sent."""
        with self._receipt() as receipt:
            if receipt.status is None:
                receipt.created_id, receipt.status = create(), 201
            else:
                self.headers["Idempotent-Replayed"] = "true"
        assert receipt.created_id
        return receipt.created_id

    def answer(self, action: Callable[[], Outcome]) -> Response:
        """The match, after `once(action)`."""
        return self.answer_with(self.once(action))

    def answer_with(self, outcome: Outcome, after: int | None = None) -> Response:
        response = Response(Match.of(outcome.table, self.caller, after), outcome.status)
        if outcome.status == 201:
            response["Location"] = f"/api/v1/matches/{outcome.table.match.pk}/"
        if outcome.replayed:
            response["Idempotent-Replayed"] = "true"
        return response

    def unsaved_receipt(self) -> Receipt | None:
        """For this request's key, if it has one."""
        key = self.request.META.get("HTTP_IDEMPOTENCY_KEY")
        if key is None:
            return None
        if not 1 <= len(key) <= LONGEST_KEY:
            raise invalid(
                "Idempotency-Key",
                "malformed_key",
                _("A key has 1 to {most} characters.").format(most=LONGEST_KEY),
            )
        return Receipt(player=self.caller, key=key, fingerprint=self._fingerprint())

    def _receipt(self) -> AbstractContextManager[Receipt]:
        unsaved = self.unsaved_receipt()
        return receipts.claimed(unsaved) if unsaved else nullcontext(Receipt())

    def _fingerprint(self) -> str:
        request = [self.request.path_info.lower(), self.sent]
        return hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()
