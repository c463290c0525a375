"""What a call raises."""

from bergen_client.types import Problem


class BergenError(Exception):
    """The base of this package's exceptions."""


class Unreachable(BergenError):
    """No answer came from a Bergen service, so the request may or may not have taken effect."""


class Refused(BergenError):
    """The service said no. Branch on `code`, and show `detail`."""

    def __init__(self, problem: Problem, retry_after: float | None = None) -> None:
        super().__init__(problem, retry_after)
        self.problem = problem
        self.code, self.status, self.detail = problem.code, problem.status, problem.detail
        # For `invalid`: each wrong field's messages, and a code for each of those.
        self.errors, self.error_codes = problem.errors or {}, problem.error_codes or {}
        self.retry_after = retry_after

    def __str__(self) -> str:
        faults = (
            f"{field}: {message}"
            for field, messages in self.errors.items()
            for message in messages
            if message not in self.detail
        )
        return " ".join([f"{self.code}: {self.detail}", *faults])
