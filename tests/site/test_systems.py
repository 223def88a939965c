"""What only Windows or a Mac would show, simulated."""

import asyncio
import os
import signal
import subprocess
import sys
import venv
from unittest.mock import AsyncMock, Mock

import pytest

from builder import ROOT, SOURCE
from sevens.site.windows import accept_despite_resets, hear_console_event
from tests.optional import signals_heard


def test_a_reset_while_accepting_does_not_close_the_listener():
    name_deleted = OSError(22, "The specified network name is no longer available")
    name_deleted.winerror = 64
    accept = AsyncMock(
        side_effect=[name_deleted, ConnectionResetError(), "a guest", OSError(9, "")]
    )
    assert asyncio.run(accept_despite_resets(accept)) == "a guest"
    with pytest.raises(OSError, match="9"):
        asyncio.run(accept_despite_resets(accept))


@pytest.mark.parametrize(("event", "is_the_last"), [(0, False), (1, False), (2, True), (6, True)])
def test_a_closing_window_waits_for_the_shutdown_and_keys_are_left_to_signals(event, is_the_last):
    shutdown = Mock()
    assert hear_console_event(shutdown, event) == is_the_last
    assert shutdown.called == is_the_last


def test_the_launcher_finds_sevens_with_no_pth_file_which_a_mac_may_hide(tmp_path):
    venv.create(tmp_path, symlinks=os.name == "posix")
    launch = f"""
from builder import environment
environment._prepare = lambda folder, for_checks: environment._python_in(folder)
environment.run_in({str(tmp_path)!r}, ["-P", "-c", "import sevens; print(sevens.__file__)"])
"""
    bare = os.environ | {"PYTHONPATH": ""}
    found = subprocess.check_output([sys.executable, "-c", launch], cwd=ROOT, env=bare, text=True)
    assert found.startswith(str(SOURCE))


def test_the_launcher_of_windows_lets_its_program_finish_after_ctrl_c():
    program = [sys.executable, "-c", "print(flush=True); input(); raise SystemExit(7)"]
    launch = f"from builder.environment import wait_for; raise SystemExit(wait_for({program}))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with signals_heard():
        launcher = subprocess.Popen([sys.executable, "-c", launch], cwd=ROOT, **pipes)
    launcher.stdout.readline()
    launcher.send_signal(signal.SIGINT)
    launcher.communicate(b"\n")
    assert launcher.returncode == 7
