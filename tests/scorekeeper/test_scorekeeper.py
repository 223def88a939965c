"""The scorekeeper, through the worker's routes, with nothing kept but the stored text."""

import json
from random import Random

import pytest

from sevens import SevensError, cards, dice
from sevens.cards.scoring import scores
from sevens.dice.state import events_so_far
from sevens.ledger.stored.storage import PREFIXES
from sevens.worker import handle

NAMES = ("Red", "Blue", "Green")


def ask(route, **arguments):
    answer = json.loads(handle(route, json.dumps(arguments)))
    if "error" in answer:
        raise SevensError(answer["error"])
    return answer["ok"]


def setup_of(kind, names=NAMES, **rules):
    return {"game": kind, "rules": rules, "seats": [{"name": it, "bot": None} for it in names]}


class Keeper:
    def __init__(self, kind, names=NAMES, first=0, **rules):
        self.kept = ask("score.start", setup=setup_of(kind, names, **rules), first=first)

    def ask(self, route, **arguments):
        return ask(f"score.{route}", stored=self.kept["stored"], **arguments)

    def do(self, command, **fields):
        self.kept = self.ask("change", command={"do": command, **fields})
        return self

    def enter(self, events):
        for event in events.split():
            if event == "stop":
                self.do("stop")
                continue
            for face in event.split("-"):
                self.do("face", face=int(face))
        return self

    def deal(self, *totals):
        for seat, total in enumerate(totals):
            self.do("type", seat=seat, field="total", text=str(total))
        return self.do("enter")

    @property
    def board(self):
        return self.kept["dice"]["table"]["board"]

    @property
    def cards(self):
        return self.kept["cards"]


@pytest.mark.parametrize("rules", dice.Rules.every(target=30), ids=str)
def test_real_dice_come_to_what_the_engine_makes_of_them(rules):
    game = dice.play(["hold-at-15", "hold-at-15"], rules, seed=3)
    keeper = Keeper("dice", NAMES[:2], game.history[0].seat, **rules.changed())
    keeper.enter(" ".join(events_so_far(game)))
    assert keeper.board["scores"] == list(game.scores)
    assert keeper.board["winner"] == game.winner


def test_it_says_whose_die_it_is_and_undoes_one_die_at_a_time():
    keeper = Keeper("dice", first=1).enter("4-4 stop 2")
    assert keeper.board["needs"] == [100, 84, 100]
    assert keeper.ask("resume")["sheet"]["dice"]["ask"] == "Green: 2 and…"
    assert keeper.do("undo").kept["dice"]["ask"] == "Green: tap what you roll"
    assert keeper.do("undo").board["turn_score"] == 16


def test_a_finished_game_has_the_usual_review_and_can_be_shared():
    keeper = Keeper("dice", NAMES[:2], target=20).enter("1-2 3-4 6-6 stop")
    assert len(ask("study.review", save=keeper.kept["dice"]["save"])["line"]) == 4
    assert keeper.ask("text").splitlines()[2:] == [
        "Red: 3",
        "Blue: 24",
        "",
        "Red: 1-2, 3-4 (Banked 3)",
        "Blue: 6-6 (Stopped, banked 24)",
    ]


@pytest.mark.parametrize(
    ("entry", "events", "question", "banked"),
    [
        (0, ["6-6"], "", [29, 10, 0]),
        (0, [], "", [5, 10, 0]),
        (3, ["1-2", "6-4"], "", [13, 13, 0]),
        (0, ["5-2"], "2 later entries no longer fit", [0, 10, 0]),
        (4, ["3-3"], "Blue will stop and bank there", [13, 22, 0]),
    ],
)
def test_an_earlier_roll_is_corrected_and_later_turns_stay_with_their_players(
    entry, events, question, banked
):
    keeper = Keeper("dice").enter("5-3 2-3 stop 6-4 3-4 1-3")
    before = keeper.kept["stored"]
    keeper.do("correct", entry=entry, events=events)
    if question:
        assert question in keeper.kept["question"]
        assert keeper.kept["stored"] == before
        keeper.do("correct", entry=entry, events=events, sure=True)
    assert keeper.board["scores"] == banked
    assert keeper.board["turn_score"] == 4


