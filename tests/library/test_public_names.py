"""Whatever is public is supported for ever, so a change to this list must be deliberate."""

import pkgutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import sevens
from tests.optional import needs_extras_in

PUBLIC = {
    "sevens": "IllegalMoveError NotationError RulesError SevensError __version__ cards dice lab "
    "link",
    "sevens.dice": "ROLL STOP Advice BestReply Bot Move Rules Solution State TurnOdds View "
    "advise best_reply bot from_text hold_at new_game play position review solve",
    "sevens.cards": "PASS Advice Bot Card Move Rules Solution State View "
    "advise bot from_text new_game parse_card play position read_view review scores solve",
    "sevens.lab": "Forfeit Interrupted Loss Result dask_executor match tournament",
    "sevens.adapters": "action_mask decode encode",
    "sevens.adapters.gymnasium": "cards_env dice_env",
    "sevens.adapters.pettingzoo": "cards_env dice_env",
    "sevens.adapters.openspiel": "cards_game dice_game",
}
ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs" / "library.md"


def in_a_fresh_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("package", PUBLIC)
def test_the_public_names_are_these_and_all_are_documented(package):
    needs_extras_in(package)
    module = import_module(package)
    assert module.__all__ == PUBLIC[package].split()
    assert set(module.__all__) <= set(dir(module))
    for name in module.__all__:
        assert getattr(module, name) is not None
        assert f"`{name}" in MANUAL.read_text(encoding="utf-8")
    assert not hasattr(module, "no_such_name")


@pytest.mark.parametrize("package", ["sevens.dice", "sevens.cards", "sevens.lab"])
def test_no_submodule_can_shadow_a_public_name(package):
    module = import_module(package)
    assert not {each.name for each in pkgutil.iter_modules(module.__path__)} & set(module.__all__)


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert sevens.__version__ == project["version"]


@pytest.mark.parametrize(
    "code",
    [
        "import sevens; sevens.dice.new_game(), sevens.cards.new_game(), sevens.lab",
        "from sevens.cli import main; main(['--help'])",
    ],
)
def test_starting_up_imports_nothing_heavy(code):
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    run = in_a_fresh_python(f"{listing}; {code}")
    loaded = set(run.stderr.split())
    assert (run.returncode, "sevens.dice" in loaded) == (0, True)
    assert not loaded & {"numpy", "cloudpickle", "multiprocessing", "sevens.dice.solver"}


@pytest.mark.parametrize(
    ("extra", "module", "code"),
    [
        ("gymnasium", "gymnasium", "import sevens.adapters.gymnasium"),
        ("pettingzoo", "pettingzoo", "import sevens.adapters.pettingzoo"),
        ("openspiel", "pyspiel", "import sevens.adapters.openspiel"),
        ("dask", "distributed", "import sevens; sevens.lab.dask_executor().__enter__()"),
    ],
)
def test_a_missing_extra_gives_the_command_that_installs_it(extra, module, code):
    message = in_a_fresh_python(f"import sys; sys.modules[{module!r}] = None; {code}").stderr
    assert 'pip install "' in message
    assert message.endswith(f'[{extra}]"\n')
