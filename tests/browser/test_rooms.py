"""Whole games from separate profiles, against `sevens host` itself."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.control import A_WHILE_MS
from tests.browser.harness import DESKTOP, PHONE, axe_violations, running, wait_for
from tests.browser.player import button, choose, next_move
from tests.browser.proxy import SubPathProxy
from tests.guests import host_process

MARKUP = "<img src=x>Zoë"


@pytest.fixture
def host(site, tmp_path):
    with host_process(tmp_path) as started:
        yield started


@pytest.fixture
def phone(open_page, host):
    def open_phone(route, *, name=None, url=host[1], viewport=PHONE, **options):
        page = open_page(None, url=url, viewport=viewport, **options)
        page.clock.install()
        page.goto(url + route)
        return join(page, name) if name else page

    return open_phone


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join", exact=True).click()
    expect(page.get_by_label("Your name")).to_be_hidden()
    return page


def made(page, kind):
    button(page, kind, exact=True).click()
    return f"#/room/{page.locator('.room-code').inner_text()}"


def play(pages, moves=1000):
    def due():
        phases = [page.locator(".game").get_attribute("data-phase") for page in pages]
        return set(phases) == {"over"} or ("person" in phases and pages[phases.index("person")])

    for _ in range(moves):
        if (page := wait_for(pages[0], due)) is True:
            return
        turn = page.locator(".game").get_attribute("data-turn")
        # Long enough to be no double tap, and too short to seem a dead socket.
        page.clock.fast_forward(A_WHILE_MS // 10)
        next_move(page).click()
        expect(page.locator(".game")).not_to_have_attribute("data-turn", turn)


def hand(page):
    return page.get_by_role("region", name="Your hand").get_by_role("button").all_inner_texts()


def test_a_family_plays_through_a_reload_a_drop_and_a_restart_of_the_host(phone, host, tmp_path):
    ana = phone("#/room")
    room = made(ana, "Sevens")
    ben = phone("#/room")
    ben.get_by_label("Room code").fill(f" {room[-6:-3].lower()}-{room[-3:]} ")
    choose(ben, "Join")
    people = [join(ana, "Ana"), join(ben, "Ben"), zoe := phone(room, name=MARKUP)]
    screen = phone(f"{room}/watch", viewport=DESKTOP)
    expect(screen.get_by_role("list", name="People")).to_contain_text(MARKUP)
    assert axe_violations(ana) == []
    choose(ana, "Start")
    play(people, moves=4)
    assert axe_violations(ben) == []
    expect(screen.locator(".game")).to_be_visible()
    expect(screen.locator(".held")).to_have_count(0)

    held = hand(ben)
    ben.goto("about:blank")
    expect(ana.locator(".seat[data-away]")).to_contain_text("Ben")
    ben.goto(host[1] + room)
    expect(ana.locator(".seat[data-away]")).to_have_count(0)
    assert wait_for(ben, lambda: hand(ben)) == held
    play(people, moves=4)

    held = hand(zoe)
    host[0].kill()
    expect(zoe.get_by_text("Reconnecting")).to_be_visible()
    with host_process(tmp_path, urlsplit(host[1]).port):
        for page in (*people, screen):
            expect(page.get_by_text("Reconnecting")).to_be_hidden()
        assert hand(zoe) == held
        play(people)
        headlines = [page.locator(".result h2").inner_text().strip() for page in people]
        assert headlines.count("You win") == 1
        expect(screen.locator(".result h2")).to_contain_text(" wins")
        zoe.clock.fast_forward(1000)
        choose(zoe, "Review")
        expect(zoe.locator("dialog")).to_contain_text(f"{MARKUP} made")


def test_behind_a_proxy_a_light_guest_hands_a_seat_to_a_bot_and_takes_it_back(phone, host):
    with running(SubPathProxy(host[1])) as proxy:
        ana = phone("#/room", url=proxy.url)
        room = made(ana, "Sevens Out")
        choose(join(ana, "Ana"), "House rules")
        ana.get_by_label("Or any target").fill("40")
        choose(ana, "Done")
        expect(ana.locator(".room-address")).to_have_text(proxy.url + room)
        before = proxy.bytes_sent
        ben = phone(room, name="Ben", url=proxy.url, service_workers="allow")
        choose(ana, "Start")
        expect(ben.locator(".game")).to_be_visible()
        assert proxy.bytes_sent - before < 300_000
        assert (ben.workers, ben.context.service_workers) == ([], [])

        ben.goto("about:blank")
        choose(ana, "People")
        ana.get_by_role("listitem").filter(has_text="Ben Away").get_by_role("button").click()
        choose(ana, "Close")
        play([ana])
        ben.goto(proxy.url + room)
        choose(ben, "Take my seat back")
        for page in (ana, ben):
            choose(page, "Rematch")
        expect(ben.locator(".room-prompt")).to_have_text("Your turn")


def test_pupils_sit_from_their_phones_while_the_projector_rolls(phone):
    teacher = phone("#/room", viewport=DESKTOP)
    room = made(teacher, "Whole-class game")
    choose(teacher, "House rules")
    teacher.get_by_role("switch", name="wipes").uncheck()
    choose(teacher, "Done")
    ana, rude = phone(room, name="Ana"), phone(room, name="Rude")
    choose(teacher, "Remove Rude", "Start")
    join(rude, "Ben")
    expect(teacher.locator(".lab-pupils button")).to_have_text(
        ["Ana standing total 0", "Ben standing total 0"]
    )
    while not button(ana, "Sit down").is_visible() or button(ana, "Sit down").is_disabled():
        teacher.locator("#lab-roll").click()
        expect(teacher.locator("#lab-roll")).to_be_enabled()
    choose(ana, "Sit down")
    score = teacher.locator(".lab-turn-score b").inner_text()
    expect(button(ana, f"Banked {score}")).to_be_visible()
    expect(teacher.get_by_role("button", name="Ana")).to_have_attribute("aria-pressed", "true")
    assert axe_violations(ana) == []


def test_a_private_copy_opens_no_socket_and_says_how_to_host(open_page):
    page, sockets = open_page(None), []
    page.on("websocket", sockets.append)
    page.goto("#/")
    page.get_by_role("link", name="Play together").click()
    expect(page.locator("pre")).to_have_text("python3 play.py host")
    page.goto("#/room/BCDFGH")
    expect(page.locator("pre")).to_have_text("python3 play.py host")
    assert sockets == []
