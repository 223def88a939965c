"""Draws the table's views in a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sevens.cards.board import CardBoard
from sevens.cards.pack import PACK
from sevens.dice.board import DiceBoard
from sevens.dice.coach.fairness import FairReport
from sevens.game.coaching import CoachNote
from sevens.game.review import Review
from sevens.table.view import TableView
from sevens.text.words import counted, sentences

_BAR_WIDTH = 20
_CARDS = {str(card): card for card in PACK}


def board(view: TableView) -> RenderableType:
    parts: list[RenderableType] = []
    match view.board:
        case DiceBoard() as dice:
            parts += [_dice_scores(view, dice)] if view.result or not dice.turn_score else []
            parts += [Text(f"{dice.reminder}.")] if dice.reminder else []
        case CardBoard() as cards:
            parts += [
                "",
                _grid([(run,) for run in cards.layout.runs]),
                "",
                _card_seats(view, cards),
            ]
            parts += [] if view.result else [_hand(cards)]
    if view.result:
        parts.append(Text(f"{view.result.headline}! {view.result.detail}", style="bold"))
    return Group(*parts)


def prompt(view: TableView) -> str:
    if view.phase == "over":
        return "review, again or quit? "
    if view.phase == "between-deals":
        return "Enter for the next deal, or review: "
    if isinstance(view.board, DiceBoard):
        stop = f" or stop (bank {view.board.turn_score})" if view.board.can_stop else ""
        return f"{view.prompt}: roll{stop}? "
    assert isinstance(view.board, CardBoard)
    moves = [held.card for held in view.board.hand if held.legal]
    if view.board.can_pass:
        moves.append(view.board.pass_label.lower())
    return f"{view.prompt} [{', '.join(moves)}]: "


def coach_note(note: CoachNote) -> RenderableType:
    rows = [
        ("✓" if option.good else "", option.label, option.figure, option.detail)
        for option in note.options
    ]
    headline = Text(note.headline + (" (an estimate)" if note.estimate else ""), style="bold")
    asides = [Text(aside) for aside in (note.second_opinion, note.basis) if aside]
    return Group(headline, Text(note.reason), _grid(rows), *asides)


def review(told: Review) -> RenderableType:
    rows = []
    for number, step in enumerate(told.steps):
        chance = step.chances[told.focus]
        text = step.text
        if mistake := step.mistake:
            text += f" ?? {mistake.grade}. Better: {mistake.better}. {mistake.detail}"
            text += f" {mistake.idea.title}: {mistake.idea.text}"
        elif step.second_opinion:
            text += f" {step.second_opinion}"
        rows.append((str(number), _bar(chance, 10), step.figures[told.focus], text))
    focus = told.seats[told.focus]
    return Group(
        Text(f"{focus.graph}.", style="bold"),
        Text(sentences(told.heading, told.method)),
        _grid(rows),
        _grid([(part.label, part.figure) for part in focus.parts]),
        *map(Text, dict.fromkeys(seat.summary for seat in told.seats)),
        *(_commentary(told, seat.key_step) for seat in told.seats if seat.key_step is not None),
    )


def _commentary(told: Review, number: int) -> RenderableType:
    commentary = told.steps[number].commentary
    assert commentary is not None
    rows = [(move.role, move.label, move.figure, move.detail) for move in commentary.moves]
    return Group(
        "", Text(f"{commentary.title}: move {number}", "bold"), Text(commentary.text), _grid(rows)
    )


def fairness(report: FairReport) -> RenderableType:
    rows = [("Roll", *(f"{seat.name} (usual range)" for seat in report.seats))]
    for counts in zip(*(seat.counts for seat in report.seats), strict=True):
        cells = (
            f"{each.count} ({each.low}–{each.high})" + " !" * (not each.usual) for each in counts
        )
        rows.append((counts[0].label, *cells))
    return Group(_grid(rows), Text(report.verdict))


def _dice_scores(view: TableView, dice: DiceBoard) -> RenderableType:
    return _grid(
        [
            (seat.name, _bar(score / dice.target, _BAR_WIDTH), str(score), f"needs {needs}")
            for seat, score, needs in zip(view.seats, dice.scores, dice.needs, strict=True)
        ]
    )


def _card_seats(view: TableView, cards: CardBoard) -> RenderableType:
    rows = []
    for number, seat in enumerate(view.seats):
        row = [
            seat.name,
            cards.standings[number] or counted(cards.hand_sizes[number], "card"),
            counted(cards.passes[number], "pass", "passes"),
        ]
        if cards.sheet and cards.sheet.rows:
            deals = " ".join(str(deal[number]) for deal in cards.sheet.rows)
            row.append(f"total {cards.sheet.totals[number]} ({deals})")
        rows.append(tuple(row))
    return _grid(rows + ([] if cards.pot is None else [("Pot", str(cards.pot))]))


def _hand(cards: CardBoard) -> Text:
    hand = Text("Hand:")
    for held in cards.hand:
        card = _CARDS[held.card]
        colour = "red" if card.suit in (1, 2) else "default"
        label = f"[{card.label}]" if held.legal else card.label
        hand.append(f" {label}", f"bold {colour}" if held.legal else colour)
    return hand


def _bar(share: float, width: int) -> str:
    return ("█" * round(min(share, 1) * width)).ljust(width, "·")


def _grid(rows: Sequence[tuple[str, ...]]) -> Table:
    grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid
