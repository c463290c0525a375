"""The base of every POST that changes a match and answers with it."""

import hashlib
from collections.abc import Callable

import orjson
from django.http import HttpResponse

from bergen_core.api.problems import invalid
from bergen_core.api.renderers import rendered
from games.play.selectors.matches import match_json
from games.play.services import receipts
from games.play.services.receipts import Outcome
from players.api.base import CallerView

LONGEST_KEY = 200


class ActingView(CallerView):
    def answer(self, action: Callable[[], Outcome]) -> HttpResponse:
        """Run `action`, unless this request's Idempotency-Key shows that it already has been."""
        key = self.request.META.get("HTTP_IDEMPOTENCY_KEY")
        if key is None:
            outcome = action()
        elif 1 <= len(key) <= LONGEST_KEY:
            outcome = receipts.once(self.caller, key, self._fingerprint(), action)
        else:
            raise invalid({"Idempotency-Key": [f"A key has 1 to {LONGEST_KEY} characters."]})
        response = rendered(match_json(outcome.table, self.caller), outcome.status)
        if outcome.status == 201:
            response["Location"] = f"/api/v1/matches/{outcome.table.match.pk}/"
        if outcome.replayed:
            response["Idempotent-Replayed"] = "true"
        return response

    def _fingerprint(self) -> str:
        request = [self.request.path_info.lower(), self.sent]
        return hashlib.sha256(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)).hexdigest()
