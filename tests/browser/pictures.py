"""Takes the README's pictures from the real server. Run it with scripts/screenshots."""

import base64
import re
import tempfile

from playwright.sync_api import sync_playwright

from tests.api.program import Program
from tests.browser.visitors import HOST, LAPTOP, PASSWORD, PHONE, call, launch, press, saved
from tests.server.running import ROOT, running_server

PICTURES = ROOT / "docs" / "pictures"


def visit(browser, server, path, size):
    page = browser.new_page(
        base_url=f"http://{HOST}:{server.port}", viewport=size, device_scale_factor=1.5
    )
    page.goto(path)
    return page


def phones(browser, server, api):
    game = api.letters(api.letters(api.game(), 2), 1, caller=1)
    referee = visit(browser, server, game["referee_url"], PHONE)
    saved(referee)
    call(referee, "kemps", 0, cards="7 7 7")
    shots = [referee.screenshot()]
    referee.context.set_offline(True)
    referee.click('[data-rank="7"]')
    referee.get_by_text("Offline · 1 waiting").wait_for()
    shots.append(referee.screenshot())

    names = ["Aces", "Poker Faces", "Tell Tales", "Wink, Nudge", "Sleight", "Ear Tug"]
    teams = [{"name": name, "players": ["Eli Park", "Fay Dubois"]} for name in names]
    plan = {"name": "Winter Open", "teams": teams, "stages": [{"format": "swiss"}], "tables": 3}
    event = api("POST", "/events", plan)
    for _ in range(2):
        api.play_round(api.advance(event))
    api.advance(event)
    shots.append(visit(browser, server, event["teams"][3]["url"], PHONE).screenshot())

    row = browser.new_page(viewport={"width": 1160, "height": 680}, device_scale_factor=1.5)
    image = '<img width=360 style="border-radius:18px" src="data:image/png;base64,{}">'
    images = "".join(image.format(base64.b64encode(shot).decode()) for shot in shots)
    row.set_content(f'<body style="margin:20px;display:flex;gap:20px;background:#dde3df">{images}')
    row.screenshot(path=PICTURES / "phones.png")


def laptop(browser, server):
    page = visit(browser, server, re.search(r"/r/\S+", server.output())[0], LAPTOP)
    page.get_by_label("Username").fill("pat")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    press(page, "Create account")
    press(page, "My events")
    page.goto("/events/demo-night/bracket/")
    page.screenshot(path=PICTURES / "bracket.png")
    page.set_viewport_size({"width": 1280, "height": 480})
    page.goto("/organize/events/demo-night/")
    page.screenshot(path=PICTURES / "desk.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        running_server(data) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        server.kemps("demo", "--teams", "24", "--seed", "1")
        laptop(browser, server)
        phones(
            browser, server, Program.over_http(server.url, server.kemps("token", "olga").strip())
        )
