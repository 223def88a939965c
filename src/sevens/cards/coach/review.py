"""A finished deal, move by move, with every hand face up."""

from sevens.cards.board import open_board
from sevens.cards.coach import commentary
from sevens.cards.coach.choices import DOUBTFUL_GAP, Choice, choices
from sevens.cards.coach.difficulty import forced_wins, ordinary_chances
from sevens.cards.coach.full_table import explained
from sevens.cards.coach.ideas import missed_idea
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
    Commentary,
    Mistake,
    Review,
    ReviewSeat,
    ReviewStep,
    changes_along,
    figure_of,
)
from sevens.text.words import N_, _, listed, ngettext


def review(history: History[Match], number: int | None = None) -> Review:
    deals = history.state.deals
    players = history.players
    number = len(deals) if number is None else number
    if not 1 <= number <= len(deals) or not deals[number - 1].is_over:
        raise SevensError(_("A deal can be reviewed once it is over."))
    bots = bots_among(players)
    start = history.round_starts[number - 1]
    end = start + len(deals[number - 1].history)
    matches = history.states[start : end + 1]
    states = [match.deal for match in matches]
    boards = [open_board(match, None) for match in matches]
    graph = ordinary_chances(states, bots)
    changes = changes_along(boards)
    steps = [
        _step(history, start + step, graph[step], changes[step]) for step in range(len(states))
    ]
    judged = choices(history, start, end, history.people)
    made = {choice.turn - start + 1: choice for choice in judged}  # by the step that each leads to
    for step, choice in made.items():
        if choice.cost:
            said = commentary.mistake(choice, bots)
            steps[step] = steps[step]._replace(mistake=_mistake(choice, bots), commentary=said)
    focus = next(iter(history.people), 0)
    exact = is_exact(states[0].view(focus), bots)
    if exact and history.people:
        forced = zip(steps, forced_wins(states, bots), strict=True)
        steps = [step._replace(forced_by=seat) for step, seat in forced]
    stories = []
    for seat, player in enumerate(players):
        own = {step: choice for step, choice in made.items() if choice.view.seat == seat}
        key = None
        if own:
            key, said = _key_moment(own, bots, [chances[seat] for chances in graph])
            steps[key] = steps[key]._replace(commentary=said)
        summary = _summary(player, own, won=states[-1].winner == seat, exact=exact)
        stories.append(ReviewSeat(player.name, player.bot, summary, _graph_title(player), key))
    heading = "" if history.state.rules.is_one_deal else _("Deal {n}.", n=number)
    method = _method(bots, exact)
    told = Review(not exact, method, focus, tuple(stories), boards[0], tuple(steps), heading)
    return explained(told, states, players) if len(players) > 2 else told


def _step(
    history: History[Match], turn: int, chances: tuple[float, ...], changes: dict[str, object]
) -> ReviewStep:
    deal = history.states[turn].deal
    seat = deal.history[-1].seat if deal.history else None
    retry = None if deal.is_over else turn
    opinion = ""
    if seat is not None:
        opinion = _second_opinion(history.states[turn - 1].deal, deal, history.players)
        if not history.players[seat].bot:
            retry = turn - 1
    figures = tuple(figure_of(chance, estimate=not deal.is_over) for chance in chances)
    text = describe(history, turn)
    return ReviewStep(seat, text, chances, figures, retry, changes, second_opinion=opinion)


def _second_opinion(before: State, after: State, players: tuple[Player, ...]) -> str:
    """Says that best play would punish a move, unless the review already judges it by best play."""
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
    idea = missed_idea(choice.view, choice.best, choice.played)
    if not is_exact(choice.view, bots):
        return Mistake(_("Doubtful"), move_label(choice.best), what_it_did, idea)
    winning = [move_label(move) for move, worth in choice.worths.items() if worth.chance]
    return Mistake(_("Missed win"), listed(winning, "or"), what_it_did, idea)


def _key_moment(own: dict[int, Choice], bots: Bots, chances: list[float]) -> tuple[int, Commentary]:
    """The costliest mistake; failing that the best move; failing that the hardest position."""
    step = max(own, key=lambda step: (own[step].cost, step))
    if own[step].cost:
        said = commentary.mistake(own[step], bots)
        return step, said._replace(title=_("The moment that mattered most"))
    # Of the moves that are as well found, the one that did most for an ordinary player.
    step = max(own, key=lambda step: (_merit(own[step]), chances[step] - chances[step - 1]))
    if any(_merit(own[step])):
        return step, commentary.best_move(own[step], bots)
    step = min(own, key=lambda step: chances[step - 1])
    return step, commentary.hardest_moment(own[step], bots, chances[step - 1], won=chances[-1] == 1)


def _merit(choice: Choice) -> tuple[float, bool]:
    """How much a move saved over the worst, and whether it kept a sure win that was at risk."""
    played = choice.worths[choice.played]
    worths = choice.worths.values()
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


def _graph_title(player: Player) -> str:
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
