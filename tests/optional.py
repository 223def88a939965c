"""What not every machine can have: an extra with no wheel for it, or another browser."""

import os
from importlib.util import find_spec

import pytest

LEFT_OUT = "Left out: "


def left_out(reason):
    """Skips the test or module, and the run ends by saying so. CI leaves out nothing."""
    if os.environ.get("CI"):
        pytest.fail(f"CI runs every test, but {reason}.", pytrace=False)
    pytest.skip(LEFT_OUT + reason, allow_module_level=True)


def needs(*modules):
    for module in modules:
        if not find_spec(module):
            left_out(f"{module} is not installed")
