"""A tournament as one page for a projector, which needs no other file and no network."""

import gzip
import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from itertools import combinations
from statistics import fmean

from sevens.lab.entrants.handins.report import HandedIn, by_reason, files_summary
from sevens.lab.playing.scorecard import reason
from sevens.lab.results.replay import Replay, frames
from sevens.lab.results.result import Result, barred, heading, notes, ranking
from sevens.text.numbers import percent
from sevens.text.words import counted

SHADES = 4  # on each side of an even result


def as_html(result: Result, replays: Sequence[Replay]) -> str:
    style, script, template = (
        files(__name__).joinpath(f"league.{kind}").read_text(encoding="utf-8")
        for kind in ("css", "js", "html")
    )
    data = [{"title": replay.title, "frames": _packed(replay)} for replay in replays]
    games = {replay.bot: number for number, replay in enumerate(replays)}
    return template.format(
        policy="default-src 'none'; img-src data:; "
        f"style-src {_hashed(style)}; script-src {_hashed(script)}",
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
        files_link='<a href="#files">Files</a>' if result.files else "",
        files=_files(result.files) if result.files else "",
    )


def _packed(replay: Replay) -> str:
    """The frames as gzipped JSON. Each picture nearly repeats the last, so they shrink greatly."""
    text = json.dumps(list(frames(replay)), ensure_ascii=False)
    return b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def _hashed(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _name(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"


def _place(result: Result, bot: int) -> str:
    """Equal shares take the same place."""
    if bot in barred(result):
        return "–"
    return str(1 + sum(share > result.wins[bot] + 1e-12 for share in result.wins))


def _playing(result: Result) -> list[int]:
    out = barred(result)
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
        name = result.bots[bot]
        share = result.wins[bot]
        (low, high) = result.intervals[bot]
        bar = (
            '<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">'
            f'<rect class="won" width="{share:.4f}" height="1"/>'
            f'<rect x="{low:.4f}" width="{high - low:.4f}" y=".38" height=".24"/></svg>'
        )
        span = "" if low == high else f"{percent(low)} to {percent(high)}"
        action = '<a href="#forfeits">Forfeit</a>' if bot in barred(result) else ""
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
        f"<span>{'Could not play' if each.barred else _lost(each.games)}</span>"
        f"<p>{escape(reason(each))}</p></li>"
        for each in result.forfeits
    )
    return f"<ul>{_lines(items)}</ul>" if result.forfeits else "<p>No bot forfeited a game.</p>"


def _files(handed_in: Sequence[HandedIn]) -> str:
    """The files that need a word, under their reasons, and then the file that each bot came in."""
    groups = (
        f'<li data-status="{group[0].status}"><h3>{escape(why)}</h3>'
        + "".join(f"<p>{_name(file.path)}</p>" for file in group)
        + "</li>"
        for why, group in by_reason(handed_in).items()
    )
    entered = (
        f'<tr><th scope="row">{_name(file.bot)}</th><td>{_name(file.path)}</td></tr>'
        for file in handed_in
        if file.bot and file.status == "entered"
    )
    return (
        f'<section id="files"><h2>Files</h2><p>{files_summary(handed_in)}</p>'
        f"<ul>{_lines(groups)}</ul>"
        f"<table><caption>Entered</caption>{_lines(entered)}</table></section>"
    )


def _lost(games: int) -> str:
    return f"Forfeited {counted(games, 'game')}" if games else "Forfeited"


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(parts)
