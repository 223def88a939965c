"""The wheel as a user gets it: installed outside the checkout, with no Node.js to be found."""

import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from urllib.request import ProxyHandler, build_opener

import pytest

from builder import ROOT
from builder.environment import create, pip_for
from tests.optional import signals_heard
from tests.ports import taken_port


@pytest.fixture(scope="module")
def sevens(tmp_path_factory):
    """Starts the installed command, on a PATH that holds only its own environment."""
    home = tmp_path_factory.mktemp("home")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={home}"]
    subprocess.run(build, cwd=ROOT, env=os.environ | {"PATH": str(home)}, check=True)
    [wheel] = home.glob("sevens-*-py3-none-any.whl")
    python = create(home / "env")
    subprocess.run([*pip_for(python), "install", "--quiet", "--no-compile", wheel], check=True)
    environment = os.environ | {"PATH": str(python.parent), "PYTHONPATH": ""}

    def start(*arguments):
        return subprocess.Popen(
            [python.with_name("sevens"), *map(str, arguments)],
            cwd=home,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    return start


def test_it_knows_its_version(sevens):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert sevens("--version").communicate() == (f"sevens {version}\n", "")


def test_it_solves_pig(sevens):
    printed, _ = sevens("dice", "solve", "--game", "pig", "--json").communicate()
    assert json.loads(printed)["first_player_wins"] == pytest.approx(0.5306, abs=1e-4)


def test_it_writes_a_site_with_every_file_that_offline_play_needs(sevens, tmp_path):
    command = sevens("site", tmp_path)
    assert (command.communicate()[1], command.returncode) == ("", 0)
    needed = re.findall(r'"((\w+)/[\w./-]+\.\w+)["?]', (tmp_path / "sw.js").read_text("utf-8"))
    assert {folder for _, folder in needed} >= {
        "assets",
        "classroom",
        "engine",
        "icons",
        "ja",
        "languages",
        "pig",
        "puzzles",
        "scorekeeper",
        "tables",
    }
    assert [name for name, _ in needed if not (tmp_path / name).is_file()] == []


def test_a_mistake_exits_2_with_a_message(sevens, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = sevens("site", tmp_path)
    assert command.communicate()[1].startswith(f"Error: Writing to {tmp_path} would overwrite")
    assert command.returncode == 2


def test_it_serves_the_page_though_the_port_is_taken_and_stops_cleanly(sevens):
    with taken_port() as taken:
        port = taken.getsockname()[1]
        with signals_heard():
            server = sevens("serve", "--no-browser", "--port", port)
        try:
            assert f"Port {port} is not free" in server.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert b'<div id="app"' in response.read()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.communicate() == ("", "")
