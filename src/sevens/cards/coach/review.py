"""A finished deal, move by move, with every hand face up."""

from dataclasses import dataclass
from typing import Literal

from sevens.cards.board import CardLayout, card_ids, card_layout
from sevens.cards.coach import lessons
from sevens.cards.coach.choices import DOUBTFUL_GAP, Choice, choices
from sevens.cards.coach.difficulty import forced_wins, ordinary_chances
from sevens.cards.coach.notes import note
from sevens.cards.coach.opponents import HABITS, Bots, bots_among, plays_best
from sevens.cards.coach.weighing import is_exact
from sevens.cards.match import Match
from sevens.cards.solver.solve import is_solvable, winning_moves
from sevens.cards.state import State
from sevens.cards.words import describe, move_label
from sevens.game import SevensError
from sevens.game.history import History, Player
from sevens.game.review import (
    Mistake,
    MoveLesson,
    OpenBoard,
    Review,
    ReviewSeat,
    ReviewStep,
    figures_of,
)
from sevens.text.words import N_, _, in_a_row, listed, ngettext


@dataclass(frozen=True)
class ReviewCards(OpenBoard):
    layout: CardLayout
    hands: tuple[tuple[str, ...], ...]
    hands_told: tuple[str, ...]  # for a screen reader
    game: Literal["cards"] = "cards"


def review(history: History[Match], number: int | None = None) -> Review:
    deals, players, rules = history.state.deals, history.players, history.state.rules
    number = len(deals) if number is None else number
    if not 1 <= number <= len(deals) or not deals[number - 1].is_over:
        raise SevensError(_("A deal can be reviewed once it is over."))
    start, bots = history.round_starts[number - 1], bots_among(players)
    end = start + len(deals[number - 1].history)
    states = [match.deal for match in history.states[start : end + 1]]
    line = ordinary_chances(states, bots)
    steps = [_step(history, turn, chances) for turn, chances in enumerate(line, start)]
    made = {each.turn - start + 1: each for each in choices(history, start, end, history.people)}
    for step, choice in made.items():
        if choice.cost:
            mistake, lesson = _mistake(choice, bots), lessons.mistake(choice, bots)
            steps[step] = steps[step]._replace(mistake=mistake, lesson=lesson)
    focus, stories = next(iter(history.people), 0), []
    exact = is_exact(states[0].view(focus), bots)
    if exact and history.people:
        forced = zip(steps, forced_wins(states, bots), strict=True)
        steps = [step._replace(forced_by=seat) for step, seat in forced]
    for seat, player in enumerate(players):
        own = {step: choice for step, choice in made.items() if choice.view.seat == seat}
        key = None
        if own:
            key, lesson = _key_moment(own, bots, [chances[seat] for chances in line])
            steps[key] = steps[key]._replace(lesson=lesson)
        summary = _summary(player, own, won=states[-1].winner == seat, exact=exact)
        stories.append(ReviewSeat(player.name, summary, _graph(player), key))
    heading = _("Deal {n}.", n=number) if rules.deals > 1 else ""
    return Review(not exact, _method(bots, exact), focus, tuple(stories), tuple(steps), heading)


def _step(history: History[Match], turn: int, chances: tuple[float, ...]) -> ReviewStep:
    deal, seat, opinion = history.states[turn].deal, None, ""
    retry = None if deal.is_over else turn
    if deal.history:
        seat = deal.history[-1].seat
        retry = retry if history.players[seat].bot else turn - 1
        opinion = _second_opinion(history.states[turn - 1].deal, deal, history.players)
    figures = figures_of(chances, estimate=not deal.is_over)
    told = (in_a_row([card.name for card in deal.hand(each)]) for each in range(len(deal.held)))
    board = ReviewCards(card_layout(deal), tuple(map(card_ids, deal.held)), tuple(told))
    text = describe(history, turn)
    return ReviewStep(seat, text, chances, figures, retry, board, second_opinion=opinion)


def _second_opinion(before: State, after: State, players: tuple[Player, ...]) -> str:
    """On a move that best play would punish, unless it is already judged by best play."""
    if not is_solvable(before.rules):
        return ""
    if not players[before.mover].bot and plays_best(players[1 - before.mover].bot):
        return ""
    winning = winning_moves(before.view())
    if not winning or after.history[-1].move in winning:
        return ""
    better = listed([move_label(move) for move in winning], "or")
    return _("A perfect opponent would punish that. With {better} the win was sure.", better=better)


def _mistake(choice: Choice, bots: Bots) -> Mistake:
    what_it_did = note(choice.view, choice.played)
    if not is_exact(choice.view, bots):
        return Mistake(_("Doubtful"), move_label(choice.best), what_it_did)
    winning = [move_label(move) for move, worth in choice.worths.items() if worth.chance]
    return Mistake(_("Missed win"), listed(winning, "or"), what_it_did)


def _key_moment(own: dict[int, Choice], bots: Bots, line: list[float]) -> tuple[int, MoveLesson]:
    """The costliest mistake; failing that the best move; failing that the hardest position."""
    step = max(own, key=lambda step: (own[step].cost, step))
    if own[step].cost:
        lesson = lessons.mistake(own[step], bots)
        return step, lesson._replace(title=_("The moment that mattered most"))
    # Of the moves that are as well found, the one that did most for an ordinary player.
    step = max(own, key=lambda step: (_merit(own[step]), line[step] - line[step - 1]))
    if any(_merit(own[step])):
        return step, lessons.best_move(own[step], bots)
    step = min(own, key=lambda step: line[step - 1])
    return step, lessons.hardest_moment(own[step], bots, line[step - 1])


def _merit(choice: Choice) -> tuple[float, bool]:
    """How much a move saved over the worst, and whether it kept a sure win that was at risk."""
    played, worths = choice.worths[choice.played], choice.worths.values()
    saved = played.value - min(worth.value for worth in worths)
    kept = played.sure and not all(worth.sure for worth in worths)
    return saved if saved >= DOUBTFUL_GAP else 0.0, kept


def _summary(player: Player, own: dict[int, Choice], *, won: bool, exact: bool) -> str:
    slips = [step for step, choice in own.items() if choice.cost]
    if player.bot:
        told = N_("Only people’s moves are judged at cards.")
    elif slips and not exact:
        return ngettext(
            "{name} made {n} doubtful move.",
            "{name} made {n} doubtful moves.",
            len(slips),
            name=player,
        )
    elif not exact:
        told = N_("{name} made no move that the coach would clearly change.")
    elif slips and won:
        told = N_("{name} let the win slip at move {n}, and got it back.")
    elif slips:
        told = N_("{name} had a win in reach until move {n}.")
    elif won:
        told = N_("{name} won without a single mistake.")
    else:
        told = N_("{name} made no mistake: this deal could not be won.")
    return _(told, name=player, n=max(slips, default=0))


def _graph(player: Player) -> str:
    if player.bot:
        return _("Win chance by move: {name}", name=player)
    return _("Win chance by move, with ordinary play")


def _method(bots: Bots, exact: bool) -> str:
    graph = _(
        "The graph shows how hard each position was. It is an estimate, from games in which an "
        "ordinary player takes over: one who plays Strong’s card two times in three, and "
        "otherwise any card. Those games use the hands as they really were."
    )
    if exact and any(bot in HABITS for bot in bots):
        judged = N_("Moves are judged exactly, against the bot that was seated.")
    elif exact:
        judged = N_("Moves are judged exactly, against best play.")
    else:
        judged = N_(
            "Moves are judged by an estimate, against those who were seated, "
            "on what the player could see."
        )
    return f"{graph} {_(judged)}"
