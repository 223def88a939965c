"""The shape of what the coach says."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CoachOption:
    move: str
    label: str
    figure: str
    detail: str
    good: bool


@dataclass(frozen=True)
class CoachNote:
    headline: str
    reason: str
    options: tuple[CoachOption, ...]
    estimate: bool = False


def percent(chance: float, places: int = 1) -> str:
    """Never rounds a doubt up to a certainty."""
    text, step = f"{chance:.{places}%}", 10.0 ** -(places + 2)
    if float(text[:-1]) == 100 and chance < 1 - 1e-12:
        return f">{1 - step:.{places}%}"
    if float(text[:-1]) == 0 and chance > 1e-12:
        return f"<{step:.{places}%}"
    return text
