"""The checks go on where a machine lacks something, and say so. CI leaves out nothing."""

import os
import subprocess
import sys

import pytest

from builder import ROOT, BuildError
from builder.environment import install_extras

# Stands in for pip, on a machine with no wheel for one package.
PIP = [sys.executable, "-c", "import sys; print(sys.argv[-1]); sys.exit(sys.argv[-1] == 'rare')"]
EXTRAS = {"first": ["rare"], "second": ["common"]}


def test_an_extra_with_no_wheel_is_left_out_aloud_and_the_rest_are_installed(monkeypatch, capfd):
    monkeypatch.delenv("CI", raising=False)
    install_extras(PIP, EXTRAS)
    said = capfd.readouterr().err
    assert "LEFT OUT: the first extra" in said
    assert said.split()[-1] == "common"
    monkeypatch.setenv("CI", "true")
    with pytest.raises(BuildError, match="first extra"):
        install_extras(PIP, EXTRAS)


@pytest.mark.parametrize(
    ("ci", "status", "said"),
    [("", 0, "TESTS LEFT OUT: pyspiel is not installed"), ("true", 1, "CI runs every test")],
)
def test_a_test_that_needs_a_missing_extra_is_named_at_the_end(ci, status, said):
    code = "import sys, pytest; sys.modules['pyspiel'] = None; sys.exit(pytest.main(sys.argv[1:]))"
    tests = ["tests/dice/test_big_pig.py", "-k", "adapters", "-p", "no:cacheprovider"]
    command, environment = [sys.executable, "-c", code, *tests], os.environ | {"CI": ci}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (run.returncode, said in run.stdout) == (status, True)
