from pathlib import Path

import pytest


@pytest.fixture
def own():
    """The entry for a function in bots.py."""
    return lambda name: f"{Path(__file__).with_name('bots.py')}:{name}"
