"""What release 1.0 offered, captured by running it. Later ones may add, but not drop or change.

In `1.0/facts.json`, "..." stands for any value. It replaces what no release promises to repeat:
sentences, undocumented names, and the rough intervals of a whole tournament.
"""

import csv
import inspect
import json
import pkgutil
import re
from contextlib import suppress
from pathlib import Path

import pytest

import sevens
from tests.optional import needs_extras_in

FACTS = json.loads((Path(__file__).parent / "1.0/facts.json").read_text(encoding="utf-8"))


def assert_keeps(now, released, where="the answer"):
    if isinstance(released, dict):
        assert released.keys() <= now.keys(), where
        for key, value in released.items():
            assert_keeps(now[key], value, f"{where}[{key!r}]")
    elif isinstance(released, list):
        assert len(now) == len(released), where
        for place, value in enumerate(released):
            assert_keeps(now[place], value, f"{where}[{place}]")
    elif isinstance(released, float):
        assert now == pytest.approx(released, abs=1e-6), where
    elif released != "...":
        assert (now, type(now)) == (released, type(released)), where


def options_in(help_text):
    """Each flag, with all that the help says about it."""
    entries = re.split(r"^\W+?(?=--[a-z])", help_text, flags=re.MULTILINE)[1:]
    return {entry.split()[0]: entry for entry in entries}


def cell(text):
    with suppress(ValueError):
        return json.loads(text)
    return text


def plain(value):
    """As JSON would hold it. A card or a move is its text."""
    return json.loads(json.dumps(value, default=str))


def saved_game():
    return json.loads(Path("game.json").read_text(encoding="utf-8"))


def raised(call, kind=ValueError):
    with pytest.raises(kind) as caught:
        call()
    return caught.value


@pytest.fixture(scope="module")
def given():
    """The names that the library's expressions use."""
    names = {"raised": raised}
    needs_extras_in(given := "\n".join(FACTS["given"]))
    exec(given, names)
    return names


@pytest.mark.parametrize("command", FACTS["flags"])
def test_a_command_keeps_its_flags_and_their_defaults(run, command):
    ran = run(f"{command} --help")
    assert ran.status == 0, ran.err
    options = options_in(ran.out)
    assert FACTS["flags"][command].keys() <= options.keys()
    for flag, default in FACTS["flags"][command].items():
        if default is not None:
            assert re.search(rf"default: \(?{re.escape(default)}[])]", options[flag]), flag


def test_the_version_is_printed(run):
    assert run("sevens --version") == (0, f"sevens {sevens.__version__}\n", "")


@pytest.mark.parametrize("line", FACTS["json"])
def test_the_json_keeps_its_keys_and_values(run, line):
    ran = run(line)
    assert ran.status == 0, ran.err
    assert_keeps([json.loads(each) for each in ran.out.splitlines()], FACTS["json"][line])


@pytest.mark.parametrize("line", FACTS["csv"])
def test_the_csv_keeps_its_columns_in_their_places(run, line):
    released = FACTS["csv"][line]
    rows = csv.reader(run(line).out.splitlines())
    assert_keeps([[cell(text) for text in row[: len(released[0])]] for row in rows], released)


@pytest.mark.parametrize("line", FACTS["mistakes"])
def test_a_mistake_is_named_and_exits_with_2(run, line):
    ran = run(line)
    assert (ran.status, ran.out) == (2, "")
    assert FACTS["mistakes"][line] in ran.err


@pytest.mark.parametrize("line", FACTS["games"])
def test_a_seeded_game_in_the_terminal_repeats(run, line):
    game = FACTS["games"][line]
    assert run(line, game["typed"]).status == 0
    assert_keeps(saved_game(), {**json.loads(game["save"]), "id": "..."})


@pytest.mark.parametrize("line", FACTS["games"])
def test_a_save_from_the_terminal_resumes_and_plays_on(run, line):
    game = FACTS["games"][line]
    Path("game.json").write_text(game["save"], encoding="utf-8")
    before = saved_game()
    ran = run(f"sevens play {before['game']} --save game.json", f"{game['next']}\nquit\n")
    assert ran.status == 0, ran.err
    after, events = saved_game(), [*before["events"], game["gives"]]
    assert after["events"][: len(events)] == events
    assert_keeps(after, {**before, "events": "...", "kept_rolls": "..."})


@pytest.mark.parametrize("name", FACTS["signatures"])
def test_a_function_takes_the_arguments_that_it_took(name):
    needs_extras_in(name)
    released, now = FACTS["signatures"][name], inspect.signature(pkgutil.resolve_name(name))
    positional = released["positional"]
    assert_keeps(list(now.parameters)[: len(positional)], positional)
    now.bind(*positional[: released["required"]])
    now.bind_partial(**dict.fromkeys({*positional, *released["keywords"]} - {"..."}))
    for word, default in released["defaults"].items():
        assert plain(now.parameters[word].default) == default, word


@pytest.mark.parametrize("expression", FACTS["library"])
def test_the_library_gives_what_it_gave(given, expression):
    assert_keeps(plain(eval(expression, given)), FACTS["library"][expression])
