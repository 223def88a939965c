"""A review shows, on the table's own kind of board, each moment as it really was."""

import pytest

from sevens import cards, dice
from tests.tables import played


def boards_of(review):
    board = vars(review.start)
    return [board := board | step.changes for step in review.steps]


@pytest.mark.parametrize(
    "rules", [dice.Rules(bust=True, target=50), dice.Rules(gift=True, target=50, seats=3)], ids=str
)
def test_a_dice_review_has_the_board_that_an_onlooker_saw_at_each_move(rules):
    table = played(rules)
    boards = boards_of(table.game.coach().review(table))
    assert len(boards) == table.turn + 1
    for turn, board in enumerate(boards):
        then = table.rewind(turn) if turn < table.turn else table
        seen = vars(table.game.board(then, None))
        for field in ("scores", "needs", "turn_score", "roll", "rolls_thrown", "winner"):
            assert board[field] == seen[field], (turn, field)


def test_a_card_review_has_every_hand_open_and_the_table_had_none():
    table = played(cards.Rules())
    boards = boards_of(table.game.coach().review(table))
    for board, match in zip(boards, list(table.states)[1:], strict=True):
        hands = tuple(tuple(map(str, match.deal.hand(seat))) for seat in range(2))
        assert board["open_hands"] == hands
        assert len(board["layout"].down) == 52 - sum(map(len, hands))
    assert [table.game.board(table, seat).open_hands for seat in (0, 1, None)] == [()] * 3
