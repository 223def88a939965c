"""A tournament as one page for a projector, which needs no other file and no network."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from itertools import combinations
from statistics import fmean

from sevens.cards.pack import PACK
from sevens.lab.replays import Replay
from sevens.lab.results import Result, broken, heading, notes, ranking
from sevens.lab.tally import reason
from sevens.text.numbers import percent
from sevens.text.words import counted

SHADES = 4  # on each side of an even result


def as_html(result: Result, replays: Sequence[Replay]) -> str:
    style, script, frame = (
        files(__name__).joinpath(f"league.{kind}").read_text(encoding="utf-8")
        for kind in ("css", "js", "html")
    )
    data = {
        "target": getattr(result.rules, "target", None),
        "pack": [card.label for card in PACK],
        "replays": [replay._asdict() for replay in replays],
    }
    games = {replay.bot: number for number, replay in enumerate(replays)}
    return frame.format(
        policy=f"default-src 'none'; style-src {_hashed(style)}; script-src {_hashed(script)}",
        style=style,
        script=script,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        heading=escape(heading(result)),
        notes=escape(" ".join(notes(result)[len(result.forfeits) :])),
        podium=_podium(result),
        margin="" if result.exact else "95% interval",
        ranking=_ranking(result, games),
        crosstable=_crosstable(result),
        forfeits=_forfeits(result),
        forfeit_count=len({forfeit.index for forfeit in result.forfeits}),
    )


def _hashed(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _name(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"


def _place(result: Result, bot: int) -> str:
    """Equal shares take the same place."""
    if bot in broken(result):
        return "–"
    return str(1 + sum(share > result.wins[bot] + 1e-12 for share in result.wins))


def _playing(result: Result) -> list[int]:
    out = broken(result)
    return [bot for bot in ranking(result) if bot not in out]


def _podium(result: Result) -> str:
    return "".join(
        f'<li data-place="{_place(result, bot)}"><span class="medal">{_place(result, bot)}</span>'
        f"{_name(result.bots[bot])}<b>{percent(result.wins[bot])}</b></li>"
        for bot in _playing(result)[:3]
    )


def _ranking(result: Result, games: dict[int, int]) -> str:
    rows = []
    for bot in ranking(result):
        name, share, (low, high) = result.bots[bot], result.wins[bot], result.intervals[bot]
        bar = (
            '<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">'
            f'<rect class="won" width="{share:.4f}" height="1"/>'
            f'<rect x="{low:.4f}" width="{high - low:.4f}" y=".38" height=".24"/></svg>'
        )
        span = "" if low == high else f"{percent(low)} to {percent(high)}"
        action = '<a href="#forfeits">Forfeit</a>' if bot in broken(result) else ""
        if bot in games:
            action = (
                f'<button data-game="{games[bot]}" aria-label="Watch {escape(name)}">Watch</button>'
            )
        rows.append(
            f'<tr><td>{_place(result, bot)}</td><th scope="row">{_name(name)}</th>'
            f'<td class="bar">{bar}</td><td><b>{percent(share)}</b></td>'
            f'<td class="span">{span}</td><td>{action}</td></tr>'
        )
    return "\n".join(rows)


def _crosstable(result: Result) -> str:
    shares = defaultdict(list)
    groups = combinations(range(len(result.bots)), result.rules.seats)
    for group, match in zip(groups, result.matches, strict=True):
        if match.games or match.complete:
            for bot, share in zip(group, match.wins, strict=True):
                for rival in set(group) - {bot}:
                    shares[bot, rival].append(share)
    order = _playing(result)
    top = "".join(f'<th scope="col"><span>{_name(result.bots[bot])}</span></th>' for bot in order)
    rows = (
        f'<tr><th scope="row">{_name(result.bots[bot])}</th>'
        + "".join(_cell(shares[bot, rival], result.rules.seats) for rival in order)
        + "</tr>"
        for bot in order
    )
    return f"<thead><tr><td></td>{top}</tr></thead><tbody>{_lines(rows)}</tbody>"


def _cell(shares: Sequence[float], seats: int) -> str:
    if not shares:
        return '<td class="blank"></td>'
    share = fmean(shares)
    shade = max(-SHADES, min(SHADES, round((share * seats - 1) * 2 * SHADES)))
    return f'<td data-shade="{shade}">{round(share * 100)}</td>'


def _forfeits(result: Result) -> str:
    items = (
        f"<li><h3>{_name(each.bot)}</h3>"
        f"<span>{'Could not play' if each.fault == 'broken' else _lost(each.games)}</span>"
        f"<p>{escape(reason(each))}</p></li>"
        for each in result.forfeits
    )
    return f"<ul>{_lines(items)}</ul>" if result.forfeits else "<p>No bot forfeited a game.</p>"


def _lost(games: int) -> str:
    return f"Forfeited {counted(games, 'game')}" if games else "Forfeited"


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(parts)
