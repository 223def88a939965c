"""What to do about the faults that beginners' bots most often have."""

from traceback import walk_tb

from sevens import cards, dice
from sevens.text.words import listed

NO_ANSWER = "Every path through the function must end in a return."
SLOW_TO_LOAD = 'Put code that tries the bot out under: if __name__ == "__main__":'
SLOW_TO_MOVE = "Look for a loop that never ends: the bot is called once for each move."

_GAME_OF_VIEW: dict[type, str] = {dice.View: "dice", cards.View: "cards"}
_BY_ERROR: dict[type[BaseException], str] = {
    ModuleNotFoundError: "Put that module beside the bot, or do without it.",
    FileNotFoundError: "Put that file beside the bot, and open it by its name alone.",
    EOFError: "Take out input(): nobody is there to type.",
    SystemExit: "Take out the call to exit.",
    UnicodeDecodeError: "Give open() the encoding that the file was saved in.",
}


def advice_on(error: BaseException) -> str:
    """A sentence, or nothing where the error and its line say all that is known."""
    if type(error) is TypeError and _never_entered_the_bot(error):
        return "A bot takes one argument, as in: def bot(view):"
    if isinstance(error, AttributeError) and type(error.obj) in _GAME_OF_VIEW:
        return _what_a_view_has(type(error.obj), error.name)
    return _BY_ERROR.get(type(error), "")


def _what_a_view_has(view: type, wanted: str | None) -> str:
    """A bot may have mistyped a name, or have been entered for the wrong game."""
    game = _GAME_OF_VIEW[view]
    advice = f"In {game}, a view has {listed([*view.__annotations__])}."
    if any(wanted in other.__annotations__ for other in _GAME_OF_VIEW):
        return f"Is it a bot for the other game? {advice}"
    return advice


def _never_entered_the_bot(error: BaseException) -> bool:
    frames = walk_tb(error.__traceback__)
    packages = (str(frame.f_globals.get("__package__")) for frame, _ in frames)
    return all(package.startswith("sevens.") for package in packages)
