import io
import re
import runpy
import shlex
import sys
from typing import NamedTuple

import pytest


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs `[echo TEXT |] sevens ...` in an empty folder, and in this process to save time."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run_line(line, typed=""):
        words = shlex.split(line, comments=True)
        if words[0] == "echo":
            typed, words = f"{words[1]}\n", words[3:]
        monkeypatch.setattr(sys, "argv", words)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        capsys.readouterr()
        status = 0
        try:
            runpy.run_module(words[0], run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
        # Some CI services turn colour on.
        return Ran(status, *(re.sub(r"\x1b\[[\d;]*m", "", text) for text in capsys.readouterr()))

    return run_line
