import re
from pathlib import Path

import pytest
from typer.main import get_command

from sevens.cli import app, main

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
