"""Runs a command as it would be typed, but in this process, which saves starting Python."""

import io
import os
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from sevens.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(line, typed=""):
    """`line` is `sevens ...` or `echo TEXT | sevens ...`, and `typed` is its standard input."""
    words = shlex.split(line, comments=True)
    if words[0] == "echo":
        typed = f"{words[1]}\n"
        words = words[3:]
    assert words[0] == "sevens", line
    with (
        patch.dict(os.environ, COLUMNS="200"),
        patch("sys.stdin", _stream(typed)),
        redirect_stdout(_stream()) as out,
        redirect_stderr(_stream()) as err,
        pytest.raises(SystemExit) as stopped,
    ):
        main(words[1:])
    return Ran(stopped.value.code or 0, _text_of(out), _text_of(err))


def _stream(text=""):
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")


def _text_of(stream):
    """Without colour, which some CI services turn on."""
    stream.seek(0)
    return re.sub(r"\x1b\[[\d;]*m", "", stream.read())
