"""Every puzzle, against a search or a sum of the test's own."""

import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from sevens import cards
from sevens.cards.bots.strong import strong
from sevens.cards.reading import position
from sevens.cli import main
from sevens.dice.puzzles import mine as dice_mine
from sevens.dice.puzzles.thumbs import THUMBS
from sevens.dice.solver.chances import win_chances
from sevens.dice.state import ROLL, STOP
from sevens.games import puzzler_of
from sevens.study.puzzle_attempt import attempt

CARDS, DICE = puzzler_of("cards").entries(), puzzler_of("dice").entries()


def printed(capsys, *options):
    with pytest.raises(SystemExit) as stopped:
        main(["cards", "puzzles", *options])
    assert not stopped.value.code
    return capsys.readouterr().out.splitlines()


def winning_by_plain_search(state):
    """Each hand is a set of (suit, rank), and a card fits if its inner neighbour is down."""

    def fitting(mine, theirs):
        held = mine | theirs
        return [(s, r) for s, r in mine if r == 7 or (s, r + (1 if r < 7 else -1)) not in held]

    @cache
    def wins(mine, theirs):
        left = [mine - {card} for card in fitting(mine, theirs)] or [mine]
        return any(not hand or not wins(theirs, hand) for hand in left)

    mine, theirs = (frozenset((it.suit, it.rank) for it in state.hand(seat)) for seat in (0, 1))
    return {str(it) for it in state.legal_moves() if not wins(theirs, mine - {(it.suit, it.rank)})}


def test_there_are_enough_puzzles_in_rising_levels_and_no_two_share_a_key():
    assert len(CARDS) >= 300
    assert len(DICE) >= 100
    assert Counter(entry.level for entry in CARDS)[CARDS[-1].level] >= 60
    for game, entries in (("cards", CARDS), ("dice", DICE)):
        levels = [entry.level for entry in entries]
        assert levels == sorted(levels)
        assert set(levels) == set(puzzler_of(game).levels)
    assert len({entry.key for entry in CARDS + DICE}) == len(CARDS + DICE)


def test_each_card_puzzle_can_be_won_and_lost_and_the_top_level_fools_strong(capsys):
    listed = list(map(json.loads, printed(capsys, "--json")))
    assert [each["position"] for each in listed] == [entry.position for entry in CARDS]
    for each in listed:
        state, winning = position(each["position"]), set(each["winning_cards"])
        assert winning == winning_by_plain_search(state), each
        assert set() < winning < set(map(str, state.legal_moves())), each
        assert (str(strong(state.view())) not in winning) == (each["level"] == CARDS[-1].level)


def test_the_plain_list_keeps_the_answers_back(capsys):
    assert printed(capsys)[0] == f"  1  level 1  {CARDS[0].position}"


def test_each_card_puzzle_comes_from_the_seeded_deal_that_it_names():
    for entry in CARDS:
        rng, wanted = Random(int(entry.source.removeprefix("deal "))), position(entry.position)
        state = cards.new_game(rng=rng)
        while state.hand(state.mover) != wanted.hand(0) or state.table != wanted.table:
            assert not state.is_over, entry
            moves = state.legal_moves()
            state = state.play(moves[int(rng.random() * len(moves))])


def test_each_card_puzzle_ends_with_its_reason_whether_won_or_lost():
    for entry in CARDS:
        puzzle, state = puzzler_of("cards").puzzle(entry), position(entry.position)
        shown = attempt(puzzle, entry.key, [], give_up=True)
        wins, loses = shown.note.options
        assert (shown.table.state.deal.winner, wins.good, loses.good) == (0, True, False), entry
        assert {wins.move, loses.move} <= set(map(str, state.legal_moves()))
        assert "your" in wins.detail
        lost = attempt(puzzle, entry.key, [loses.move])
        assert (lost.verdict, lost.table.state.deal.winner) == ("wrong", 1), entry
        assert lost.note.reason == loses.detail


def test_in_each_dice_puzzle_the_rule_of_thumb_clearly_loses_and_is_named():
    for entry in DICE:
        puzzle, thumb = puzzler_of("dice").puzzle(entry), THUMBS[entry.source]
        state = attempt(puzzle, entry.key, []).table.state
        outcomes = state.rules.outcomes
        rolling = sum(win_chances(state.roll(*it.faces))[0] for it in outcomes) / len(outcomes)
        chances = {ROLL: rolling, STOP: win_chances(state.stop())[0]}
        advised = thumb.move(state.view())
        other = ROLL if advised == STOP else STOP
        least, most = dice_mine.MARGINS[entry.level]
        assert max(least, 0.02) - 1e-4 <= chances[other] - chances[advised] < most + 1e-4, entry
        assert attempt(puzzle, entry.key, [other.value]).verdict == "solved"
        wrong = attempt(puzzle, entry.key, [advised.value])
        assert wrong.verdict == "wrong"
        assert thumb.saying in wrong.note.reason


def test_mining_the_dice_again_gives_the_same_collection():
    assert dice_mine.mine() == DICE
