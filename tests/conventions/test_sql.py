"""The SQL that is written by hand does what the ORM does."""

from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction

from bergen_core.db import sql
from bergen_core.times import now
from games.models import Hand, Match, Move, Receipt, Seat
from players.models import Player, Token
from tests.games.database import nothing_changing, stored, undone_afterwards
from tests.games.scenes import practice, resigned_to_cpu


def typed_values(row):
    values = [getattr(row, field.attname) for field in row._meta.concrete_fields] if row else []
    return [(type(value), value) for value in values]


def test_select_gives_the_same_values_of_the_same_types(ada, work, django_assert_num_queries):
    matches = [practice(ada), resigned_to_cpu(ada)]
    work()

    for match in matches:
        with django_assert_num_queries(1):
            seats = sql.select(Seat, "match", match["id"], joined=("match", "player"))
            found = {
                seat.pk: [*map(typed_values, (seat, seat.match, seat.player))] for seat in seats
            }
        assert found == {
            seat.pk: [*map(typed_values, (seat, seat.match, seat.player))]
            for seat in Seat.objects.filter(match=match["id"])
        }
    assert sql.select(Seat, "match", uuid4()) == []


def test_insert_stores_the_same_row(ada):
    fields = {"match_id": practice(ada)["id"], "seq": 9, "at": now(), "kind": "deal"}
    fields |= {"actor": "house", "events": [{"text": "ø'%s\"", "none": None}]}
    with undone_afterwards():
        Move.objects.create(**fields)
        expected = stored()

    assert sql.insert(Move(**fields)) is True

    assert stored() == expected


def test_inserting_twice_is_an_error_unless_it_is_expected(ada):
    key = {"player": Player.objects.get(), "key": "k"}
    assert sql.insert(Receipt(**key, fingerprint="first"), unless_present=True) is True

    with nothing_changing():
        assert sql.insert(Receipt(**key, fingerprint="second"), unless_present=True) is False
        with pytest.raises(IntegrityError), transaction.atomic():
            sql.insert(Receipt(**key, fingerprint="third"))


def test_update_writes_only_the_named_fields_of_the_one_row(ada):
    match_id, other_id = practice(ada)["id"], practice(ada)["id"]
    match, hand = Match.objects.get(pk=match_id), Hand.objects.get(match=match_id)
    Hand.objects.create(match=match, number=2, deal=[])
    match.snapshot, match.deadline, match.rematch_id, match.version = {"a": [1]}, None, other_id, 77
    hand.reason, hand.points, hand.winner = "out", 1, 1
    changes = [(match, ("snapshot", "deadline", "rematch")), (hand, ("reason", "points"))]
    with undone_afterwards():
        for row, names in changes:
            row.save(update_fields=names)
        expected = stored()

    for row, names in changes:
        sql.update(row, names)

    assert stored() == expected


def one_step_on(match_id, *seqs):
    match = Match.objects.get(pk=match_id)
    read, match.version = match.version, max(seqs)
    fields = {"match": match, "at": now(), "kind": "deal", "actor": "house", "events": []}
    return match, read, [Move(seq=seq, **fields) for seq in seqs]


def test_advance_stores_the_update_and_every_row(ada):
    match, read, rows = one_step_on(practice(ada)["id"], 50, 51)
    with undone_afterwards():
        match.save(update_fields=["version"])
        Move.objects.bulk_create(rows)
        expected = stored()

    assert sql.advance(match, ("version",), read, rows) is True

    assert stored() == expected


def test_advance_stores_nothing_from_an_old_version_or_with_a_bad_row(ada):
    match, read, rows = one_step_on(practice(ada)["id"], 50, 50)

    with nothing_changing():
        assert sql.advance(match, ("version",), read - 1, rows[:1]) is False
        with pytest.raises(IntegrityError), transaction.atomic():
            sql.advance(match, ("version",), read, rows)


@pytest.mark.django_db(transaction=True)
def test_a_transaction_that_begins_with_one_of_these_is_still_undone(ada):
    receipt = Receipt(player=Player.objects.get(), key="k", fingerprint="first")

    for _ in range(2):
        with transaction.atomic():
            assert sql.insert(receipt) is True
            transaction.set_rollback(True)

    assert not Receipt.objects.exists()


def test_select_beside_also_gives_the_other_row_or_none(ada, bo, django_assert_num_queries):
    match_id, token = practice(ada)["id"], Token.objects.get(player__username=bo.username)

    def beside(digest, match_id=match_id):
        with django_assert_num_queries(1):
            seats, other = sql.select_beside((Token, "digest", digest), Seat, "match", match_id, ())
        return len(seats), typed_values(other)

    assert beside(token.digest) == (2, typed_values(token))
    assert beside("no such digest") == (2, [])
    assert beside(token.digest, uuid4()) == (0, [])
