"""The comparisons let additions by, and notice everything else."""

import pytest

from tests.releases.answers import differences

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
