"""The dailies, their grades and the streak, asked through the page's own routes."""

from datetime import timedelta
from random import Random

import pytest

from sevens import SevensError, cards, dice
from sevens.games import GAMES
from sevens.ledger.entry import LedgerEntry, When
from sevens.ledger.ledger import Ledger
from sevens.table.starting import daily_table
from tests.pages import FRIDAY, Page, ledger_of
from tests.tables import PERSON, moved, played

WEEK = [FRIDAY + timedelta(days) for days in range(7)]


def finished(game, day, bot, seed=0):
    """The daily, with the person moving as this bot would."""
    table, rng = daily_table(GAMES[game], day, PERSON), Random(seed)
    while not table.state.is_over:
        if table.bot_to_move:
            table = table.advance(rng)
        else:
            state = getattr(table.state, "deal", table.state)
            legal = state.legal_moves()
            move = rng.choice(legal) if bot is None or len(legal) == 1 else bot(state.view())
            table = moved(table, str(move), rng)
    return table


def card_of(table):
    page = Page(today=table.save.day)
    page.add(ledger_of(table, on=page.today))
    return next(it for it in page.grade().calendar()["cards"] if it["game"] == table.game.name)


def streak_until(last, length):
    """A ledger in which both dailies were played on each of so many days."""
    days = [last - timedelta(before) for before in range(length)]
    entries = (LedgerEntry(game, When(day, 0), daily=day) for day in days for game in GAMES)
    return Ledger().merged(Ledger(tuple(entries)))


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_best_play_wins_the_daily_deal_and_random_play_hardly_ever_does(day):
    assert finished("cards", day, cards.bot("perfect")).winners == (0,)
    start, rng, wins = daily_table(GAMES["cards"], day, PERSON).state.deal, Random(1), 0
    for _ in range(100):
        state = start
        while not state.is_over:
            legal = state.legal_moves()
            chooses = state.mover and len(legal) > 1
            state = state.play(cards.bot("strong")(state.view()) if chooses else rng.choice(legal))
        wins += state.finished[0] == 0
    assert wins < 5


def test_each_day_has_its_own_dailies_whatever_the_generator_of_the_table():
    for game in GAMES.values():
        assert len({game.daily(day) for day in WEEK}) == len(WEEK)
    first, second = (finished("dice", FRIDAY, dice.bot("perfect"), seed) for seed in (1, 2))
    assert first.events == second.events


def test_the_daily_dice_are_graded_on_choices_and_not_on_who_won():
    tables = [finished("dice", day, dice.bot("perfect")) for day in WEEK]
    assert {table.winners for table in tables} == {(0,), (1,)}
    for table in tables:
        card = card_of(table)
        assert (card["verdict"], set(card["grades"])) == ("Flawless: 100% accurate", {0})
    careless = card_of(finished("dice", FRIDAY, None))
    assert int(careless["verdict"].partition("%")[0]) < 90
    assert 2 in careless["grades"]


def test_a_shared_result_is_numbered_and_names_no_card():
    card = card_of(finished("cards", FRIDAY, cards.bot("perfect")))
    title, verdict, squares = card["share"].splitlines()
    assert (title, verdict) == ("Sevens · Daily deal #366", "Won, 100% accurate")
    assert set(squares) == {"🟩"}


def test_a_daily_counts_from_its_last_move_however_late_it_is_graded():
    page = Page().daily().finish(cards.bot("perfect"))
    assert (page.reply["daily"]["card"]["verdict"], page.reply["daily"]["streak"]["days"]) == (
        "Won",
        1,
    )
    page.reload().sleep()
    assert page.calendar()["streak"]["days"] == 1
    assert page.grade().calendar(FRIDAY)["cards"][1]["verdict"] == "Won, 100% accurate"


def test_a_finished_daily_is_the_same_after_a_reload():
    page = Page().daily("dice").finish().grade().resume()
    shown = page.view, page.reply["daily"]
    assert "% accurate" in page.reply["daily"]["card"]["share"]
    assert (page.reload().resume().view, page.reply["daily"]) == shown


def test_a_second_try_is_told_apart_from_the_first_which_stands():
    page = Page().daily().finish().grade().resume()
    first = page.reply["daily"]
    assert first["is_first_try"]
    assert first["card"]["verdict"].startswith("Lost")
    page.do("rewind", turn=1).finish(cards.bot("perfect")).grade().resume()
    assert page.view["result"]["headline"] == "You win"
    assert page.reply["daily"] == first | {"is_first_try": False}


def test_the_first_try_wins_whichever_device_holds_it():
    old = Page()
    old.add(streak_until(FRIDAY - timedelta(1), 299))
    first = old.daily().finish().grade().resume().table
    new = Page().sleep().daily(day=FRIDAY).finish(cards.bot("perfect"))
    exports = old.export(), new.export()
    new.add(exports[0])
    old.sleep().add(exports[1])
    for page in (old, new):
        assert page.grade().calendar()["streak"]["days"] == 300
        assert [(it["won"], it["lost"]) for it in page.records()["lines"]] == [(0, 1)]
        assert len(page.summary("cards")["accuracies"]) == 1
        assert page.daily(day=FRIDAY).table == first
    assert old.export() == new.export()


def test_an_imported_daily_opens_as_it_ended_long_after():
    old = Page().daily().finish().grade()
    first = old.table
    old.add(ledger_of(*(played(dice.Rules(target=20), seed) for seed in range(40))))
    new = Page()
    new.add(old.export())
    assert new.daily().table == first
    assert new.reply["daily"]["card"]["verdict"] == old.calendar()["cards"][1]["verdict"]


def test_a_daily_under_way_is_a_second_try_once_the_first_is_imported():
    page = Page().daily("dice").step()
    page.add(Page().daily("dice").finish().export())
    assert page.resume().view["marked"].endswith("a deal played before")


def test_a_streak_goes_on_for_years():
    page = Page()
    page.add(streak_until(FRIDAY - timedelta(1), 3650))
    assert page.reload().daily("dice").finish().reply["daily"]["streak"]["days"] == 3651


def test_a_streak_is_of_dailies_finished_on_their_own_day():
    page = Page()

    def finish(day):
        return page.daily("dice", day).finish().reply["daily"]["streak"]

    for days in (1, 2, 3):
        assert finish(page.today)["days"] == days
        page.sleep()
    assert page.calendar()["streak"]["line"] == "3 days in a row. Play today to keep it going."
    page.sleep()
    assert finish(WEEK[3])["days"] == 0
    assert finish(WEEK[4])["line"] == "1 day in a row. Your best is 3."
    days = page.calendar()["days"]
    assert [(day["is_open"], day["played"], day["in_streak"]) for day in days[2:6]] == [
        (True, ["dice"], True),
        (True, ["dice"], False),
        (True, ["dice"], True),
        (False, [], False),
    ]


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2027-01-02", "not out yet"), ("soon", "not a date"), ("2025-06-01", "before 2026")],
)
def test_a_daily_that_does_not_exist_is_refused(day, cause):
    with pytest.raises(SevensError, match=cause):
        Page().daily("dice", day)
