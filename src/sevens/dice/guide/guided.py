"""The guided first game of dice. It is bust, since classic has no decision to teach."""

from sevens.dice.guide.standards import BUST, CLASSIC, PAR
from sevens.dice.solver import odds
from sevens.dice.state import ROLL, STOP, State, new_game
from sevens.game.guided import Cue, NextGame, Script, Words
from sevens.game.history import History
from sevens.text.words import N_, _

# The dice of each turn, the learner's and the computer's by turns, for as long as it lasts.
_TURNS = ("5-3 6-6 6-4 5-4 3-4", "6-5 4-4", "6-3 5-2", "5-5 6-2", "6-6 6-5 5-5 4-2")
# A learner who met the seven in their first turn is spared it in their second.
_CATCHING_UP = "6-5 5-5 6-6"
_BAD_LUCK = 2
_LAST = 4


def script() -> Script:
    classic = _("A race. Even on a seven, you keep your points.")
    bust = _("The game of nerve. A seven wipes the turn.")
    games = NextGame(_("Play classic"), classic, CLASSIC), NextGame(_("Play bust"), bust, BUST)
    return Script(new_game(BUST), _cue, games)


def _cue(history: History[State]) -> Cue:
    state = history.state
    (turn, thrown) = _place(history)
    if state.is_over:
        told = N_("You have just played “bust”, with arranged dice. From now on they are real.")
        return Cue(_words(state, told, N_("Pick your game.")))
    catching_up = turn == _BAD_LUCK and not state.scores[0]
    rolls = (_CATCHING_UP if catching_up else _TURNS[turn]).split()
    if state.mover:
        told = "" if thrown else _how_it_ended(history)
        cue = Cue(Words(told, _("Now the computer rolls.")))
    elif turn == 0:
        cue = _first_turn(state, thrown)
    else:
        cue = _last_turn(state, thrown) if turn == _LAST else _second_turn(state)
    return cue._replace(luck=rolls[thrown] if thrown < len(rolls) else "")


def _place(history: History[State]) -> tuple[int, int]:
    """How many turns are over, and how many rolls this one has had."""
    turn = thrown = 0
    for before, _event, after in history.steps():
        turn, thrown = (turn, thrown + 1) if before.mover == after.mover else (turn + 1, 0)
    return turn, thrown


def _first_turn(state: State, thrown: int) -> Cue:
    if thrown == 0:
        return _roll(state, N_("Welcome! The first to bank {target} points wins."), N_("Roll."))
    if thrown == 1:
        told = N_("The two dice add up to {n}. That is your turn score so far.")
        return _roll(state, told, N_("Roll again to add to it."))
    if thrown == 2:
        told = N_("Doubles count twice! That takes your turn score to {n}.")
        return _roll(state, told, N_("Roll once more."))
    told = N_("Stop, and you bank your {n} for good. Roll, and 1 time in {ways} a seven wipes it.")
    if state.turn_score > PAR:
        told = N_("Your nerve paid off! But past {par}, a roll risks more than it gains.")
    return Cue(_words(state, told, N_("Your call: stop or roll?")), (STOP, ROLL))


def _second_turn(state: State) -> Cue:
    if not state.turn_score:
        return _roll(state, "", N_("Your turn again. Roll."))
    if state.scores[0]:
        told = N_("Each turn starts from nothing. Your {banked} stay in the bank.")
        return _roll(state, told, N_("Roll again."))
    if state.turn_score < PAR:
        told = N_("The dice have no memory: a seven is as likely now as it ever was.")
        return _roll(state, told, N_("Keep rolling."))
    words = _words(state, N_("You have {n} this turn, well past {par}."), N_("Stop, and bank it."))
    return _stop(words, _("You could, but another roll would risk more than it gains."))


def _last_turn(state: State, thrown: int) -> Cue:
    short = _short(state)
    if not thrown:
        return _roll(state, "", N_("Your turn. Roll."))
    if short <= 0:
        told = N_("That is enough, but only banked points win.")
        words = _words(state, told, N_("Stop, and take the win."))
        return _stop(words, _("Another roll could gain you nothing, and a seven would wipe it."))
    if short <= min(each.points for each in BUST.outcomes if each.points):
        told = N_("Just {short} short! Any roll but a seven gets you there.")
        return _roll(state, told, N_("One more roll."))
    told = N_("The computer has {rival}, and could win on its next turn. Time to go for it.")
    return _roll(state, told, N_("Keep rolling: you need {short} more."))


def _how_it_ended(history: History[State]) -> str:
    """What to make of the learner's turn."""
    before, event, _after = history.step(history.turn - 1)
    if event == STOP:
        told = N_("Safely banked! Well judged: from {par} up, a roll gains no more than it risks.")
    elif before.turn_score > PAR:
        told = N_("A seven! It wipes all {n} and ends your turn. One roll too many, but no matter.")
    else:
        told = N_("A seven ends your turn and wipes its {n}. Just bad luck: your bank is safe.")
    return _words(before, told).told


def _roll(state: State, told: str, asked: str) -> Cue:
    early = N_("You could bank {n} now, but another roll is the better bet here.")
    replies = {STOP.value: _words(state, early, asked)} if state.turn_score else {}
    return Cue(_words(state, told, asked), (ROLL,), replies, advised=(ROLL,))


def _stop(words: Words, why_not_roll: str) -> Cue:
    return Cue(words, (STOP,), {ROLL: words._replace(told=why_not_roll)}, advised=(STOP,))


def _short(state: State) -> int:
    return BUST.target - state.scores[0] - state.turn_score


def _words(state: State, told: str, asked: str = "") -> Words:
    places = {
        "n": state.turn_score,
        "banked": state.scores[0],
        "rival": state.scores[1],
        "short": _short(state),
        "target": BUST.target,
        "par": PAR,
        "ways": 1 / odds.fail_chance(BUST),
    }
    return Words(_(told, **places), _(asked, **places))
