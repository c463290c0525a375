"""The table says why, wherever the rules could surprise."""

from playwright.sync_api import expect

from tests.full.web.scenes import LESSON, WON_ON_DOUBLES, deal, move


def test_traditional_rules_explain_a_pass_and_a_block(visit, sign_up):
    accounts = [sign_up(), sign_up()]
    rules = {"preset": "traditional", "target": 50}
    match = accounts[0].invite(accounts[1], deals=[deal(WON_ON_DOUBLES)], rules=rules)
    while (mover := accounts[match["turn"]]).see(match)["you"]["legal_moves"][0]["type"] != "pass":
        match = move(mover, match)
    player = visit(f"match/{match['id']}", mover)
    player.sees("2 in the boneyard (2 never drawn)")
    player.sees("Nothing fits, and the rules keep the last 2 tiles back.")
    player.sees("House rules to 50")

    while not match["hand_result"]:
        match = move(accounts[match["turn"]], match)
    player.sees("won the count and scored 2 points. The fewest doubles decided it (0 against 3).")
    player.sees("0 doubles, 46 pips")


def test_a_header_that_the_brake_cuts_says_so(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = me.invite(rival, deals=[deal(LESSON)], rules={"brake": True, "target": 2})
    player = visit(f"match/{match['id']}", me)
    player.button("4-4, scores 1").click()
    player.sees("Opening double: 1 point, as headers score less near the target.")


def test_a_member_is_offered_hints_only_where_there_are_some(visit, sign_up):
    me = sign_up()
    match = me.create()
    while (legal := me.see(match, wait=20)["you"]["legal_moves"])[0]["type"] != "play":
        me.do(match, "moves", legal[0])
    player = visit(f"match/{match['id']}", me)
    if me.see(match)["hand_result"]:
        player.button("Next hand").click()
    player.sees("No hints")
    expect(player.button("Hint")).to_have_count(0)

    player.go("")
    player.button("Practise with hints").click()
    assert me.read(f"matches/{player.match_id}/")["rated"] is False
    expect(player.button("Hint")).to_be_visible()


def test_the_banner_credits_the_computer_with_what_it_scores_for_a_resigned_seat(visit, sign_up):
    quitter, *others = [sign_up() for _ in range(3)]
    match = quitter.invite(*others, deals=[deal("0-0")])
    player = visit(f"match/{match['id']}", others[0])
    expect(player.button("Resign")).to_be_visible()
    quitter.do(match, "resign")
    expect(player.page.locator(".banner bdi")).to_have_text("The computer")
