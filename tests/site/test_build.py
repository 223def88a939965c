import gzip
import json
import subprocess
from zipfile import ZipFile

import pytest

from builder import SOURCE, WEB, BuildError, cache, environment
from builder.imports import needs_only_the_standard_library, outside_imports, reachable
from builder.run import NODE

IMPORT_ALL = """
import { loadPyodide } from "pyodide";
import { readFileSync } from "node:fs";
const [stdLibURL, lab, sheets, names] = process.argv.slice(1);
const pyodide = await loadPyodide({ stdLibURL });
const bytes = (file) => pyodide.runPython("bytes.fromhex")(readFileSync(file, "hex"));
pyodide.pyimport("sevens.worker").provide("classroom/code.bin", bytes(lab));
pyodide.pyimport("sevens.worker").provide("scorekeeper/sheets.bin", bytes(sheets));
const failures = [];
for (const name of names.split(" ")) {
  try {
    pyodide.pyimport(name);
  } catch {
    failures.push(name);
  }
}
console.log(JSON.stringify(failures));
"""


@pytest.fixture(scope="module")
def library(site, tmp_path_factory):
    [packed] = (site / "engine").glob("python-*")
    path = tmp_path_factory.mktemp("library") / "python.zip"
    path.write_bytes(gzip.decompress(packed.read_bytes()))
    return path


@pytest.fixture(scope="module")
def shipped(library):
    return modules_in(library)


def modules_in(path):
    with ZipFile(path) as archive:
        paths = [name.removesuffix(".pyc").removesuffix("/__init__") for name in archive.namelist()]
    return {path.replace("/", ".") for path in paths}


def test_every_shipped_module_and_all_that_ours_import_load_in_pyodide(site, library, shipped):
    lab = site / "classroom/code.bin"
    sheets = site / "scorekeeper/sheets.bin"
    modules = shipped | modules_in(lab) | modules_in(sheets)
    ours = [name for name in modules if name.startswith("sevens")]
    wanted = {name.partition(".")[0] for name in outside_imports(ours, SOURCE)} - {"numpy"}
    left_out = "tomllib"
    names = " ".join(sorted({*modules, *wanted, left_out}))
    command = [NODE, "--input-type=module", "--eval", IMPORT_ALL, library, lab, sheets, names]
    assert json.loads(subprocess.check_output(command, cwd=WEB)) == [left_out]


def test_the_page_is_not_sent_the_terminals_code(shipped):
    assert {"sevens.worker.table", "sevens.worker.classroom"} <= shipped
    assert not shipped & {
        "sevens.adapters",
        "sevens.cli",
        "sevens.site",
        "sevens.dice.solver.solve",
    }


def test_the_notices_cover_what_is_bundled(site):
    notices = (site / "notices.txt").read_text("utf-8")
    for package in ("preact", "pyodide", "@observablehq/plot", "internmap", "isoformat"):
        assert f"\n{package} " in notices


def test_the_lock_file_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_imports_are_followed_into_functions_but_not_into_type_checking(tmp_path):
    (tmp_path / "app").mkdir()
    for name, text in {
        "__init__": "",
        "main": "if TYPE_CHECKING:\n import app.hints\ndef solve():\n from . import heavy",
        "heavy": "import numpy",
        "hints": "",
    }.items():
        (tmp_path / "app" / f"{name}.py").write_text(text)
    assert reachable(["app.main"], tmp_path).keys() == {"app", "app.main", "app.heavy"}
    assert needs_only_the_standard_library("app.main", tmp_path)
    assert not needs_only_the_standard_library("app.heavy", tmp_path)


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "ROOT", tmp_path)
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    (tmp_path / "source").write_text("one")
    return tmp_path / "source"


def test_a_step_runs_again_only_when_its_input_changes(source):
    runs = []

    def step(**options):
        cache.cached("step", [source], lambda _: runs.append(source.read_text()), **options)

    step()
    source.write_text("one")
    step()
    source.write_text("two")
    step(stale=True)
    assert runs == ["one"]
    step()
    assert runs == ["one", "two"]


def test_a_step_that_fails_leaves_nothing_behind(source):
    def fail(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cache.cached("step", [source], fail)
    output = cache.cached("step", [source], lambda folder: (folder / "whole").touch())
    assert [path.name for path in output.iterdir()] == ["whole"]


@pytest.fixture
def python_without_pip(tmp_path, monkeypatch):
    """As on Debian without python3-venv."""
    (tmp_path / "ensurepip.py").write_text("raise SystemExit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(environment, "find_spec", lambda _: None)
    monkeypatch.setattr(environment, "PIP_ZIPAPP", (tmp_path / "pip.pyz").as_uri())
    return environment.create(tmp_path / "env")


def test_pip_is_fetched_for_a_python_that_has_none(python_without_pip, tmp_path):
    (tmp_path / "pip.pyz").write_text("print('the fetched pip')")
    pip = environment.pip_for(python_without_pip)
    assert subprocess.check_output(pip, text=True) == "the fetched pip\n"


def test_with_no_way_to_get_pip_the_message_says_what_to_install(python_without_pip):
    with pytest.raises(BuildError, match="python3-venv"):
        environment.pip_for(python_without_pip)
