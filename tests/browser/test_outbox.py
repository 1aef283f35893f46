"""The table on bad wifi."""

from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tests.api.program import Program
from tests.browser.visitors import HOST, call, letters, pause, press, saved, table_link
from tests.server.running import running_server


def hands(api, game):
    return [(hand["kind"], hand["right"]) for hand in api("GET", f"/games/{game['id']}")["hands"]]


def test_the_log_ends_up_exactly_as_tapped_whatever_the_network_does(visit, api):
    game = api.game()
    page = visit(game["referee_url"])
    faults = cycle(["dropped", "reply lost", "portal", "fine", "fine", "fine"])

    def wifi(route):
        fault = next(faults)
        if fault == "reply lost":
            url = route.request.url.replace(HOST, "127.0.0.1")
            cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
            headers = route.request.headers | {"cookie": cookies, "origin": url.split("/games")[0]}
            assert route.fetch(url=url, headers=headers).ok
        if fault == "portal":
            route.fulfill(status=200, json={"ok": True, "message": "Accept our terms"})
        elif fault == "fine":
            route.continue_()
        else:
            route.abort()

    page.context.route("**/entries/", wifi)
    call(page, "kemps", 0, cards="7 7 7 7")
    expect(page.locator("#connection")).to_contain_text("1 waiting")
    expect(page.locator(".provisional")).to_have_text("K")
    page.get_by_role("button", name="Real deal").dblclick()
    call(page, "stop", 1, right=False)
    press(page, "Undo")
    call(page, "stop", 0)
    page.dblclick("[data-ruling=true]")
    expect(page.locator("body")).to_have_attribute("data-screen", "home")

    reopened, address = page.context.new_page(), page.url
    page.close()
    reopened.goto(address)
    assert letters(reopened) == ["", "KE"]
    saved(reopened)
    assert hands(api, game) == [("call", True), ("real_deal", None), ("call", True)]


def test_a_whole_game_is_played_offline_and_survives_a_server_restart(visit, tmp_path):
    with running_server(tmp_path) as server:
        api = Program.over_http(server.url, server.kemps("token", "olga").strip())
        game = api.game()
        page = visit(game["referee_url"], at=server)
        saved(page)
    for _ in range(5):
        call(page, "kemps", 1, right=True)
    expect(page.locator("#centre")).to_have_text("Jacks win")
    press(page, "Undo")
    expect(page.locator("#centre")).to_have_text("Ana deals")
    call(page, "stop", 0, cards="2 2 5 5 Q Q Q 3")
    expect(page.locator("#connection")).to_have_text("Offline · 7 waiting")
    with running_server(tmp_path, port=server.port):
        saved(page)
        assert hands(api, game) == [("call", True)] * 4 + [("call", False)]


def test_a_call_outlives_an_expired_cookie(visit, api):
    game = api.game()
    page = visit(game["referee_url"])
    page.context.clear_cookies()
    call(page, "kemps", 0, right=True)
    expect(page.locator("#notice")).to_contain_text("Scan the QR code again")
    assert hands(api, game) == []
    page.goto(game["referee_url"])
    saved(page)
    assert hands(api, game) == [("call", True)]


@pytest.mark.parametrize(
    ("choice", "outcome"), [("theirs", [True]), ("mine", [False]), ("both", [True, False])]
)
def test_when_two_phones_score_one_hand_the_second_chooses(visit, api, choice, outcome):
    game = api.game()
    page = visit(game["referee_url"])
    call(page, "kemps", 0)
    api.letters(game, 1)
    expect(page.locator(".taken")).to_have_text("K")  # The news arrives in the middle of the entry.
    page.click("[data-ruling=false]")
    expect(page.locator("#theirs")).to_contain_text("is good")
    expect(page.locator("#mine")).to_contain_text("is wrong")
    pause(page)
    page.click(f"[data-choose={choice}]")
    saved(page)
    assert [right for _, right in hands(api, game)] == outcome
    assert page.locator("#aside li").count() == (choice == "theirs")


def test_a_queue_for_a_reseated_match_is_refused_aloud(visit, api):
    event = api.play_round(api.event(4))
    semi, _, final = event["matches"]
    page = visit(api("POST", f"/matches/{final['id']}/games")["referee_url"])
    page.context.set_offline(True)
    call(page, "kemps", 0, right=True)
    api.result(semi, 1, reason="Misread")
    page.context.set_offline(False)
    expect(page.locator("#clash-reason")).to_contain_text("annulled")
    expect(page.locator("#mine li")).to_have_count(1)


def test_calls_reach_a_match_that_the_desk_has_moved(organizer, visit, api):
    event = api.event(2, tables=2)
    match = event["matches"][0]
    organizer.goto(f"/organize/events/{event['id']}/")
    page = visit(table_link(organizer, 1))
    page.context.set_offline(True)
    call(page, "kemps", 0, right=True)
    organizer.goto(f"/organize/events/{event['id']}/matches/{match['id'][1:]}/")
    organizer.get_by_text("Move or hold").click()
    press(organizer, "Call to that table")
    organizer.get_by_role("heading", name="Desk").wait_for()
    page.context.set_offline(False)
    saved(page)
    expect(page.locator("#next")).to_contain_text("Table 1")
    assert hands(api, match["games"][0]) == [("call", True)]


