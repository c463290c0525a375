"""What a ban or a block does to matches, and what an export holds."""

from games import tasks
from harness.callers import ok, refused
from harness.scenes import OPEN, imported, invited, of_seats, won_by
from players.accounts import services as accounts
from players.models import Player, Token


def test_a_block_declines_the_blocked_players_invitations(ada, bo, cy):
    from_bo, from_cy = (host.create(opponents=[invited(ada)]) for host in (bo, cy))
    running = bo.invite(ada)

    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)

    assert [match["id"] for match in ada.read("me/inbox/")["invitations"]] == [from_cy["id"]]
    result = bo.see(from_bo)["result"]
    assert (result["cancel_reason"], result["cancelled_by"]) == ("declined", 1)
    assert bo.see(running)["status"] == "active"


def test_a_ban_withdraws_tables_and_forfeits_matches(ada, bo):
    waiting = [
        bo.create(opponents=[OPEN]),
        bo.create(opponents=[invited(ada)]),
        ada.create(opponents=[invited(bo)]),
    ]
    joined, running = bo.do(ada.create(opponents=[OPEN, OPEN]), "join"), ada.invite(bo)

    accounts.set_banned(Player.objects.named("Bjørn"), True)

    assert {ada.see(match)["result"]["cancel_reason"] for match in waiting} == {"account_closed"}
    assert of_seats(ada.see(joined), "kind") == ["human", "open", "open"]
    assert of_seats(ada.see(running), "forfeit") == [None, "resigned"]


def test_a_table_left_by_an_earlier_ban_cannot_be_joined_and_is_cleared_away(ada, bo):
    table = bo.create(opponents=[OPEN])
    Player.objects.filter(username="Bjørn").update(is_active=False)

    refused(ada.send(table, "join"), 409, "no_free_seat")
    tasks.clean_up.run()

    assert ada.see(table)["status"] == "cancelled"


def test_the_export_holds_the_account_and_no_secret(ada, bo, cy):
    record = ada.see(won_by(ada, bo, visibility="private"), "record/")
    copy = imported(ada, record)
    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)
    ok(cy.request("PUT", "me/blocks/Ada/"), 204)

    response = ada.get("me/export/")

    export = ok(response)
    assert export["player"] == ada.read("me/")
    assert export["tokens"] == ada.read("tokens/")["results"]
    assert [block["username"] for block in export["blocks"]] == ["Bjørn"]
    assert ada.read(export["links"]["records"]) == record
    assert ada.read(export["links"]["imports"])["id"] == copy["id"]
    for secret in (ada.token, Token.digest_of(ada.token), "argon2", "Cyrus", cy.player["id"]):
        assert secret not in response.text
