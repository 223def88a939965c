"""An evening at a real table: dice, and then cards with the same names."""

from playwright.sync_api import expect


def test_an_evening_is_scored_corrected_and_kept_through_a_reload(open_page):
    page = open_page("#/", viewport=(360, 640))

    def press(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).click()

    page.get_by_role("link", name="Scorekeeper").click()
    page.get_by_role("textbox", name="Seat 1 name").fill("Red")
    page.get_by_role("textbox", name="Seat 2 name").fill("Blue")
    press("Start game", "5", "3", "3", "4", "Correct", "5-3")
    page.get_by_role("group", name="Die 2").get_by_role("radio", name="5").click()
    press("Change it to 5-5")
    expect(page.get_by_role("list", name="Scoreboard")).to_contain_text("needs 80")
    page.keyboard.press("6")
    expect(page.get_by_role("group", name="Blue: 6 and…")).to_be_visible()
    page.reload()
    expect(page.get_by_role("group", name="Blue: 6 and…")).to_be_visible()

    press("Game")
    page.get_by_role("radio", name="Real cards").click()
    press("Start afresh", "Erase and start", "king of spades")
    page.get_by_role("radio", name="Blue").click()
    press("king of spades, Red")
    expect(page.get_by_text("Red already has the king of spades.")).to_be_visible()
    press("Score the deal", "Share")
    expect(page.get_by_role("textbox", name="Scores")).to_have_value(
        "Sevens, 2 hands, scored by pips, 5 deals\nIn the lead: Blue\nRed: 13\nBlue: 0\n\n"
        "Deal 1 · Red: 13, Blue: 0"
    )
