"""A hint's one line, and the aid that marks blocks."""

from dataclasses import replace
from random import Random

import pytest

from sevens import SevensError, cards
from sevens.cards.coach.why import why
from sevens.cards.notation import parse_move
from sevens.cards.reading import parse_state
from sevens.ledger.screen import shown_view
from sevens.table.commands import Aid, Chance, apply
from sevens.table.save_json import read_save, write_save
from tests.tables import PERSON, card_table, dice_table, played

HAND = "A-7S 9H KH A-KD 6C 8C 9C KC"


def aided(table, on=True):
    return apply(table, Aid(on), Chance(Random(0))).table


def with_a_choice(seed, seats=2):
    def has_a_choice(table):
        return table.turn > 2 * seed and table.person_to_move and table.state.deal.legal_moves()[1:]

    return played(cards.Rules(seats=seats), seed, until=has_a_choice)


@pytest.mark.parametrize(
    ("position", "move", "line"),
    [
        ("A-QS 3-KH A-KD A-KC / KS 2H / AH", "KS", "It keeps your block, 2♥, for later."),
        (
            "A-JS 3-KH A-KD A-KC / QS KS 2H / AH",
            "QS",
            "It leads to your K♠, and keeps your block, 2♥.",
        ),
        ("A-10S 2-KH A-KD A-KC / JS KS AH / QS", "JS", "Your K♠ waits behind it."),
        (
            "A-10S 3-KH A-KD A-KC / JS 2H / QS KS AH",
            "2H",
            "Every card that fits is a block, and none",
        ),
        ("A-QS 3-KH A-KD A-KC / KS 2H / AH", "2H", "It gives up a block"),
    ],
)
def test_the_line_says_what_a_card_leads_to_and_which_block_it_keeps(position, move, line):
    view = parse_state(cards.Rules(), position).view()
    assert why(view, parse_move(move)).startswith(line)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_hint_lists_its_own_card_first_and_has_no_second_opinion_that_agrees(seats):
    for seed in range(5):
        note = with_a_choice(seed, seats).hint(0)[1]
        assert note.headline == f"Play {note.options[0].label}"
        assert 0 < len(note.line) < 100
        assert not (note.second_opinion and note.options[0].figure == "Wins")


def test_a_dice_hint_lists_its_own_move_first_and_says_why():
    note = dice_table("6-6 6-6 6-6 6-6 1-1", bust=True).hint(0)[1]
    assert [option.move for option in note.options] == ["stop", "roll"]
    assert note.line.startswith("Stopping wins")


def test_the_aid_marks_blocks_lays_out_the_rival_and_survives_a_reload():
    table = card_table(HAND)
    assert (table.view(0).board.blocks, table.view(0).board.open_hands) == ((), ())
    view = read_save(write_save(aided(table).save)).view(0)
    assert view.board.blocks == ("7S", "6C")
    assert view.board.open_hands[1] == tuple(map(str, table.state.deal.hand(1)))
    assert view.marked == "Off the record: blocks marked"


def test_switching_the_aid_off_leaves_the_game_off_the_record():
    view = aided(aided(card_table(HAND)), on=False).view(0)
    assert (view.aided, view.board.blocks, view.marked) == (False, (), "Off the record: hints")
    assert aided(card_table(HAND), on=False).save.marks == ()


def test_with_more_hands_the_aid_rests_on_nothing_hidden():
    table = aided(played(cards.Rules(seats=4), until=lambda table: True))
    deal = table.state.deal
    own, second, third, fourth = deal.held
    swapped = replace(deal, held=(own, fourth, second, third))
    other = replace(
        table, states=[table.states[0], replace(table.state, deals=(swapped,))], folds={}
    )
    assert table.view(0).board.blocks
    assert table.view(0).board.open_hands == ()
    assert table.view(0).board == other.view(0).board


def test_a_covered_hand_shows_no_aid():
    board = shown_view(aided(card_table(HAND, seats=(PERSON, PERSON)))).board
    assert (board.blocks, board.open_hands) == ((), ())


def test_the_aid_is_refused_at_dice_and_cannot_spoil_a_finished_game():
    with pytest.raises(SevensError, match="no blocks"):
        aided(dice_table("5-3"))
    with pytest.raises(SevensError, match="over"):
        aided(played(cards.Rules()))
