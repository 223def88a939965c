"""A line of the win-loss record, as a screen shows it."""

from collections import Counter

from sevens.games import AnyGame, game_of
from sevens.table.results import PERSON, Pairing, Tally
from sevens.table.setup import bot_title
from sevens.table.view import RecordLine
from sevens.text.words import _, listed, ngettext


def record_line(key: Pairing, tally: Tally) -> RecordLine:
    game, player = game_of(key.rules), key.player
    return RecordLine(
        game=game.name,
        rules=str(key.rules),
        player=_("Player {n}", n=player + 1) if isinstance(player, int) else player or _("You"),
        opponents=listed([_group(game, *each) for each in Counter(key.opponents).items()]),
        won=len(tally.won),
        lost=len(tally.lost),
        best=tally.best,
        best_title=_(game.best_title),
    )


def _group(game: AnyGame, opponent: str, count: int) -> str:
    if opponent == PERSON:
        return ngettext("a friend", "{n} friends", count)
    return bot_title(game, opponent) if count == 1 else f"{count} × {bot_title(game, opponent)}"
