from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, wait_for_engine, wait_until
from tests.browser.visitor import roll
from tests.browser.worker import PIG, ask_engine
from tests.pages import NOTHING_STORED

TABLES = "**/tables/*"


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_shared_page("notices.txt", ready=False)


@pytest.fixture(scope="module")
def ask(page, site):
    return ask_engine(page, site)


def test_progress_climbs_in_many_steps_to_the_whole(page, ask):
    fractions = page.evaluate("fractions")
    assert len(fractions) > 3
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_a_mistake_is_an_error_and_a_bug_is_a_fault_and_neither_stops_the_engine(ask):
    assert "target" in ask("classroom.describe", rules=PIG | {"target": 5})["error"]
    assert "KeyError" in ask("classroom.nothing")["fault"]
    assert "ok" in ask("classroom.describe", rules=PIG)


def test_a_table_on_its_way_holds_up_no_other_call(page, ask):
    held = []
    page.context.route(TABLES, lambda route: held.append(route))
    spot = {"rules": PIG, "me": 0, "opponent": 0}
    page.evaluate(
        "(args) => { window.slow = [1, 2].map(() => ask('classroom.map_spot', args)) }", spot
    )
    while not held:
        assert "ok" in ask("classroom.describe", rules=PIG)
    assert "ok" in ask("classroom.describe", rules=PIG)
    [only_download] = held
    only_download.continue_()
    page.context.unroute(TABLES)
    assert [list(answer) for answer in page.evaluate("Promise.all(slow)")] == [["ok"], ["ok"]]


def test_a_table_of_another_version_is_refused_and_fetched_again_next_time(page, ask):
    def another_version(route):
        route.fulfill(body=route.fetch().body()[:-1] + b"?")

    spot = {"rules": PIG | {"game": "two-dice-pig"}, "me": 0, "opponent": 0}
    page.context.route(TABLES, another_version)
    answer = ask("classroom.map_spot", **spot)
    assert answer["unfetched"] == "damage"
    assert answer["file"].startswith("tables/two-dice-pig")
    page.context.unroute(TABLES)
    assert "ok" in ask("classroom.map_spot", **spot)


def test_dice_are_rolled_by_the_browsers_cryptographic_generator(page, ask):
    roll = {"do": "move", "seat": 0, "turn": 0, "move": "roll"}

    def ten_rolls():
        asked = {"stored": NOTHING_STORED, "game": "dice", "command": roll}
        return {ask("table.play", **asked)["ok"]["view"]["note"] for _ in range(10)}

    assert len(ten_rolls()) > 1
    [worker] = page.workers
    worker.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(0) }")
    assert len(ten_rolls()) == 1
    worker.evaluate("delete crypto.getRandomValues")


def test_sevens_serve_sends_at_most_4_3_megabytes_before_the_first_move(open_page, site_url):
    page = open_page(None)
    asked = set()
    page.context.on("request", lambda request: asked.add(request.url))
    page.goto("#/dice")
    roll(page)
    assert any(url.endswith(".wasm") for url in asked)
    sent = 0
    for url in filter(lambda url: url.startswith(site_url), asked):
        with urlopen(Request(url, headers={"Accept-Encoding": "gzip, br"})) as response:
            sent += len(response.read())
    assert sent <= 4_300_000


def test_each_way_of_failing_to_load_says_so_and_a_retry_keeps_an_early_tap(open_page):
    def without_memory(route):
        refuse = "WebAssembly.compileStreaming = async () => { throw new RangeError() };"
        route.fulfill(response=(found := route.fetch()), body=refuse + found.text())

    failures = [
        ("**/worker-*.js", lambda route: route.abort(), "Check the connection"),
        ("**/*.wasm", lambda route: route.fulfill(status=503), "error 503"),
        ("**/pyodide-*.js", lambda route: route.abort(), "Check the connection"),
        ("**/python-*", lambda route: route.fulfill(body="<h1>Sign in</h1>"), "damaged"),
        ("**/*.wasm", lambda route: route.fulfill(body=bytes(1000)), "damaged"),
        ("**/worker-*.js", without_memory, "could not start"),
    ]
    page = open_page(None, viewport=PHONE)
    page.context.route("**/first-rolls/**", lambda route: route.abort())
    retry = page.get_by_role("button", name="Try again")
    for number, (pattern, spoil, reason) in enumerate(failures):
        page.context.route(pattern, spoil)
        if number == 0:
            page.goto("#/dice")
            page.get_by_role("button", name="Roll", exact=True).click()
        else:
            retry.click()
        wait_for_engine(page, "failed")
        expect(page.get_by_text(reason).first).to_be_visible()
        page.context.unroute(pattern)
    retry.click()
    wait_for_engine(page)
    expect(retry).to_be_hidden()
    wait_until(page, "JSON.parse(localStorage.getItem('sevens.dice.table'))?.events.length")
