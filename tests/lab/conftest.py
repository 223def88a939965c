from pathlib import Path

import pytest

from sevens.cli import main


@pytest.fixture
def sevens(capfd):
    def run(command, *more):
        with pytest.raises(SystemExit) as stop:
            main([*command.split(), *more])
        return stop.value.code, *capfd.readouterr()

    return run


@pytest.fixture
def own():
    """The entry for a function in bots.py."""
    return lambda name: f"{Path(__file__).with_name('bots.py')}:{name}"
