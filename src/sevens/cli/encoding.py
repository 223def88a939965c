"""Output for a terminal or a pipe whose encoding lacks some of our characters."""

import codecs
import io
import sys

_STAND_INS = dict(zip("█·♠♥♦♣✓’“”–−…×", '#.SHDC*\'""--.x', strict=True))


def use_stand_ins() -> None:
    """What cannot be written becomes its nearest in ASCII, or a question mark."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(letter, "?") for letter in lacking), error.end
