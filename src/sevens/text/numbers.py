"""Numbers and chances as they are shown, with a real minus sign and halves rounded up."""

from typing import SupportsFloat

from sevens.text.words import _, local_figure

_PAST_A_HALF = 1 + 1e-14  # the float nearest to 15.885 is just under it
_ROUNDING_ERROR = 1e-12


def decimal(value: SupportsFloat, places: int = 2, *, trim: bool = True) -> str:
    """'8.4', '42', '−3'. Without `trim` it keeps its trailing zeros."""
    text = f"{round(float(value) * _PAST_A_HALF, places) + 0.0:,.{places}f}"
    text = text.rstrip("0").rstrip(".") if places and trim else text
    return local_figure(text.replace("-", "−"))


def signed(value: SupportsFloat, places: int = 2, *, trim: bool = True) -> str:
    text = decimal(value, places, trim=trim)
    return f"+{text}" if float(value) > 0 and decimal(value, places) != "0" else text


def percent(chance: SupportsFloat, places: int = 1, *, trim: bool = False) -> str:
    """Never rounds a doubt to impossible or to certain."""
    share = float(chance)
    step = 10.0**-places
    noise = _ROUNDING_ERROR if isinstance(chance, float) else 0
    if noise < share < step / 200:
        return "<" + _("{n}%", n=decimal(step, places))
    if noise < 1 - share <= step / 200:
        return ">" + _("{n}%", n=decimal(100 - step, places))
    return _("{n}%", n=decimal(share * 100, places, trim=trim))