def test_calls_that_can_never_be_sent_are_shown_and_set_aside(visit, api):
    page = visit(api.game()["referee_url"])
    page.context.clear_cookies()
    call(page, "kemps", 0, right=True)
    page.goto(api.game()["referee_url"])
    expect(page.locator("#notice")).to_contain_text("Ana's KEMPS is good")
    press(page, "Set aside")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator("#aside li")).to_contain_text("Ana's KEMPS is good")


def test_a_waiting_call_can_be_amended(visit, api):
    game = api.game()
    page = visit(game["referee_url"])
    page.context.set_offline(True)
    call(page, "kemps", 0, right=True)
    press(page, "More…")
    press(page, "Amend")
    call(page, "kemps", 0, right=False)
    page.context.set_offline(False)
    saved(page)
    assert hands(api, game) == [("call", False)]


def test_a_queue_stored_by_version_1_is_still_sent(visit, api):
    game = api.game()
    page = visit("/")
    entry = {"kind": "call", "call": "kemps", "caller": 0, "shown": {"2": "7 7 7 7"}}
    box = {"queue": [entry | {"key": "1-2-3", "after": None}], "aside": []}
    store = "([name, box]) => localStorage.setItem(name, JSON.stringify(box))"
    page.evaluate(store, [f"kemps.outbox.1.{game['id']}", box])
    page.goto(game["referee_url"])
    expect(page.locator(".taken")).to_have_text("K")
    assert hands(api, game) == [("call", True)]


def test_on_a_secure_origin_the_game_reopens_offline(visit, tmp_path):
    with running_server(tmp_path) as server:
        game = Program.over_http(server.url, server.kemps("token", "olga").strip()).game()
        page = visit(game["referee_url"], at=server, host="localhost")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        for _ in range(200):
            if page.evaluate("caches.match(location.href).then(Boolean)"):
                break
            page.wait_for_timeout(100)
        call(page, "kemps", 0, right=True)
        saved(page)
    page.goto("/")
    call(page, "kemps", 0, right=True)
    assert letters(page) == ["", "KE"]


@pytest.mark.parametrize("teams", [2, 3])
@pytest.mark.parametrize("preset", ["classic", "peanut-butter", "cuts", "kent"])
def test_provisional_verdicts_are_the_engines(visit, api, preset, teams):
    """Random entries, legal or not, are put to the page's script and to the server."""
    random = Random(f"{preset}{teams}")
    game = api.game(rules=preset, teams=[{"name": name} for name in "ABC"[:teams]])
    page = visit(game["referee_url"])
    judge = """async ([log, entry]) => {
      const url = performance.getEntries().find(({ name }) => name.includes("provisional")).name;
      const { checkCall, replay } = await import(url);
      const { outcomes } = JSON.parse(document.getElementById("setup").textContent);
      try { if (entry.kind === "call") checkCall(outcomes, entry); } catch { return null; }
      const { scores, dealer, places } = replay(outcomes, [...log, entry]);
      return [scores, dealer, places];
    }"""
    log = []
    for number in range(120):
        entry = random_entry(random, teams, game) | {"key": f"k{number}"}
        guess = page.evaluate(judge, [log, entry])
        reply = api.enter(game, expect=(201, 422), **entry)
        if "code" in reply:
            assert guess is None, (entry, reply)
            continue
        game = reply
        log.append(entry)
        places = [team["place"] for team in game["teams"]]
        scores = [team["score"] for team in game["teams"]]
        assert guess == [scores, game["dealer"], places if places[0] else None], entry
    assert len(log) > 30


def random_entry(random, teams, game):
    seats = range(2 * teams)
    if game["hands"] and (game["status"] == "finished" or random.random() < 0.1):
        return {"kind": "undo", "target": random.choice(game["hands"][-2:])["key"]}
    if game["status"] == "finished":
        return {"kind": "undo", "target": game["head"]}
    if random.random() < 0.1:
        return random.choice(
            [{"kind": "real_deal"}, {"kind": "dealer", "seat": random.choice(seats)}]
        )
    hands = ["{0}{0}{0}{0}", "{0}{0}{0}{0}", "{0}{0}{0}A", "{0}{0}KK", "{0}{0}{0}{0}Q"]
    calls = ["kemps", "stop"] + ["double_kemps", "double_stop"] * game["rules"]["doubles"]
    entry = {"kind": "call", "call": random.choice(calls), "caller": random.choice(seats)}
    shown = [seat for seat in seats if random.random() < 0.7]
    entry["shown"] = {str(seat): random.choice(hands).format(seat + 2) for seat in shown}
    entry["miscount"] = random.random() < 0.7
    if "stop" in entry["call"] and random.random() < 0.8:
        entry["accused"] = random.choice(seats)
    if random.random() < 0.2:
        entry["right"] = random.random() < 0.5
    if game["hands"] and random.random() < 0.15:
        entry["replaces"] = random.choice(game["hands"])["key"]
    return entry
