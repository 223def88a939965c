"""The win-loss record as a screen shows it."""

from collections import Counter
from dataclasses import dataclass

from sevens.table.record import GameName
from sevens.table.results import PERSON, Pairing, Tally
from sevens.table.seats import bot_title
from sevens.table.setup import game_of
from sevens.text.words import listed


@dataclass(frozen=True)
class RecordLine:
    game: GameName
    rules: str
    player: str
    opponents: str
    won: int
    lost: int
    best: int | None


def record_line(key: Pairing, tally: Tally) -> RecordLine:
    opponents = [_group(opponent, count) for opponent, count in Counter(key.opponents).items()]
    return RecordLine(
        game=game_of(key.rules),
        rules=str(key.rules),
        player=key.player,
        opponents=listed(opponents),
        won=len(tally.won),
        lost=len(tally.lost),
        best=tally.best,
    )


def _group(opponent: str, count: int) -> str:
    if opponent == PERSON:
        return "a friend" if count == 1 else f"{count} friends"
    return bot_title(opponent) if count == 1 else f"{count} × {bot_title(opponent)}"
