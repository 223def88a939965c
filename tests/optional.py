"""What not every machine can have: an extra with no wheel for it, another browser, signals."""

import os
import signal
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

LEFT_OUT = "Left out: "
EXTRAS = {
    "gymnasium": "gymnasium",
    "pettingzoo": "pettingzoo",
    "spiel": "pyspiel",
    "dask": "distributed",
}


def left_out(reason):
    """Skips the test or module, and the run ends by saying so. CI leaves out nothing."""
    if os.environ.get("CI"):
        pytest.fail(f"CI runs every test, but {reason}.", pytrace=False)
    pytest.skip(LEFT_OUT + reason, allow_module_level=True)


def link_to(target, link):
    """Windows allows a symbolic link only to some users."""
    try:
        link.symlink_to(target)
    except OSError:
        left_out("this user cannot make symbolic links")


@contextmanager
def signals_heard():
    """For starting a child to interrupt, which would inherit what a shell or `nohup` ignores."""
    if os.name != "posix":
        left_out("Ctrl-C cannot be sent to one process on this system")
    on_ctrl_c = signal.signal(signal.SIGINT, signal.default_int_handler)
    on_hang_up = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)
        signal.signal(signal.SIGHUP, on_hang_up)


def needs_extras_in(text):
    """Leaves the test out if this text names an extra that is not installed."""
    for word, module in EXTRAS.items():
        if word in text and not find_spec(module):
            left_out(f"{module} is not installed")
