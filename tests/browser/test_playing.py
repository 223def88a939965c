"""Whole games, and what each table shows."""

import re

import pytest
from playwright.sync_api import expect

from sevens import cards, dice
from sevens.cards.rules import PRESETS
from sevens.table.seats import Seat
from tests.browser.control import let_time_pass, open_controlled, reload
from tests.browser.harness import PHONE
from tests.browser.player import (
    button,
    card_note,
    card_players,
    choose,
    dice_log,
    dice_tray,
    expect_phase,
    expect_turn,
    go,
    held_cards,
    play_out,
    record_line,
    result_headline,
    saved,
    scoreboard,
    sit,
    the_table,
)
from tests.tables import HOUSE, card_table, dice_table, near_the_end, played

HAND = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 7D 8D 10D JD QD KD AC 2C 3C 4C 5C 6C KC"


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE)


def fresh(rules, seats=None):
    return played(rules, seats=seats, until=lambda table: True)


def play_count_and_review(page, table):
    sit(page, table, pace="instant")
    play_out(page)
    ended = saved(page, table.game.name)
    won = 0 in ended.winners
    expect(result_headline(page)).to_contain_text(ended.players[ended.winners[0]].name)
    expect(record_line(page)).to_contain_text(f"Won {won:d} · Lost {not won:d}")
    choose(page, "Review")
    expect(page.get_by_role("figure", name="Win chance by move")).to_be_visible()


@pytest.mark.parametrize("rules", [dice.Rules(), cards.Rules()], ids=str)
def test_a_whole_game_is_played_counted_and_reviewed(page, rules):
    play_count_and_review(page, fresh(rules))


def test_a_match_goes_on_to_its_next_deal_and_its_end(page):
    rules = cards.Rules(preset="fan-tan", seats=8, deals=2)
    play_count_and_review(page, played(rules, until=lambda table: not table.awaits_move))


@pytest.mark.parametrize(
    ("rules", "bot"),
    [
        (dice.Rules(target=30, gift=True, doubles="plain"), "perfect"),
        (dice.Rules(target=30, bust=True, doubles="free-roll"), "strong"),
        (dice.Rules(target=30, bust=True, doubles="must-roll", seats=6), "perfect"),
        (dice.Rules(target=20, game="two-dice-pig"), "perfect"),
        (dice.Rules(target=40, game="big-pig"), "perfect"),
        (cards.Rules(eight_waits=True, seats=5), "expert"),
        (cards.Rules(preset="badam-satti", seats=7), "strong"),
        (cards.Rules(preset="shichinarabe", seats=6), "expert"),
    ],
    ids=str,
)
def test_a_game_under_other_rules_is_ended_counted_and_reviewed(page, rules, bot):
    late = near_the_end(rules).with_save(seats=(Seat(), *[Seat(bot=bot)] * (rules.seats - 1)))
    play_count_and_review(page, late)


def test_the_dice_table_shows_doubles_sevens_and_what_stop_would_bank(page):
    sit(page, dice_table(coming="0:2-2 0:3-4 1:1-2"), clock_stopped=True)
    expect(button(page, "Stop")).to_be_disabled()
    choose(page, "Roll")
    expect(button(page, "Stop")).to_have_text("Stop bank 8")
    expect(dice_tray(page)).to_contain_text("Doubles! +8")
    let_time_pass(page)
    choose(page, "Roll")
    expect(dice_tray(page).get_by_role("paragraph").nth(1)).to_have_text("Seven!")
    expect(page.locator(".tray .die.out")).to_have_count(2)
    expect(scoreboard(page).get_by_role("listitem").first).to_contain_text("needs 92")
    expect(record_line(page)).to_contain_text("Best turn 8")
    expect(dice_log(page)).to_contain_text("Banked 8")


def test_the_computers_rolls_appear_one_at_a_time(page):
    sit(page, dice_table("3-4", coming="1:1-2 1:2-3 1:1-6"), clock_stopped=True)
    for turn in (1, 2, 3):
        let_time_pass(page, 100)
        expect_turn(page, turn)
        let_time_pass(page)
    page.clock.resume()
    expect(page.locator("#announcements p").last).to_contain_text("Seven! Banked 8. Your turn.")


def test_a_locked_card_says_what_has_to_go_first_and_pass_waits_until_stuck(page):
    sit(page, card_table(HAND))
    expect(page.get_by_role("img", name="Clubs: needs its seven")).to_be_visible()
    expect(button(page, "Pass")).to_be_disabled()
    choose(page, "king of clubs")
    expect(card_note(page)).to_have_text(
        "The seven of clubs has to go down before the king of clubs."
    )
    choose(page, "seven of diamonds")
    expect(card_note(page)).to_contain_text("Computer played the")
    expect(card_players(page).filter(has_text="Computer")).to_contain_text("25 cards")
    expect(page.get_by_role("img", name=re.compile("Diamonds: .*7"))).to_be_visible()


def test_a_rematch_takes_one_tap_and_keeps_the_table(page):
    sit(page, dice_table("6-6 stop", target=20, seats=[Seat("Zoë"), HOUSE]))
    choose(page, "Rematch")
    expect_turn(page, 0)
    record = saved(page, "dice").save
    assert (record.rules.target, record.seats[0].name) == (20, "Zoë")


