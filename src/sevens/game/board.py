"""What every game's board is."""


class Board:
    """A moment of a game, ready to draw. Each game has one dataclass of this kind."""
