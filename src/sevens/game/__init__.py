"""What every game has in common. The errors are here, at the address that the docs give."""


class SevensError(ValueError):
    """A mistake in what was asked for. The message names the cause and is fit to show."""


class RulesError(SevensError):
    """Rules that cannot go together, or a value out of range."""


class NotationError(SevensError):
    """Text that cannot be read, or that describes something impossible."""


class IllegalMoveError(SevensError):
    """A readable move that the rules do not allow now."""
