import pytest

from games.reports import services
from harness.callers import PASSWORD, ok, refused
from harness.scenes import NO_SUCH_ID
from players.models import Report
from tests.games.database import nothing_changing

ABOUT_BO = {"username": "@bjørn", "reason": "Stalling"}


@pytest.mark.parametrize(
    "wrong",
    [{"username": "Ada"}, {"username": "nobody"}, {"reason": "luck"}, {"text": "x" * 2001}],
    ids=lambda wrong: str(wrong)[:30],
)
def test_a_wrong_report_names_its_field(ada, bo, wrong):
    with nothing_changing():
        problem = refused(ada.post("reports/", ABOUT_BO | wrong), 400, "invalid")
    assert [*problem["errors"]] == [*wrong]


def test_a_private_match_of_others_is_refused_like_one_that_does_not_exist(ada, bo, cy):
    private = bo.invite(cy, visibility="private")["id"]

    hidden, unknown, without_bo = (
        refused(ada.post("reports/", ABOUT_BO | {"match_id": key}), 400, "invalid")
        for key in (private, NO_SUCH_ID, ada.create()["id"])
    )

    assert hidden == unknown == without_bo
    ok(cy.post("reports/", ABOUT_BO | {"match_id": private}), 201)


def test_a_report_is_its_authors_alone_and_loses_its_text_with_their_account(ada, bo):
    made = ok(ada.post("reports/", ABOUT_BO | {"text": "Ada waited an hour"}), 201)

    assert [report["id"] for report in ada.read("me/export/")["reports"]] == [made["id"]]
    assert bo.read("me/export/")["reports"] == []
    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert list(Report.objects.values_list("reporter", "text")) == [(None, "")]


def test_reports_are_limited_in_rate_and_in_number(ada, bo, cy, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr("bergen_core.api.rates.time.time", lambda: 3_000_000.0)
    for _ in range(10):
        ok(ada.post("reports/", ABOUT_BO), 201)
    refused(ada.post("reports/", ABOUT_BO), 429, "rate_limited")

    monkeypatch.setattr(services, "MOST_OPEN_REPORTS", 1)
    ok(cy.post("reports/", ABOUT_BO), 201)
    assert "waiting" in refused(cy.post("reports/", ABOUT_BO), 429, "rate_limited")["detail"]
