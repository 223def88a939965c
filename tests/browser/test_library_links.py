"""A link made by the library opens on the page."""

from playwright.sync_api import expect

import sevens
from sevens import cards, dice


def test_a_position_and_a_played_game_open_from_their_links(open_page, site_url):
    state = dice.from_text("61,85 seat 1 turn 0 | bust").roll(5, 4)
    page = open_page(sevens.link(state, page=""))
    expect(page.locator("[data-phase=person]")).to_have_attribute("data-turn", "2")
    expect(page.get_by_role("main")).to_contain_text("61")

    end = cards.play(["house", "strong", "easy"], seed=1)
    page.goto(sevens.link(end, page=site_url))
    turn = str(len(end.history) + 1)
    expect(page.locator("[data-phase=over]")).to_have_attribute("data-turn", turn)
    expect(page.get_by_text(f"Player {end.winner + 1} wins").first).to_be_visible()
