"""A match of cards as a table runs it. Its events are deals, cards and `pass`."""

from random import Random

from sevens.cards import board, daily, notation, words
from sevens.cards.bots import roster
from sevens.cards.bots.playing import decide, read_move
from sevens.cards.bots.remarks import REMARKS
from sevens.cards.forced import forced
from sevens.cards.match import Match
from sevens.cards.pack import PACK, SUITS
from sevens.cards.reading import parse_state
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import winnable_hands
from sevens.cards.state import PASS, Bot, State, deal_hands, format_state, from_hands
from sevens.game.coaching import Coach
from sevens.game.history import DEAL, POSITION, History
from sevens.game.interface import Forced, Game
from sevens.text.words import N_

PAUSE_AFTER_THE_DEAL = 0.7
PAUSE_AFTER_A_CARD = 0.62
PAUSE_AFTER_A_PASS = 0.5


class CardGame(Game[Rules, Match]):
    name = "cards"
    title = N_("Sevens")
    best_title = N_("Best")
    rules = Rules
    bots = roster.MENU
    hides_hands = True
    has_deals = True
    narrates_to_reader = False
    daily_title = N_("Daily deal")
    daily = staticmethod(daily.daily)
    remarks = REMARKS
    bot = staticmethod(roster.bot)
    read_move = staticmethod(read_move)
    ladder = staticmethod(roster.ladder)
    aided_board = staticmethod(board.aided_board)
    seated_board = staticmethod(board.seated_board)
    board = staticmethod(board.board)
    news = staticmethod(words.news)
    ending = staticmethod(words.ending)

    def start(self, rules: Rules, number: int) -> Match:
        return Match(rules, number)

    def after(self, state: Match, event: str) -> Match:
        if event.startswith(DEAL):
            hands = notation.parse_deal(state.rules, event.removeprefix(DEAL))
            return state.dealt(from_hands(state.rules, hands, state.next_number))
        if event.startswith(POSITION):
            return state.dealt(parse_state(state.rules, event.removeprefix(POSITION)))
        return state.play(notation.parse_move(event))

    def position(self, state: State) -> str:
        return POSITION + format_state(state)

    def deal(self, state: Match, rng: Random, winner: int | None = None) -> str:
        if winner is None:
            return DEAL + notation.format_deal(deal_hands(state.rules, rng, state.next_number))
        hands = winnable_hands(state.rules, winner, rng, state.next_number)
        return DEAL + notation.format_deal(hands)

    def event_for(self, state: Match, move: str, rng: Random) -> str:
        return str(notation.parse_move(move))

    def awaits_move(self, state: Match) -> bool:
        return not state.deal.is_over

    def forced(self, state: Match) -> Forced | None:
        return forced(state.deal.view())

    def variant(self, rules: Rules) -> str:
        return rules.preset

    def winners(self, state: Match) -> tuple[int, ...]:
        return state.winners

    def bot_move(self, state: Match, name: str, rng: Random) -> str:
        return str(roster.bot(name, rng)(state.deal.view()))

    def ask(self, state: Match, bot: Bot) -> str:
        return str(decide(state.deal, bot))

    def picture(self, state: Match, names: tuple[str, ...]) -> str:
        return state.deal.svg(names)

    def for_a_bot(self, state: Match) -> Match:
        return Match(state.rules, deals=(state.deal,))

    def pause(self, state: Match) -> float:
        if not state.deal.history:
            return PAUSE_AFTER_THE_DEAL
        return PAUSE_AFTER_A_PASS if state.deal.history[-1].move is PASS else PAUSE_AFTER_A_CARD

    def feats(self, history: History[Match], seat: int) -> list[int]:
        """The cards played in each deal that the match's winner won by going out."""
        match = history.state
        if seat not in match.winners:
            return []
        deals = zip(history.round_starts, match.deals, strict=True)
        return [
            history.states[start].deal.held[seat].bit_count()
            for start, deal in deals
            if deal.finished[:1] == (seat,)
        ]

    def best_of(self, rules: Rules, feats: list[int]) -> int | None:
        """The fewest cards. A stored best that is less than any whole hand is left out."""
        smallest_hand = len(PACK) // rules.seats - len(SUITS) * rules.details.sevens_start_down
        return min((cards for cards in feats if cards >= smallest_hand), default=None)

    def coach(self) -> Coach[Match]:
        from sevens.cards.coach.answers import CardCoach

        return CardCoach()
