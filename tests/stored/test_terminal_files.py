"""What a release's commands wrote: a saved game plays on, and a match repeats from its seed."""

import json
from pathlib import Path

import pytest

from sevens.table.save_json import read_save
from tests.terminal import run

STORED = Path(__file__).parent
GAMES = json.loads((STORED / "40f3fbc" / "terminal-games.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_save_resumes_and_plays_on(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = Path("game.json")
    file.write_text(game["save"], encoding="utf-8")
    before = json.loads(game["save"])
    ran = run(f"sevens play {before['game']} --fast --save {file}", f"{game['next']}\nquit\n")
    assert ran.status == 0, ran.err

    text = file.read_text(encoding="utf-8")
    events = (*before["events"], game["gives"])
    assert read_save(text).save.events[: len(events)] == events
    after = json.loads(text)
    assert before["rules"].items() <= after["rules"].items()
    for field in ("id", "seats", "marks", "occasion"):
        assert after[field] == before[field]


@pytest.mark.parametrize(("game", "options"), [("dice", "--bust"), ("cards", "")])
def test_a_match_repeats_from_its_json(game, options):
    then = json.loads((STORED / "a052170" / f"{game}-match.json").read_text(encoding="utf-8"))
    entry = f"{' '.join(then['bots'])} --games {then['games']} --seed {then['seed']}"
    now = json.loads(run(f"sevens {game} match {entry} {options} --json").out)
    for found, kept in zip(now["intervals"], then.pop("intervals"), strict=True):
        assert found == pytest.approx(kept)
    assert {field: now[field] for field in then} == then
