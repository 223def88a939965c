"""Runs the examples in the README and the docs, a page at a time and from the top.

A block of `>>>` prompts must print what it shows, and any other Python must run. One marked
`python title="name.py"` is also saved under that name, for the blocks below it to use. A command in
a `console` block must print what it shows, and a `sevens` command in an `sh` block must succeed.
"""

import doctest
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.optional import needs_extras_in
from tests.terminal import run

ROOT = Path(__file__).parents[2]
# The servers never return, so they have tests of their own.
COMMAND = re.compile(r"^sevens (?!serve|host)\w.*", re.MULTILINE)
# The files that a page expects its reader to have.
READERS_FILES = {"scores.csv": "Pupil,Score\nRed,28\nBlue,-\nGreen,31\n"}


def run_python(block, page, names):
    needs_extras_in(block.content)
    if title := re.search(r'title="(.+)"', block.info):
        Path(title[1]).write_text(block.content, encoding="utf-8")
    blank_lines = "\n" * (block.map[0] + 1)  # so that a traceback gives the line of the page
    exec(compile(blank_lines + block.content, page, "exec"), names)


def run_prompts(block, page, names):
    needs_extras_in(block.content)
    parser = doctest.DocTestParser()
    test = parser.get_doctest(block.content, names, "", str(page), block.map[0] + 1)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    report = []
    runner.run(test, out=report.append, clear_globs=False)
    assert not report, "".join(report)
    names.update(test.globs)


def run_console(block, page, names):
    for part in re.split(r"^\$ ", block.content, flags=re.MULTILINE)[1:]:
        line, _, shown = part.partition("\n")
        ran = run(line)
        assert ran.status == 0, f"{line}\n{ran.err}"
        assert lines_of(ran.out) == lines_of(shown), line


def lines_of(text):
    return [line.rstrip() for line in text.rstrip().splitlines()]


def run_shell(block, page, names):
    for line in COMMAND.findall(block.content):
        # Nothing that it prints is shown, so a few games are as good as many.
        ran = run(re.sub(r"--games \d+", "--games 4", line), typed="quit\n")
        assert ran.status == 0, f"{line}\n{ran.err}"
        assert ran.out, line


RUNNERS = {"python": run_python, "pycon": run_prompts, "console": run_console, "sh": run_shell}


def examples(page):
    """Each block that has something to run, with the function that runs it."""
    for block in MarkdownIt().parse(page.read_text(encoding="utf-8")):
        language = block.info.partition(" ")[0]
        if language == "sh" and not COMMAND.search(block.content):
            continue
        if language in RUNNERS:
            yield block, RUNNERS[language]


def run_examples(page):
    names = {"__name__": "__main__"}
    for block, runner in examples(page):
        runner(block, page, names)


PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name
)
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in READERS_FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    run_examples(page)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```python\nx = 1\n```\n\n```pycon\n>>> x + 1\n3\n```\n", r"Got:\s+2"),
        ("```console\n$ sevens --version\nsevens 0\n```\n", "sevens --version"),
        ("```sh\nsevens juggle\n```\n", "sevens juggle"),
    ],
    ids=["pycon", "console", "sh"],
)
def test_a_wrong_example_is_caught(tmp_path, text, complaint):
    page = tmp_path / "page.md"
    page.write_text(text, encoding="utf-8")
    with pytest.raises(AssertionError, match=complaint):
        run_examples(page)
