import re
from pathlib import Path

import pytest
from typer.main import get_command

from sevens.cli import app, main
from tests.terminal import run

PAGE = Path(__file__).parents[2] / "docs" / "command-line.md"


def commands(name, command):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def test_the_reference_has_every_command_and_just_the_options_that_exist():
    text, found = PAGE.read_text(encoding="utf-8"), dict(commands("sevens", get_command(app)))
    flags = {flag for command in found.values() for each in command.params for flag in each.opts}
    assert [name for name in found if f"`{name}" not in text] == []
    documented = set(re.findall(r"--[a-z][a-z-]*", text))
    assert documented == {"--help", *(flag for flag in flags if flag.startswith("--"))}


def test_no_help_shows_the_name_of_a_python_type(capsys):
    for name, _command in commands("sevens", get_command(app)):
        with pytest.raises(SystemExit):
            main([*name.split()[1:], "--help"])
        shown = capsys.readouterr().out
        assert "Show this message" in shown
        assert re.findall(r"<\S+>", shown) == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("sevens juggle", "juggle"),
        ("sevens dice solve --colour", "--colour"),
        ("sevens dice solve --target 9", "9"),
        ("sevens dice solve --target many", "many"),
        ("sevens dice solve --game ludo", "ludo"),
        ("sevens dice solve --game pig --gift", "gift"),
        ("sevens dice odds", "--hold-at"),
        ("sevens dice advise --doubles triple", "triple"),
        ("sevens dice best-reply nobody", "nobody"),
        ("sevens dice match house missing.py:bot", "missing.py"),
        ("sevens dice match house easy --json --csv", "--csv"),
        ("sevens cards explain '7S / 1X'", "1X"),
        ("sevens cards solve missing.txt", "missing.txt"),
        ("sevens cards match house easy --preset snap", "snap"),
        ("sevens cards match house easy --deals 21", "21"),
        ("sevens play dice --seats 7", "7"),
        ("sevens play cards --seats 9", "9"),
        ("sevens play cards --deal stacked", "stacked"),
    ],
)
def test_a_mistake_is_named_and_exits_with_2(line, named):
    ran = run(line)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err