@pytest.mark.parametrize("rules", cards.Rules.every(seats=3)[::2], ids=str)
def test_a_real_deal_scores_as_the_same_deal_does_in_the_engine(rules):
    rng = Random(5)
    deal = cards.new_game(rules, rng)
    while not deal.is_over:
        deal = deal.play(rng.choice(deal.legal_moves()))
    keeper = Keeper("cards", preset=rules.preset, scoring=rules.scoring)
    asks = keeper.cards["form"]["asks"]
    for seat in {"winner": deal.standing()[:1], "order": deal.standing()[:-1]}.get(asks, ()):
        keeper.do("place", seat=seat)
    for seat in range(3) if asks.startswith("hands") else ():
        for card in deal.hand(seat):
            keeper.do("card", seat=seat, card=str(card))
        if asks == "hands-and-passes":
            keeper.do("type", seat=seat, field="passes", text=str(deal.passes[seat]))
    assert keeper.do("enter").cards["rows"] == [list(scores(deal))]
    assert keeper.cards["form"] is None


def test_a_card_is_refused_in_a_second_hand_until_it_leaves_the_first():
    keeper = Keeper("cards", scoring="pips").do("card", seat=0, card="KS")
    with pytest.raises(SevensError, match="Red already has the king of spades"):
        keeper.do("card", seat=1, card="KS")
    keeper.do("card", seat=0, card="KS").do("card", seat=1, card="KS")
    assert [hand["tapped"] for hand in keeper.cards["form"]["hands"]] == [0, 13, 0]


@pytest.mark.parametrize(
    ("totals", "refusal"),
    [
        ((1, 2, 3), "Someone must have gone out"),
        (("", 0, 3), "Red and Blue have no cards"),
        ((0, 19, 3), "Blue: cards left must be a whole number from 0 to 18"),
        ((0, "-1", 3), "Blue: cards left must be"),
    ],
)
def test_a_deal_that_cannot_have_happened_is_refused(totals, refusal):
    with pytest.raises(SevensError, match=refusal):
        Keeper("cards", scoring="count").deal(*totals)


def test_a_correction_can_end_a_match_to_a_score_early_and_loses_no_deal():
    keeper = (
        Keeper("cards", scoring="pips", to_score=50).deal("", " \uff12\uff10 ", 5).deal(9, 0, 1)
    )
    keeper.do("card", seat=2, card="AS").do("reopen", deal=0).deal(0, 50, 5)
    assert keeper.cards["totals"] == [0, 50, 5]
    assert keeper.cards["standing"] == "Red wins the match"
    assert "later deals do not count" in keeper.ask("text")
    longer = setup_of("cards", ("Pink", "Blue", "Green"), scoring="pips", to_score=100)
    keeper.kept = keeper.ask("amend", setup=longer)
    assert keeper.cards["totals"] == [9, 50, 6]
    assert keeper.cards["form"]["hands"][2]["tapped"] == 1
    assert "Deal 2 · Pink: 9, Blue: 0, Green: 1" in keeper.ask("text")
    assert keeper.do("reopen", deal=0).do("remove").cards["rows"] == [[9, 0, 1]]


def test_rules_that_would_give_rolls_to_other_players_are_refused():
    keeper = Keeper("dice").enter("1-2 3-4 5-5")
    with pytest.raises(SevensError, match="do not fit"):
        keeper.ask("amend", setup=setup_of("dice", game="big-pig"))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"version":1', '"version":2', "newer version"),
        ('"cards":[]', '"cards":["KS"]', "could not be read"),
        ('"order":[]', '"order":[7]', "could not be read"),
        ('"correction":null}', "", "cut short"),
    ],
)
def test_a_damaged_sheet_says_why(old, new, problem):
    stored = Keeper("cards", scoring="pips", deals=3).deal(0, 4, 5).kept["stored"]
    assert problem in ask("score.resume", stored=stored.replace(old, new))["problem"]


def test_the_ledger_is_never_sent_the_sheet():
    assert not "sevens.scorekeeper".startswith(PREFIXES)
