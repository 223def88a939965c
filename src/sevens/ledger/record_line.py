"""A line of wins and losses, as a screen shows it."""

from collections import Counter

from sevens.games import AnyGame, game_of
from sevens.ledger.results import PERSON, Pairing, WinLoss
from sevens.table.setup import bot_title
from sevens.table.view import RecordLine
from sevens.text.words import _, listed, ngettext


def record_line(key: Pairing, line: WinLoss) -> RecordLine:
    game = game_of(key.rules)
    player = key.player
    return RecordLine(
        game=game.name,
        rules=str(key.rules),
        player=_("Player {n}", n=player + 1) if isinstance(player, int) else player or _("You"),
        opponents=listed([_group(game, *each) for each in Counter(key.opponents).items()]),
        won=len(line.won),
        lost=len(line.lost),
        best=line.best,
        best_title=_(game.best_title),
    )


def _group(game: AnyGame, opponent: str, count: int) -> str:
    if opponent == PERSON:
        return ngettext("a friend", "{n} friends", count)
    return bot_title(game, opponent) if count == 1 else f"{count} × {bot_title(game, opponent)}"
