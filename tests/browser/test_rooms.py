"""Whole games from separate profiles, against `sevens host` itself."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.control import stop_clock
from tests.browser.harness import DESKTOP, PHONE, axe_violations, running, wait_for, wait_for_engine
from tests.browser.player import (
    button,
    card_players,
    choose,
    held_cards,
    next_move,
    result_headline,
    room_code,
    the_table,
)
from tests.browser.proxy import SubPathProxy
from tests.guests import CARDS, CODE, Guest, host_process, play_round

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
    return f"#/room/{room_code(page).inner_text()}"


def play(pages, moves=1000):
    def due():
        phases = [the_table(page).get_attribute("data-phase") for page in pages]
        ended = set(phases) in ({"over"}, {"between-deals"})
        return ended or ("person" in phases and pages[phases.index("person")])

    for _ in range(moves):
        if (page := wait_for(pages[0], due)) is True:
            return
        turn = the_table(page).get_attribute("data-turn")
        next_move(page).click()
        expect(the_table(page)).not_to_have_attribute("data-turn", turn)


def hand(page):
    return held_cards(page).all_inner_texts()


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
    expect(the_table(screen)).to_be_visible()
    expect(held_cards(screen)).to_have_count(0)

    held = hand(ben)
    ben.goto("about:blank")
    expect(card_players(ana).and_(ana.locator("[data-away]"))).to_contain_text("Ben")
    ben.goto(host[1] + room)
    expect(card_players(ana).and_(ana.locator("[data-away]"))).to_have_count(0)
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
        headlines = [result_headline(page).inner_text().strip() for page in people]
        assert headlines.count("You win") == 1
        expect(result_headline(screen)).to_contain_text(" wins")
        choose(zoe, "Review")
        expect(zoe.locator("dialog")).to_contain_text(f"{MARKUP} made")


def test_an_earlier_deal_on_the_score_sheet_is_reviewed_without_leaving_the_room(phone, host):
    red = Guest(host[1], make=CARDS | {"rules": {"deals": 2}}).join("Red")
    # Eight hands, so that nobody sends more moves at once than the host allows.
    guests = [red, *(Guest(host[1]).join(f"Guest {number}") for number in range(7))]
    for _deal in range(2):
        red.done("start")
        for guest in guests:
            guest.until(lambda view: view["at"] == red.view["at"])
        play_round(guests)

    room = f"#/room/{CODE}/watch"
    page = phone(room)
    choose(page, "Scores", "Deal 1")
    expect(page.get_by_role("dialog", name="Review")).to_contain_text("Deal 1.")
    expect(page).to_have_url(host[1] + room)
    choose(page, "Close")
    expect(page.get_by_role("dialog", name="Score sheet")).to_be_visible()
    for guest in guests:
        guest.socket.close()


def test_behind_a_proxy_a_light_guest_hands_a_seat_to_a_bot_and_takes_it_back(phone, host):
    with running(SubPathProxy(host[1])) as proxy:
        ana = phone("#/room", url=proxy.url)
        proxy.rewrites_host = True
        button(ana, "Sevens Out", exact=True).click()
        expect(ana.get_by_role("main")).to_contain_text("The host answers, but")
        proxy.rewrites_host = False
        expect(ana.get_by_label("Your name")).to_be_visible()
        room = f"#{urlsplit(ana.url).fragment}"
        choose(join(ana, "Ana"), "House rules")
        ana.get_by_label("Or any target").fill("40")
        choose(ana, "Done")
        expect(
            ana.get_by_role("region", name="Invitation").get_by_role("paragraph").last
        ).to_have_text(proxy.url + room)
        before = proxy.bytes_sent
        ben = phone(room, name="Ben", url=proxy.url, service_workers="allow")
        choose(ana, "Start")
        expect(the_table(ben)).to_be_visible()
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
        expect(ben).to_have_title("● Your turn")


def test_pupils_sit_from_their_phones_while_the_projector_rolls(phone):
    teacher = phone("#/room", viewport=DESKTOP)
    room = made(teacher, "Whole-class game")
    choose(teacher, "House rules")
    teacher.get_by_role("switch", name="wipes").uncheck()
    choose(teacher, "Done")
    ana, rude = phone(room, name="Ana"), phone(room, name="Rude")
    choose(teacher, "Remove Rude", "Start")
    rude.get_by_label("Your name").fill("Ben")
    choose(rude, "Ask to join")
    choose(teacher, "Let them in")
    expect(button(teacher, "total")).to_have_text(["Ana standing total 0", "Ben standing total 0"])
    teacher.get_by_role("switch", name="Real dice").check()
    choose(teacher, "Face 5", "Face 3")
    expect(ana.get_by_role("main")).to_contain_text("Sit down to bank 8.")
    choose(ana, "Sit down")
    expect(button(teacher, "Ana +8")).to_have_attribute("aria-pressed", "true")

    # A phone keeps a roll back for as long as its dice tumble.
    stop_clock(ana)
    choose(teacher, "Face 6", "Face 4")
    expect(teacher.get_by_role("main")).to_contain_text("Sit down to bank 18.")
    expect(ana.get_by_role("main")).to_contain_text("Rolling…")
    ana.clock.resume()
    expect(ana.get_by_role("main")).to_contain_text("Sit down to bank 18.")
    expect(button(ana, "Banked 8")).to_be_visible()
    assert axe_violations(ana) == []


def test_a_copy_with_no_rooms_opens_no_socket_and_leads_with_what_works_there(open_page):
    page = open_page(None, viewport=PHONE)
    sockets = []
    page.on("websocket", sockets.append)
    page.goto("#/room/BCDFGH")
    expect(page.get_by_role("main")).to_contain_text("This copy of Sevens has no rooms.")
    page.goto("#/room")
    expect(page.get_by_text("python3 play.py host")).to_be_hidden()
    assert axe_violations(page) == []
    page.get_by_role("radio", name="3").check()
    button(page, "Sevens Out", exact=True).click()
    wait_for_engine(page)
    expect(page.get_by_role("main")).to_contain_text("Player 3")

    page.go_back()
    choose(page, "Challenge a friend")
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("#/cards/link/"))
    sent = link.input_value()
    choose(page, "Close")
    held = wait_for(page, lambda: hand(page))
    choose(page, "More", "Standard game")
    wait_for(page, lambda: hand(page) != held)
    page.goto(sent)
    wait_for(page, lambda: hand(page) == held)
    assert sockets == []
