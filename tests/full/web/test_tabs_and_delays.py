"""The page stays true with a second tab open, and when answers are slow or refused."""

import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from harness.callers import PASSWORD
from harness.scenes import renamed
from harness.tournaments import Event
from tests.full.web.scenes import first_held, hold, move, start_lesson


def test_logging_in_from_another_tab_turns_a_watched_table_into_ones_own(visit, sign_up):
    accounts = [sign_up(), sign_up()]
    match = accounts[0].invite(accounts[1])
    watcher = visit(f"match/{match['id']}")
    watcher.sees("Watching")
    leader = accounts[match["turn"]]
    watcher.new_tab("log-in").submit_credentials(leader.username, PASSWORD, "Log in")
    expect(watcher.next_steps).to_have_count(1)


def test_a_move_that_a_closed_tab_left_unsent_is_sent_by_another(visit, lesson):
    match, me, rival = lesson
    reader = visit("how-to-play", me)
    reader.sees("Count the suits")
    player = reader.new_tab(f"match/{match['id']}")
    expect(player.button("1-2")).to_be_enabled()
    player.page.context.set_offline(True)
    player.button("1-2").click()
    player.page.close()
    reader.sees("Sending your move")
    reader.page.context.set_offline(False)
    assert move(rival, match)["hand"]["line"] == [[4, 4], [4, 1], [1, 2]]
    reader.never_mentions("Sending your move")
    reader.may_have_logged("ERR_INTERNET_DISCONNECTED")
    # The copy that was sent on the socket may have arrived first.
    reader.may_have_logged("409")


def test_two_ways_to_a_table_pressed_in_haste_make_one_match(visit, sign_up):
    me = sign_up()
    player = visit("", me)
    held = hold(player.page, "**/api/v1/matches/", times=None)
    player.button("Play the computer").click()
    player.button("Practise with hints").click()
    # The pause is the page's time to send a second request.
    first_held(player.page, held, pause=500).continue_()

    assert me.read(f"matches/{player.match_id}/")["rated"] is True
    assert len(held) == 1


def test_a_switch_waits_for_its_answer_and_goes_back_if_refused(visit, sign_up):
    visitor = visit("settings", sign_up())
    switch = visitor.page.get_by_label("Show when I am online")
    expect(switch).to_be_checked()
    held = hold(visitor.page, "**/me/")
    switch.press("Space")
    expect(switch).to_be_disabled()
    first_held(visitor.page, held).fulfill(status=500)
    expect(switch).to_be_checked()
    expect(switch).to_be_focused()
    visitor.expect_logged("500")


def test_an_import_goes_on_from_where_it_was_refused_and_its_list_is_paged(visit, sign_up):
    me = sign_up()
    record = me.see(me.do(me.create(rated=False), "resign"), "record/")
    visitor, sent = visit("settings", me), []
    imports = visitor.region(re.compile("^Import$"))

    def refuse_the_third(route):
        sent.append(route)
        route.fulfill(status=429) if len(sent) == 3 else route.continue_()

    visitor.page.route("**/records/", refuse_the_third)
    records = json.dumps([renamed(record, name) for name in range(6)]).encode()
    export = {"name": "six", "mimeType": "text/plain", "buffer": records}
    imports.get_by_label("A record, or an export").set_input_files(export)
    imports.get_by_role("button", name="Import").click()
    visitor.sees("Imported 2 of 6 records. Import again to go on from there.")
    imports.get_by_role("button", name="Import").click()
    expect(imports.get_by_role("listitem")).to_have_count(5)
    assert len(me.read("matches/", imported=True)["results"]) == 6

    for left in reversed(range(5)):
        imports.get_by_role("button", name="Delete").first.click()
        expect(imports.get_by_role("listitem")).to_have_count(left)
    visitor.never_mentions("You have imported no matches.")
    imports.get_by_role("button", name="Show more").click()
    imports.get_by_role("button", name="Delete").click()
    visitor.sees("You have imported no matches.")
    visitor.expect_logged("429")


def test_an_import_keeps_its_file_while_it_runs_and_names_each_wrong_record(visit, sign_up):
    me = sign_up()
    record = me.see(me.do(me.create(rated=False), "resign"), "record/")
    visitor = visit("settings", me)
    imports = visitor.region(re.compile("^Import$"))
    chooser = imports.get_by_label("A record, or an export")
    lines = [json.dumps(one) for one in (record, record, record | {"moves": 7}, renamed(record, 1))]
    records = "\r\n".join([lines[0][:99], *lines])
    file = {"name": "five", "mimeType": "text/plain"}
    # With no byte order mark, by which Chromium would read it.
    chooser.set_input_files(file | {"buffer": records.encode("utf-16-le")})
    imports.get_by_role("button", name="Import").click()
    visitor.sees("If it is UTF-16, save it as UTF-8.")

    chooser.set_input_files(file | {"buffer": records.encode()})
    held = hold(visitor.page, "**/records/")
    imports.get_by_role("button", name="Import").click()
    expect(chooser).to_be_disabled()
    first_held(visitor.page, held).continue_()
    expect(chooser).to_be_enabled()
    expect(imports.get_by_role("status")).to_contain_text(
        "Imported 2 of 5 records. You already had 1."
    )
    visitor.sees("Record 1: This is not JSON.")
    visitor.sees("Record 4: moves: Expected `array`")
    visitor.expect_logged("422")


def test_a_late_confirmation_leaves_the_next_page_alone(visit):
    visitor = visit("nowhere")
    held = hold(visitor.page, "**/mailed-links/")
    visitor.go("confirm/a-code")
    left_behind = first_held(visitor.page, held)
    visitor.go("how-to-play")
    visitor.sees("Count the suits")
    title = visitor.page.title()
    left_behind.fulfill(json={"username": "Kari", "used": True})
    visitor.page.wait_for_timeout(200)
    assert visitor.page.title() == title


def test_a_countdown_runs_though_its_page_was_slow_to_come(visit, sign_up):
    host = sign_up()
    event = Event(host, starts_at=(datetime.now(UTC) + timedelta(minutes=9)).isoformat())
    visitor = visit("nowhere")
    held = hold(visitor.page, "**/tournaments/?status=finished*")
    with visitor.page.expect_response(re.compile("status=waiting")):
        visitor.go("tournaments")
    first_held(visitor.page, held, pause=1200).continue_()
    countdown = visitor.page.locator(f"[href$='{event.id}'] time")
    expect(countdown).not_to_have_text(countdown.inner_text())
    event.do(host, "cancel")


def test_the_failure_of_a_position_that_was_left_does_not_hide_the_next(visit, sign_up):
    me = sign_up()
    match = me.do(start_lesson(me, sign_up()), "resign")
    viewer = visit("nowhere", me)
    held = hold(viewer.page, "**/positions/*/")
    viewer.go(f"replay/{match['id']}")
    left_behind = first_held(viewer.page, held)
    viewer.button("Next move").click()
    expect(viewer.button("Play on from here")).to_be_visible()
    with viewer.page.expect_response(lambda answer: answer.status == 500):
        left_behind.fulfill(status=500)
    viewer.page.wait_for_timeout(200)
    expect(viewer.button("Play on from here")).to_be_visible()
    viewer.expect_logged("500")