def test_the_set_up_sheet_refuses_with_the_reason_and_remembers_the_table(page):
    sit(page, dice_table("5-3"))
    choose(page, "More", "Players and house rules")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Seat 1 name").fill("<img src=x>")
    page.get_by_label("Seat 3 player").select_option("Person")
    for seats in ("2", "3"):
        page.get_by_role("radio", name=seats, exact=True).check()
    page.mouse.click(5, 5)
    page.get_by_label("Or any target").fill("5")
    choose(page, "Start game")
    expect(page.locator("dialog")).to_contain_text("from 10 to 1,000, not 5")
    assert saved(page, "dice").turn == 1
    page.get_by_label("Or any target").fill("100")
    for key in ("Home", "Delete", "5"):
        page.get_by_label("Or any target").press(key)
    choose(page, "Start game")
    expect(scoreboard(page).locator("bdi")).to_have_text(["<img src=x>", "Computer", "Player 3"])
    choose(page, "More", "Players and house rules")
    expect(page.get_by_label("Or any target")).to_have_value("500")
    choose(page, "Close", "More", "Standard game")
    expect(scoreboard(page).locator("bdi")).to_have_text(["You", "Computer"])


def test_the_set_up_sheet_hides_rules_that_a_game_lacks_and_remembers_them(page):
    def pick(game):
        page.get_by_role("radio", name=game, exact=True).check()

    sit(page, dice_table())
    choose(page, "More", "Players and house rules")
    gift = page.get_by_role("switch", name="Gift")
    gift.check()
    pick("Pig")
    expect(gift).to_have_count(0)
    pick("Sevens Out")
    expect(gift).to_be_checked()
    pick("Pig")
    choose(page, "Start game")
    expect(the_table(page).get_by_text("Pig to 100", exact=True)).to_be_visible()
    choose(page, "More", "Players and house rules")
    pick("Sevens Out")
    expect(gift).to_be_checked()
    expect(page.locator("dialog").get_by_role("switch", checked=True)).to_have_count(1)
    choose(page, "Defaults", "Start game")


def test_a_choice_that_is_no_longer_on_offer_gives_way_to_the_first_that_is(page):
    sit(page, fresh(cards.Rules(scoring="count")))
    choose(page, "More", "Players and house rules")
    scoring = page.get_by_role("group", name="Scoring")
    page.get_by_role("radio", name="Fan Tan").check()
    expect(scoring.locator("label")).to_have_text(["Chips"])
    expect(scoring.get_by_role("radio")).to_be_checked()
    page.get_by_role("radio", name="Parliament").check()
    expect(scoring.get_by_role("radio", name="By count")).to_be_checked()


@pytest.mark.parametrize(("game", "rules"), [("dice", dice.Rules), ("cards", cards.Rules)])
def test_the_guide_lists_every_rule_that_the_engine_declares(page, game, rules):
    go(page, f"#/{game}/guide/house-rules")
    chapter = page.locator("section:has(#guide-house-rules)")
    for name, option in rules.options().items():
        for each in () if name == "seats" else option.choices.values() or [option]:
            expect(chapter).to_contain_text(f"{each.title}. {each.line}")


def test_the_deal_menu_offers_more_hands_and_chosen_deals(page):
    sit(page, card_table(HAND), pace="slow")
    choose(page, "Deal", "8 hands")
    expect(card_players(page)).to_have_count(8)
    for occasion, name in (("winnable", "Winnable deal"), ("daily", "Daily deal")):
        before = the_table(page).get_attribute("data-game")
        choose(page, "Deal", name)
        expect(the_table(page)).not_to_have_attribute("data-game", before)
        table = saved(page, "cards")
        start = table.states[1].deal
        assert table.save.occasion == occasion
        assert cards.solve(start).mover_wins == (start.mover == 0)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_can_be_chosen_from_the_sheet(page, preset):
    sit(page, card_table(HAND), pace="slow")
    choose(page, "More", "Players and house rules")
    page.get_by_role("radio", name=PRESETS[preset].title, exact=True).check()
    page.get_by_label("Deals in the match").fill("3")
    choose(page, "Start game")
    expect(the_table(page).get_by_text("Deal 1 of 3")).to_be_visible()
    assert saved(page, "cards").save.rules == cards.Rules(preset=preset, deals=3)


def test_friends_on_one_device_never_see_each_others_cards_also_after_a_reload(page):
    sit(page, card_table(HAND, seats=(Seat("Ana"), Seat("Ben"))))
    expect(page.get_by_role("region", name="’s turn")).to_contain_text("Ana’s turn")
    choose(page, "Show my cards")
    expect(held_cards(page)).to_have_count(26)
    reload(page)
    expect(page.get_by_role("region", name="’s turn")).to_contain_text("Ana’s turn")
    assert "of spades" not in page.content()
    choose(page, "Show my cards", "seven of spades")
    expect_phase(page, "hand-over")
    expect(page.get_by_role("region", name="’s turn")).to_contain_text("Ben’s turn")
    expect(held_cards(page)).to_have_count(0)
