"""The dice game as a table runs it. Its events are rolls (`5-3`) and `stop`."""

from dataclasses import replace
from random import Random

from sevens.dice import board, daily, log, words
from sevens.dice.bots import roster
from sevens.dice.bots.playing import read_move
from sevens.dice.bots.remarks import REMARKS
from sevens.dice.notation import parse_roll
from sevens.dice.reading import parse_state
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Bot, State, decide, format_state, new_game, throw
from sevens.game import NotationError
from sevens.game.coaching import Coach
from sevens.game.history import POSITION, History
from sevens.game.interface import Forced, Game
from sevens.text.words import N_, _, quoted

PAUSE_BETWEEN_ROLLS = 0.8
PAUSE_AFTER_A_TURN = 1.2


class DiceGame(Game[Rules, State]):
    name = "dice"
    title = N_("Sevens Out")
    best_title = N_("Best turn")
    rules = Rules
    bots = roster.MENU
    hides_hands = False
    has_deals = False
    daily_title = N_("Daily dice")
    daily = staticmethod(daily.daily)
    remarks = REMARKS
    bot = staticmethod(roster.bot)
    read_move = staticmethod(read_move)
    ladder = staticmethod(roster.ladder)
    board = staticmethod(board.board)
    news = staticmethod(words.news)
    ending = staticmethod(words.ending)

    def start(self, rules: Rules, number: int) -> State:
        return new_game(rules, first=number % rules.seats)

    def after(self, state: State, event: str) -> State:
        if event.startswith(POSITION):
            return parse_state(state.rules, event.removeprefix(POSITION))
        return state.stop() if event == STOP else state.roll(*parse_roll(event))

    def position(self, state: State) -> str:
        return POSITION + format_state(state)

    def event_for(self, state: State, move: str, rng: Random) -> str:
        if move not in (ROLL, STOP):
            raise NotationError(_("A move is roll or stop, not {move}.", move=quoted(move)))
        return STOP.value if move == STOP else "-".join(map(str, throw(state.rules, rng)))

    def is_luck(self, event: str) -> bool:
        return event[:1].isdigit()

    def forced(self, state: State) -> Forced | None:
        wins = STOP in state.legal_moves() and state.stop().is_over
        return Forced(STOP.value, passes=False, ends=True) if wins else None

    def variant(self, rules: Rules) -> str:
        return rules.game

    def winners(self, state: State) -> tuple[int, ...]:
        return () if state.winner is None else (state.winner,)

    def bot_move(self, state: State, name: str, rng: Random) -> str:
        return decide(state, roster.bot(name, rng))

    def ask(self, state: State, bot: Bot) -> str:
        return str(decide(state, bot))

    def picture(self, state: State, names: tuple[str, ...]) -> str:
        return state.svg(names)

    def for_a_bot(self, state: State) -> State:
        return replace(state)  # a copy has no trail

    def pause(self, state: State) -> float:
        return PAUSE_BETWEEN_ROLLS if state.turn_score else PAUSE_AFTER_A_TURN

    def feats(self, history: History[State], seat: int) -> list[int]:
        return [log.totals(history).best_turns.get(seat, 0)]

    def best_of(self, rules: Rules, feats: list[int]) -> int | None:
        return max((points for points in feats if points > 0), default=None)

    def coach(self) -> Coach[State]:
        from sevens.dice.coach.answers import DiceCoach

        return DiceCoach()
