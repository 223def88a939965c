"""Runs the Python in the README and the docs, a page at a time and from the top.

A block of `>>>` prompts must print what it shows, and any other must run. One marked
`python title="name.py"` is also saved under that name, for the blocks below it to use.
"""

import doctest
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.optional import needs_extras_in

ROOT = Path(__file__).parents[2]


def examples(page):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [each for each in tokens if each.type == "fence" and each.info.startswith("py")]


PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if examples(page)]


def run_examples(page):
    names, report = {"__name__": "__main__"}, []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    for block in examples(page):
        needs_extras_in(block.content)
        line = block.map[0] + 1
        if block.content.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block.content, names, "", str(page), line)
            runner.run(test, out=report.append, clear_globs=False)
            names = test.globs
            continue
        if title := re.search(r'title="(.+)"', block.info):
            Path(title[1]).write_text(block.content, encoding="utf-8")
        exec(compile("\n" * line + block.content, page, "exec"), names)
    return "".join(report)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = run_examples(page)
    assert not report, report


def test_an_example_that_shows_the_wrong_answer_is_caught(tmp_path):
    (tmp_path / "page.md").write_text("```python\nx = 1\n```\n\n```pycon\n>>> x + 1\n3\n```\n")
    assert "Got:\n    2" in run_examples(tmp_path / "page.md")
