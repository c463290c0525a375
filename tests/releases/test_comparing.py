"""The comparisons let additions by, and notice everything else."""

import pytest

from tests.releases.answers import differences
from tests.releases.frozen import Release
from tests.releases.interfaces import broken_promises, http_interface

ANSWER = {"at": "10:00:00.120Z", "scores": [2, 0], "rated": True}


def test_an_answer_may_gain_a_field():
    assert not list(differences(ANSWER, ANSWER | {"earned": None}))


@pytest.mark.parametrize(
    "changed",
    [
        ANSWER | {"at": "10:00:00.120000Z"},
        ANSWER | {"scores": [2.0, 0]},
        ANSWER | {"scores": [2, 0, 0]},
        ANSWER | {"rated": 1},
        {"at": ANSWER["at"], "scores": [2, 0]},
    ],
)
def test_an_answer_may_not_change_otherwise(changed):
    assert len(list(differences(ANSWER, changed))) == 1


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda types, _: types["Seat"]["properties"].pop("score"), "gone: type Seat.score"),
        (lambda types, _: types["Pool"]["enum"].remove("duel"), "gone: type Pool may be 'duel'"),
        (lambda types, _: types["Event"]["oneOf"].pop(), "may be 'ratings_updated'"),
        (lambda types, _: types["SignUpRequest"]["required"].append("bot"), "now required: bot"),
        (lambda _, paths: paths.pop("/api/v1/rules/"), "gone: GET /api/v1/rules/ is get_rules"),
        (lambda _, paths: paths["/api/v1/tokens/"]["get"]["parameters"].pop(), "query cursor"),
    ],
)
def test_a_schema_may_not_lose_or_demand_anything(change, complaint):
    document = Release("1.0.0").read_json("schema.json")
    old = http_interface(document)
    change(document["components"]["schemas"], document["paths"])
    assert complaint in "\n".join(broken_promises(old, http_interface(document)))
